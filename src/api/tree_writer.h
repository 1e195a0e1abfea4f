#pragma once

#include "template/ast.h"

namespace vueloce::api {

/// One line for each node, indented by its depth, with its line and column in `root.source`.
string_view write_tree(Arena& arena, const templates::Root& root);

}  // namespace vueloce::api
