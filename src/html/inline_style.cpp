#include "html/inline_style.h"

namespace vueloce::html {
namespace {

/// The offset of the quote that closes the string at `open`, or `open` itself where none does.
size_t end_of_string(string_view style, size_t open) {
  for (size_t i = open + 1; i < style.size(); i += style[i] == '\\' ? 2 : 1) {
    if (style[i] == style[open]) return i;
  }
  return open;
}

string_view without_comments(Arena& arena, string_view style) {
  const size_t last_close = style.rfind("*/");
  if (last_close == string_view::npos) return style;
  Buffer out(arena, style.size());
  size_t copied = 0;
  for (size_t i = 0; i + 2 <= last_close; ++i) {
    if (style[i] == '\\') {
      ++i;
    } else if (style[i] == '"' || style[i] == '\'') {
      i = end_of_string(style, i);
    } else if (style.substr(i, 2) == "/*") {
      out.append(style.substr(copied, i - copied));
      i = style.find("*/", i + 2) + 1;
      copied = i + 1;
    }
  }
  out.append(style.substr(copied));
  return out.view();
}

void add_declaration(Arena& arena, string_view text, Declarations& declarations) {
  const size_t colon = text.find(':');
  if (colon == string_view::npos || colon + 1 == text.size()) return;
  declarations.set(arena, trim(text.substr(0, colon)), trim(text.substr(colon + 1)));
}

}  // namespace

List<string_view> split_inline_style(Arena& arena, string_view style) {
  List<string_view> parts;
  size_t begin = 0;
  size_t next_bracket = 0;
  for (size_t i = style.find(';'); i != string_view::npos; i = style.find(';', i + 1)) {
    // A semicolon is taken to be inside `url(…)` when the next bracket is a closing one.
    if (next_bracket <= i) next_bracket = style.find_first_of("()", i);
    if (next_bracket != string_view::npos && style[next_bracket] == ')') continue;
    parts.push(arena, style.substr(begin, i - begin));
    begin = i + 1;
  }
  parts.push(arena, style.substr(begin));
  return parts;
}

void parse_inline_style(Arena& arena, string_view style, Declarations& declarations) {
  for (const string_view text : split_inline_style(arena, without_comments(arena, style))) {
    add_declaration(arena, text, declarations);
  }
}

string_view inline_style_as_json(Arena& arena, string_view style) {
  Declarations declarations;
  parse_inline_style(arena, style, declarations);
  return declarations_as_json(arena, declarations);
}

string_view declarations_as_json(Arena& arena, const Declarations& declarations) {
  Buffer out(arena, size_t{declarations.size()} * 32 + 2);
  Separator comma(",");
  out.append('{');
  for (const auto& [property, value] : declarations) out.append(comma(), Quoted{property}, ':', Quoted{value});
  out.append('}');
  return out.view();
}

void append_declaration(Buffer& out, string_view property, string_view value) {
  if (!has_prefix(property, "--")) property = hyphenate(out.arena(), property);
  if (has_prefix(property, "webkit-") || has_prefix(property, "moz-") || has_prefix(property, "ms-")) out.append('-');
  out.append(property, ':', value, ';');
}

}  // namespace vueloce::html
