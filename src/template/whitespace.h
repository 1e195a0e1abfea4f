#pragma once

#include <span>

#include "template/ast.h"

namespace vueloce::templates {

bool is_all_spaces(string_view text);

/// Turns each run of white space into one space. Returns `text` itself where nothing changes.
string_view condense(Arena& arena, string_view text);

/// Drops the white space between `nodes` that would not show, and shortens the rest unless `preserve` is set.
/// The nodes that stay move to the front; returns how many there are.
size_t condense_whitespace(Arena& arena, std::span<Node*> nodes, bool preserve);

/// Inside `<pre>` all white space stays, but CRLF becomes LF.
void normalize_line_breaks(Arena& arena, std::span<Node*> nodes);

}  // namespace vueloce::templates
