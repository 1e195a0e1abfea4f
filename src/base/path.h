#pragma once

#include <string>
#include <vector>

#include "base/span.h"

// What the paths of files and of URLs have in common. A slash and a backslash both end a segment.
namespace vueloce {

/// Empty ones too.
std::vector<string_view> segments_of(string_view path);

/// The segments that are left once `.` and `..` have been followed, with slashes between them. `..` cannot leave a
/// root.
std::string without_dot_segments(string_view path, bool is_rooted);

/// `tree-item` for `src/tree-item.vue`. Empty unless the last segment ends in a dot and a word.
string_view name_before_extension(string_view path);

}  // namespace vueloce
