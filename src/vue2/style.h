#pragma once

#include "base/name_map.h"
#include "css/compile_style.h"

// Vue 2's styles. It has no `:slotted()`, treats `*` and `:is()` like anything else, and scopes nested rules each on
// its own.
namespace vueloce::vue2 {

/// Like `css::compile_style`, but `options.id` is the whole name of the scope attribute.
std::optional<Code> compile_style(Arena& arena, Diagnostics& diagnostics, string_view source, Span range,
                                  const css::StyleOptions& options);

/// Adds the expression of each `v-bind()` outside `/* */` to `vars`.
void collect_css_vars(Arena& arena, string_view style_text, NameSet& vars);

/// The name of the custom property for `expression`, without `--`.
string_view css_var_name(Arena& arena, string_view id, string_view expression, bool is_prod);

}  // namespace vueloce::vue2
