#pragma once

#include "base/buffer.h"
#include "base/list.h"
#include "base/scan.h"
#include "base/unicode.h"
#include "vue2/template/options.h"

// The text of a template: white space, `{{ }}` and filters.
namespace vueloce::vue2 {

/// Skips what `\s` matches.
inline const char* skip_js_spaces(const char* at, const char* end) {
  while (at < end && (*at <= ' ' || !is_ascii(*at))) {
    const auto [value, size] = first_code_point({at, end});
    if (!is_js_space(value)) break;
    at = value == '\n' ? skip_all<' '>(at + 1, end) : at + size;
  }
  return at;
}

inline bool is_blank(string_view text) {
  const char* end = text.data() + text.size();
  return skip_js_spaces(text.data(), end) == end;
}

/// One space for each run of HTML's white space.
string_view condense(Arena& arena, string_view text);

/// The words of a `class`, one space apart.
string_view normalize_class(Arena& arena, string_view classes);

/// Text as it stands, or what is between two delimiters.
struct TextPiece {
  string_view text;
  bool is_expression;
};

/// Empty if `text` has no interpolation.
List<TextPiece> split_interpolations(Arena& arena, string_view text, const Delimiters& delimiters);

/// `a | b(c)` to `_f("b")(a,c)`. The result is trimmed.
string_view apply_filters(Arena& arena, string_view expression);

/// The sum of strings and `_s()` calls that interpolated text stands for.
string_view interpolation_code(Arena& arena, const List<TextPiece>& pieces);

}  // namespace vueloce::vue2
