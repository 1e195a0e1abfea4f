#include "template/url.h"

#include <algorithm>

#include "base/buffer.h"
#include "base/path.h"
#include "base/text.h"
#include "base/unicode.h"

namespace vueloce::templates {
namespace {

/// Backslashes in the path count as slashes, and characters that have no place in a URL are percent-encoded.
string_view tidy(Arena& arena, string_view text) {
  const size_t path_end = text.find_first_of("?#");
  Buffer out(arena, text.size());
  for (size_t i = 0; i < text.size(); ++i) {
    const char c = text[i] == '\\' && i < path_end ? '/' : text[i];
    if (contains("\t\n\r \"'<>\\^`{|}", c)) {
      out.append('%', "0123456789ABCDEF"[c >> 4], "0123456789ABCDEF"[c & 15]);
    } else {
      out.append(c);
    }
  }
  return out.view();
}

/// With its colon.
string_view scheme_of(string_view text) {
  const auto is_scheme_char = [](char c) { return is_letter(c) || is_digit(c) || contains(".+-", c); };
  const size_t size = std::find_if_not(text.begin(), text.end(), is_scheme_char) - text.begin();
  return size > 0 && text.substr(size).starts_with(':') ? text.substr(0, size + 1) : "";
}

string_view normalize_path(Arena& arena, string_view path) {
  const bool is_absolute = path.starts_with('/');
  const std::string steps = without_dot_segments(path, is_absolute);
  if (steps.empty()) return is_absolute ? "/" : path.ends_with('/') ? "./" : ".";
  return concat(arena, is_absolute ? "/" : "", steps, path.ends_with('/') ? "/" : "");
}

bool is_utf8(string_view text) {
  while (!text.empty()) {
    const CodePoint next = first_code_point(text);
    if (next.size == 1 && !is_ascii(text[0])) return false;
    text.remove_prefix(next.size);
  }
  return true;
}

}  // namespace

bool is_external_url(string_view url) {
  return url.starts_with("//") || url.starts_with("http://") || url.starts_with("https://");
}

bool is_data_url(string_view url) { return equals_ignoring_case(trim_start(url).substr(0, 5), "data:"); }

Url parse_url(Arena& arena, string_view text) {
  if (text.starts_with('~')) text.remove_prefix(has_prefix(text, "~/") ? 2 : 1);
  string_view rest = tidy(arena, trim(text));
  const string_view scheme = lowercase(arena, scheme_of(rest));
  rest.remove_prefix(scheme.size());

  Url url;
  const bool has_slashes = has_prefix(rest, "//");
  const bool is_web_scheme = is_one_of(scheme, "http:", "https:", "ftp:", "gopher:", "file:", "ws:", "wss:");
  if (scheme != "javascript:" && (has_slashes || (!scheme.empty() && !is_web_scheme))) {
    if (has_slashes) rest.remove_prefix(2);
    string_view host = rest.substr(0, rest.find_first_of("/?#"));
    rest.remove_prefix(host.size());
    host.remove_prefix(host.rfind('@') + 1);
    if (!host.empty()) url.origin = concat(arena, scheme, "//", lowercase(arena, host));
  }
  url.path = rest.substr(0, rest.find('#'));
  url.hash = rest.substr(url.path.size());
  return url;
}

string_view join_url(Arena& arena, string_view origin, string_view folder, string_view relative) {
  const string_view path = relative.substr(0, relative.find_first_of("?#"));
  const string_view joined = concat(arena, folder, folder.empty() || path.empty() ? "" : "/", path);
  return concat(arena, origin, normalize_path(arena, joined), relative.substr(path.size()));
}

string_view decode_url(Arena& arena, string_view text) {
  if (!contains(text, '%')) return text;
  Buffer out(arena, text.size());
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '%') {
      out.append(text[i]);
      continue;
    }
    if (i + 2 >= text.size() || hex_value(text[i + 1]) < 0 || hex_value(text[i + 2]) < 0) return text;
    out.append(static_cast<char>(hex_value(text[i + 1]) * 16 + hex_value(text[i + 2])));
    i += 2;
  }
  return is_utf8(out.view()) ? out.view() : text;
}

}  // namespace vueloce::templates
