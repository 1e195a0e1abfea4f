#pragma once

#include <optional>

#include "base/diagnostics.h"
#include "base/output.h"

namespace vueloce::css {

struct StyleOptions {
  string_view id;  // The scope id, with or without `data-v-`.
  bool scoped = false;
  bool is_prod = false;
  bool trim = true;
  bool source_map = false;
};

/// Compiles the plain CSS in `range` of `source`: rewrites `v-bind()`, trims the space around rules and scopes
/// selectors. CSS that cannot be parsed gives one error and no code.
std::optional<Code> compile_style(Arena& arena, Diagnostics& diagnostics, string_view source, Span range,
                                  const StyleOptions& options);

}  // namespace vueloce::css
