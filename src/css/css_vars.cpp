#include "css/css_vars.h"

#include <algorithm>

#include "css/hash_sum.h"
#include "css/v_bind.h"

namespace vueloce::css {
namespace {

/// The offset after the string that opens at `quote`. A line break ends an unclosed one.
size_t end_of_string(string_view text, size_t quote) {
  size_t at = quote + 1;
  while (at < text.size() && text[at] != text[quote] && text[at] != '\n' && text[at] != '\r') {
    at += text[at] != '\\' ? 1 : text.substr(at + 1).starts_with("\r\n") ? 3 : 2;
  }
  return at + 1;
}

bool opens_unquoted_url(string_view text, size_t parenthesis) {
  if (parenthesis < 3 || !equals_ignoring_case(text.substr(parenthesis - 3, 3), "url")) return false;
  const char before = parenthesis > 3 ? text[parenthesis - 4] : ' ';
  if (is_word_char(before) || before == '-' || before == '\\' || !is_ascii(before)) return false;
  const size_t first = text.find_first_not_of(" \t\n\r\f", parenthesis + 1);
  return first == string_view::npos || (text[first] != '"' && text[first] != '\'');
}

/// The offset after the character at `at`, or after the string, escape or URL that it opens.
size_t skip_code(string_view text, size_t at) {
  if (text[at] == '"' || text[at] == '\'') return end_of_string(text, at);
  if (text[at] == '\\') return at + 2;
  if (text[at] == '(' && opens_unquoted_url(text, at)) {
    while (at < text.size() && text[at] != ')') at += text[at] == '\\' ? 2 : 1;
  }
  return at + 1;
}

/// The size of the `/* */` or `//` comment that `text` starts with, or zero.
size_t comment_size(string_view text) {
  if (text.starts_with("//")) return std::min(text.find_first_of("\n\r"), text.size());
  if (text.starts_with("/*")) return std::min(text.find("*/", 2), text.size() - 2) + 2;
  return 0;
}

string_view without_comments(Arena& arena, string_view text) {
  Buffer out(arena, text.size());
  size_t done = 0;
  for (size_t at = 0; at < text.size();) {
    if (const size_t size = comment_size(text.substr(at))) {
      out.append(text.substr(done, at - done));
      done = at += size;
    } else {
      at = skip_code(text, at);
    }
  }
  out.append(text.substr(done));
  return out.view();
}

bool needs_escape(char c) { return c >= ' ' && c <= '~' && c != '-' && !is_word_char(c); }

}  // namespace

void collect_css_vars(Arena& arena, string_view style_text, NameSet& vars) {
  if (!mentions_v_bind(style_text)) return;
  VBindFinder finder(without_comments(arena, style_text));
  for (VBind found; finder.next(found);) vars.add(arena, found.expression);
}

string_view css_var_name(Arena& arena, string_view id, string_view raw, bool is_prod, bool is_ssr) {
  if (is_prod) {
    const string_view hash = hash_sum(arena, concat(arena, id, raw));
    return is_digit(hash[0]) ? concat(arena, 'v', hash) : hash;
  }
  Buffer out(arena);
  out.append(id, '-');
  for (const char c : raw) {
    // On the server the escapes have to survive being read as a JavaScript string.
    if (needs_escape(c)) out.repeat('\\', !is_ssr ? 1 : c == '"' ? 3 : 2);
    out.append(c);
  }
  return out.view();
}

string_view css_vars_object(Arena& arena, std::span<const string_view> vars, string_view id, bool is_prod,
                            bool is_ssr) {
  Buffer out(arena);
  Separator comma(",\n  ");
  out.append("{\n  ");
  for (const string_view raw : vars) {
    out.append(comma(), is_ssr ? "\":--" : "\"", css_var_name(arena, id, raw, is_prod, is_ssr), "\": (", raw, ')');
  }
  out.append("\n}");
  return out.view();
}

}  // namespace vueloce::css
