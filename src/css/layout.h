#pragma once

#include "css/stylesheet.h"

namespace vueloce::css {

/// How a generated rule is laid out. PostCSS takes each of these from the first node in the sheet that shows it.
struct Layout {
  string_view before_rule;
  string_view before_open;
  string_view before_close;
  string_view indent;
  bool ends_with_semicolon = false;
};

/// Trimming turns the space before a rule or an at-rule, and before a `}`, into one line break.
constexpr string_view trimmed_gap(string_view gap, bool trim) { return trim && !gap.empty() ? "\n" : gap; }

/// The white space that prints ahead of `node`. A generated rule takes that of the sibling after it, which must exist.
string_view space_before(const Stylesheet& sheet, const Node& node, bool trim);

/// `sheet` must hold a generated rule.
Layout infer_layout(const Stylesheet& sheet, bool trim);

}  // namespace vueloce::css
