#pragma once

#include <optional>

#include "base/diagnostics.h"
#include "css/stylesheet.h"

namespace vueloce::css {

/// Parses `range` of `source`, accepting what PostCSS accepts. It stops at the first error.
std::optional<Stylesheet> parse_stylesheet(Arena& arena, Diagnostics& diagnostics, string_view source, Span range);

}  // namespace vueloce::css
