#pragma once

#include "vue2/template/ast.h"

namespace vueloce::vue2 {

/// Finds the trees that never change, which are then rendered once and skipped by every update.
void mark_static_roots(Element& root);

/// Finds what the server can write as strings, and groups such siblings in a `<template>`.
void mark_stringifiable(Arena& arena, Element& root);

}  // namespace vueloce::vue2
