#include "css/tokenizer.h"

#include "base/scan.h"
#include "base/unicode.h"

namespace vueloce::css {
namespace {

constexpr ByteSet kEndsAtWord(" \t\n\r\f;()[]{}\"'\\/#");
constexpr ByteSet kEndsPlainParentheses("\n\r()\"'\\/");
constexpr ByteSet kMayPrecedeUrl(" \t\n\r\f:;()[]{}\"'/,");

template <char kClose>
const char* skip_past_unescaped(const char* at, const char* end) {
  for (; (at = find_any<kClose, '\\'>(at, end)) < end; at += 2) {
    if (*at == kClose) return at + 1;
    if (at + 1 == end) break;
  }
  return nullptr;
}

}  // namespace

const char* skip_string(const char* quote, const char* end) {
  return *quote == '"' ? skip_past_unescaped<'"'>(quote + 1, end) : skip_past_unescaped<'\''>(quote + 1, end);
}

const char* skip_comment(const char* slash, const char* end) {
  const size_t close = string_view(slash, end - slash).find("*/", 2);
  return close == string_view::npos ? nullptr : slash + close + 2;
}

TokenKind Tokenizer::skip_special_token() {
  switch (*at_) {
    case '(': return skip_parenthesis();
    case '"':
    case '\'': return take_if_closed(TokenKind::String, skip_string(at_, end_));
    case '@': return take(TokenKind::AtWord, kEndsAtWord.find(at_ + 1, end_));
    case '\\': return take(TokenKind::Word, end_of_escape());
    default: break;
  }
  if (is_space(*at_)) return take(TokenKind::Space, skip_spaces(at_, end_));
  if (opens_comment(at_, end_)) return take_if_closed(TokenKind::Comment, skip_comment(at_, end_));
  return take(TokenKind::Word, end_of_word());
}

TokenKind Tokenizer::skip_parenthesis() {
  if (opens_unquoted_url()) return take_if_closed(TokenKind::Parenthesized, skip_past_unescaped<')'>(at_ + 1, end_));
  if (at_ >= open_until_) {
    const char* stop = kEndsPlainParentheses.find(at_ + 1, end_);
    if (stop < end_ && *stop == ')') return take(TokenKind::Parenthesized, stop + 1);
    open_until_ = find_any<')'>(stop, end_);
  }
  return take(TokenKind::OpenParen, at_ + 1);
}

bool Tokenizer::opens_unquoted_url() const {
  if (at_ - begin_ < 3 || to_lower(at_[-1]) != 'l' || !equals_ignoring_case({at_ - 3, 3}, "url")) return false;
  if (at_ - begin_ > 3 && !kMayPrecedeUrl.contains(at_[-4])) return false;
  const char* first = skip_spaces(at_ + 1, end_);
  return first == end_ || (*first != '"' && *first != '\'');
}

const char* Tokenizer::end_of_word() const {
  const char* at = at_;
  do {
    at = kEndsWord.find(at + 1, end_);
  } while (at < end_ && *at == '/' && !opens_comment(at, end_));
  return at;
}

/// A run of backslashes and what the last of them escapes. The space that ends `\31 ` is part of it.
const char* Tokenizer::end_of_escape() const {
  const char* at = skip_all<'\\'>(at_, end_);
  if ((at - at_) % 2 == 0 || at == end_ || *at == '/' || is_space(*at)) return at;
  if (hex_value(*at) < 0) return at + first_code_point(string_view(at, end_ - at)).size;
  while (at < end_ && hex_value(*at) >= 0) ++at;
  if (string_view(at, end_ - at).starts_with("\r\n")) return at + 2;
  return at < end_ && is_space(*at) ? at + 1 : at;
}

List<Token> tokenize(Arena& arena, string_view source, Span range) {
  List<Token> tokens;
  Tokenizer tokenizer(source, range);
  for (Token token = tokenizer.next(); token.kind != TokenKind::End; token = tokenizer.next()) {
    tokens.push(arena, token);
  }
  return tokens;
}

}  // namespace vueloce::css
