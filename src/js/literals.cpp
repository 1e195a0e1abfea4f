#include "js/literals.h"

#include <cstdlib>
#include <string>

#include "base/buffer.h"
#include "base/scan.h"
#include "base/unicode.h"

namespace vueloce::js {
namespace {

constexpr bool is_octal_digit(char c) { return c >= '0' && c <= '7'; }

// These take the text after a backslash, and return how many bytes of it the escape takes up.

size_t append_hex_escape(Buffer& out, string_view text) {
  HexEscape escape = read_hex_escape(text);
  if (escape.size == 0) return 1;  // Only a tagged template may hold a malformed escape.
  const string_view rest = text.substr(escape.size);
  if (escape.value >> 10 == 0xD800 >> 10 && has_prefix(rest, "\\u")) {
    const HexEscape low = read_hex_escape(rest.substr(1));
    if (low.value >> 10 == 0xDC00 >> 10) {
      escape = {0x10000 + ((escape.value & 0x3FF) << 10 | (low.value & 0x3FF)), escape.size + 1 + low.size};
    }
  }
  append_code_point(out, escape.value);
  return escape.size;
}

size_t append_octal_escape(Buffer& out, string_view text) {
  const size_t longest = text[0] <= '3' ? 3 : 2;
  char32_t value = 0;
  size_t size = 0;
  while (size < longest && size < text.size() && is_octal_digit(text[size])) value = value * 8 + (text[size++] - '0');
  append_code_point(out, value);
  return size;
}

size_t append_escape(Buffer& out, string_view text) {
  constexpr string_view kLetters = "bfnrtv";
  constexpr string_view kControls = "\b\f\n\r\t\v";
  const char c = text[0];
  if (c == 'x' || c == 'u') return append_hex_escape(out, text);
  if (is_octal_digit(c)) return append_octal_escape(out, text);
  if (has_prefix(text, "\r\n")) return 2;
  const CodePoint escaped = first_code_point(text);
  if (c == '\n' || c == '\r' || escaped.value == 0x2028 || escaped.value == 0x2029) return escaped.size;
  const size_t letter = kLetters.find(c);
  out.append(letter == string_view::npos ? c : kControls[letter]);
  return 1;
}

double integer_value(string_view digits, int radix) {
  double value = 0;
  for (const char c : digits) {
    if (c != '_') value = value * radix + hex_value(c);
  }
  return value;
}

double decimal_value(string_view raw) {
  std::string digits(raw);
  std::erase(digits, '_');
  return std::strtod(digits.c_str(), nullptr);  // libc++ has no `from_chars` for doubles before version 20.
}

}  // namespace

HexEscape read_hex_escape(string_view text) {
  const bool braced = has_prefix(text, "u{");
  const size_t first = braced ? 2 : 1;
  const size_t end = braced ? text.find('}') : text[0] == 'x' ? 3 : 5;
  if (end > text.size() || end == first) return {};
  char32_t value = 0;
  for (const char c : text.substr(first, end - first)) {
    value = value * 16 + hex_value(c);
    if (hex_value(c) < 0 || value > 0x10FFFF) return {};
  }
  return {value, static_cast<uint32_t>(end + braced)};
}

string_view cooked(Arena& arena, string_view raw_quasi) {
  if (!contains_any<'\\', '\r'>(raw_quasi)) return raw_quasi;
  Buffer out(arena, raw_quasi.size());
  for (size_t at = 0; at < raw_quasi.size();) {
    const char c = raw_quasi[at++];
    const string_view rest = raw_quasi.substr(at);
    if (c == '\\' && !rest.empty()) {
      at += append_escape(out, rest);
    } else if (c != '\r') {
      out.append(c);
    } else if (!rest.starts_with('\n')) {
      out.append('\n');
    }
  }
  return out.view();
}

string_view string_value(Arena& arena, const Literal* literal) {
  return cooked(arena, literal->raw.substr(1, literal->raw.size() - 2));
}

double number_value(const Literal* literal) {
  const string_view raw = literal->raw;
  if (raw.size() > 1 && raw[0] == '0') {
    switch (to_lower(raw[1])) {
      case 'x': return integer_value(raw.substr(2), 16);
      case 'o': return integer_value(raw.substr(2), 8);
      case 'b': return integer_value(raw.substr(2), 2);
      default:
        if (raw.find_first_not_of("01234567") == string_view::npos) return integer_value(raw, 8);
    }
  }
  return decimal_value(raw);
}

bool is_literal(const Node* node) {
  return NodeOf<Kind::NullLiteral, Kind::BooleanLiteral, Kind::NumericLiteral, Kind::BigIntLiteral, Kind::StringLiteral,
                Kind::RegExpLiteral, Kind::TemplateLiteral>::covers(node->kind);
}

std::optional<string_view> static_key(Arena& arena, const Node* key, bool computed) {
  if (key->kind == Kind::Identifier && !computed) return as<Identifier>(key).name;
  if (key->kind == Kind::StringLiteral) return string_value(arena, &as<Literal>(key));
  if (key->kind == Kind::NumericLiteral) return concat(arena, JsNumber{number_value(&as<Literal>(key))});
  return std::nullopt;
}

}  // namespace vueloce::js
