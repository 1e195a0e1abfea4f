#pragma once

#include <span>

#include "base/name_map.h"

// `v-bind(expression)` in a style becomes a custom property that the component sets at run time.
namespace vueloce::css {

/// Adds the expression of each `v-bind()` outside comments to `vars`. The text may be Sass or Less, so it is not
/// parsed.
void collect_css_vars(Arena& arena, string_view style_text, NameSet& vars);

/// The name of the custom property for the expression `raw`, without `--`. `id` has no `data-v-`.
string_view css_var_name(Arena& arena, string_view id, string_view raw, bool is_prod, bool is_ssr);

/// The source of an object literal from each custom property's name to its expression.
string_view css_vars_object(Arena& arena, std::span<const string_view> vars, string_view id, bool is_prod, bool is_ssr);

}  // namespace vueloce::css
