// Strings, numbers, templates, regular expressions and the text of JSX. They are checked here, but not decoded.
#include "base/scan.h"
#include "base/unicode.h"
#include "js/identifier.h"
#include "js/literals.h"
#include "js/parser/lexer.h"

namespace vueloce::js {
namespace {

constexpr bool is_digit_in(char c, int radix) { return radix == 16 ? hex_value(c) >= 0 : c >= '0' && c < '0' + radix; }

constexpr int radix_of_prefix(char letter) {
  switch (to_lower(letter)) {
    case 'x': return 16;
    case 'o': return 8;
    case 'b': return 2;
    default: return 10;
  }
}

}  // namespace

const char* Lexer::skip_escape(const char* backslash, bool allows_octal) {
  const char* at = backslash + 1;
  if (at == end_) return at;
  if (*at == 'x' || *at == 'u') {
    const uint32_t size = read_hex_escape(text_from(at)).size;
    return size ? at + size : fail_at(Error::InvalidLiteral, at + 1, "This escape needs a valid hexadecimal number.");
  }
  if (is_digit(*at) && !allows_octal && (*at != '0' || is_digit(byte_at(at + 1)))) {
    return fail_at(Error::StrictMode, at, "The only numeric escape allowed here is \\0. Use \\x or \\u.");
  }
  return at + (*at == '\r' && byte_at(at + 1) == '\n' ? 2 : 1);
}

void Lexer::scan_string(const char* begin) {
  for (const char* at = begin + 1;; at = skip_escape(at, !is_module_)) {
    at = *begin == '"' ? find_any<'"', '\\', '\n', '\r'>(at, end_) : find_any<'\'', '\\', '\n', '\r'>(at, end_);
    if (byte_at(at) == *begin) return emit(Token::StringLiteral, at + 1);
    if (byte_at(at) != '\\') break;
  }
  fail_at(Error::Unterminated, begin, "This string is not closed on its line.");
}

string_view Lexer::extend_template(bool is_tagged) {
  const char* begin = source_ + token_.end;
  for (const char* at = begin; (at = find_any<'`', '$', '\\'>(at, end_)) != end_;) {
    if (*at == '\\') {
      at = is_tagged && at + 1 != end_ ? at + 2 : skip_escape(at, false);
    } else if (*at == '`' || byte_at(at + 1) == '{') {
      *at == '`' ? emit(Token::Backtick, at + 1) : emit(Token::OpenBrace, at + 2);
      return {begin, static_cast<size_t>(at - begin)};
    } else {
      ++at;
    }
  }
  fail_at(Error::Unterminated, begin, "This template literal is never closed.");
  return {};
}

const char* Lexer::skip_digits(const char* at, int radix) {
  if (!is_digit_in(byte_at(at), radix)) return fail_at(Error::InvalidLiteral, at, "This number lacks a digit here.");
  for (;; ++at) {
    while (is_digit_in(byte_at(at), radix)) ++at;
    if (byte_at(at) != '_') return at;
    if (!is_digit_in(byte_at(at + 1), radix)) {
      return fail_at(Error::InvalidLiteral, at, "In a number, '_' must stand between two digits.");
    }
  }
}

const char* Lexer::skip_fraction_and_exponent(const char* at) {
  if (byte_at(at) == '.') at = is_digit(byte_at(at + 1)) ? skip_digits(at + 1, 10) : at + 1;
  if (to_lower(byte_at(at)) != 'e') return at;
  const char sign = byte_at(++at);
  return skip_digits(sign == '+' || sign == '-' ? at + 1 : at, 10);
}

void Lexer::scan_number(const char* begin) {
  const char second = *begin == '0' ? byte_at(begin + 1) : '\0';
  const int radix = radix_of_prefix(second);
  const char* at = *begin == '.' ? begin : skip_digits(radix == 10 ? begin : begin + 2, radix);
  const bool has_leading_zero = is_digit(second) || second == '_';
  const string_view digits(begin, at - begin);
  if (has_leading_zero && (is_module_ || contains(digits, '_'))) {
    at = fail_at(Error::StrictMode, begin, "A number cannot start with 0. For an octal number, write 0o.");
  }
  const bool is_big = byte_at(at) == 'n' && !has_leading_zero;
  if (is_big) {
    ++at;
  } else if (radix == 10 && (!has_leading_zero || contains_any<'8', '9'>(digits))) {
    at = skip_fraction_and_exponent(at);
  }
  if (at != end_ && is_identifier_part(first_code_point(text_from(at)).value)) {
    fail_at(Error::InvalidLiteral, at, "'{}' cannot come straight after this number.");
  }
  if (!failed_) emit(is_big ? Token::BigIntLiteral : Token::NumericLiteral, at);
}

void Lexer::extend_regexp() {
  const char* body = source_ + token_.begin + 1;
  bool in_class = false;
  bool escaped = false;
  for (const char* at = body; at != end_ && !is_line_break(first_code_point(text_from(at)).value); ++at) {
    if (std::exchange(escaped, false)) continue;
    if (*at == '/' && !in_class) {
      token_.end = offset_of(skip_regexp_flags(at + 1));
      return;
    }
    escaped = *at == '\\';
    in_class = *at == '[' || (in_class && *at != ']');
  }
  fail_at(Error::Unterminated, body, "This regular expression is not closed on its line.");
}

const char* Lexer::skip_regexp_flags(const char* at) {
  const char* first = at;
  for (; at != end_ && is_identifier_part(first_code_point(text_from(at)).value); ++at) {
    const string_view earlier(first, at - first);
    const bool mixes_modes = (*at == 'u' || *at == 'v') && contains_any<'u', 'v'>(earlier);
    if (!contains("dgimsuvy", *at) || contains(earlier, *at) || mixes_modes) {
      return fail_at(Error::InvalidLiteral, at, "This regular expression cannot take the flag '{}'.");
    }
  }
  return at;
}

void Lexer::extend_jsx_name() {
  const char* at = source_ + token_.begin;
  while (at != end_) {
    const CodePoint c = first_code_point(text_from(at));
    if (c.value != '-' && !is_identifier_part(c.value)) break;
    at += c.size;
  }
  if (offset_of(at) < token_.end) at = fail_at(Error::InvalidJsx, at, "A name in JSX cannot have an escape.");
  token_.end = offset_of(at);
}

void Lexer::advance_to_jsx_text() {
  token_.begin = token_.previous_end = token_.end;
  const char* begin = source_ + token_.begin;
  const char* end = find_any<'<', '{'>(begin, end_);
  emit(Token::StringLiteral, end);
  if (end == end_) fail_at(Error::Unterminated, begin, "The JSX element around this text is never closed.");
}

void Lexer::advance_to_jsx_value() {
  const char* begin = skip_trivia(source_ + token_.end);
  const char quote = byte_at(begin);
  token_.end = offset_of(begin);
  if (quote != '"' && quote != '\'') return advance();
  const size_t close = text_from(begin).find(quote, 1);
  token_.begin = token_.end;
  if (close != string_view::npos) return emit(Token::StringLiteral, begin + close + 1);
  fail_at(Error::Unterminated, begin, "This attribute's value is never closed.");
}

}  // namespace vueloce::js
