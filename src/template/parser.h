#pragma once

#include "base/diagnostics.h"
#include "template/ast.h"
#include "template/options.h"

namespace vueloce::templates {

/// Parses a template, or in `ParseMode::Sfc` a whole .vue file, whose blocks are then the root's elements.
/// There is always a tree, even after errors.
Root* parse(Arena& arena, Diagnostics& diagnostics, string_view source, const ParserOptions& options);

/// The content of a `<template>` block, as a tree of its own.
Root* root_of_block(Arena& arena, const Element& block, string_view source);

}  // namespace vueloce::templates
