#pragma once

#include <cstdint>

#include "base/list.h"
#include "base/text.h"
#include "css/byte_set.h"

namespace vueloce::css {

enum class TokenKind : uint8_t {
  End,
  Space,
  Comment,
  Word,
  AtWord,
  String,
  Parenthesized,  // An unquoted `url()` argument, or parentheses with nothing inside that needs a closer look.
  Unclosed,       // The opening of a string, comment or URL that never ends.
  Colon = ':',
  Semicolon = ';',
  OpenParen = '(',
  CloseParen = ')',
  OpenSquare = '[',
  CloseSquare = ']',
  OpenBrace = '{',
  CloseBrace = '}',
};

struct Token {
  TokenKind kind;
  Span span;

  bool is_blank() const { return kind == TokenKind::Space || kind == TokenKind::Comment; }
};

/// Each takes the opening of a string or a comment, and returns what follows its end, or null if it has none.
const char* skip_string(const char* quote, const char* end);
const char* skip_comment(const char* slash, const char* end);

/// Style sheets mostly have one space or none, where the search of base/scan.h is slower.
inline const char* skip_spaces(const char* at, const char* end) {
  while (at < end && is_space(*at)) ++at;
  return at;
}

inline bool opens_comment(const char* at, const char* end) { return end - at >= 2 && at[0] == '/' && at[1] == '*'; }

/// Cuts a style sheet into the tokens that PostCSS sees. They are coarser than the standard's, and they decide what is
/// accepted and where an error points.
class Tokenizer {
 public:
  Tokenizer(string_view source, Span range)
      : source_(source.data()), begin_(source_ + range.begin), at_(begin_), end_(source_ + range.end) {}

  uint32_t offset() const { return static_cast<uint32_t>(at_ - source_); }
  void move_to(uint32_t offset) { at_ = source_ + offset; }

  void skip_space() { at_ = skip_spaces(at_, end_); }

  bool skip(char c) {
    if (at_ == end_ || *at_ != c) return false;
    ++at_;
    return true;
  }

  /// Passes over words and white space, none of which can open or close anything.
  void skip_plain_text() { at_ = kStructural.find(at_, end_); }

  /// Passes over a value of words and simple calls, such as `1px solid var(--line)`, and the `;` after it. At anything
  /// else it stays where it was.
  bool skip_simple_value() {
    const char* at = kStructural.find(at_, end_);
    while (at < end_ && *at == '(') {
      at = kStructural.find(at + 1, end_);
      if (at == end_ || *at != ')') return false;
      at = kStructural.find(at + 1, end_);
    }
    if (at == end_ || *at != ';') return false;
    at_ = at + 1;
    return true;
  }

  Token next() {
    const uint32_t begin = offset();
    const TokenKind kind = skip_token();
    return {kind, {begin, offset()}};
  }

 private:
  static constexpr ByteSet kPunctuation{":;)[]{}"};
  static constexpr ByteSet kEndsWord{" \t\n\r\f:;()[]{}\"'\\/@!#"};
  static constexpr ByteSet kStructural{":;()[]{}\"'\\/@"};

  TokenKind skip_token() {
    if (at_ == end_) return TokenKind::End;
    if (kPunctuation.contains(*at_)) return static_cast<TokenKind>(*at_++);
    return kEndsWord.contains(*at_) ? skip_special_token() : take(TokenKind::Word, end_of_word());
  }

  TokenKind take(TokenKind kind, const char* end) {
    at_ = end;
    return kind;
  }

  TokenKind take_if_closed(TokenKind kind, const char* end) {
    return end ? take(kind, end) : take(TokenKind::Unclosed, at_ + 1);
  }

  TokenKind skip_special_token();
  const char* end_of_word() const;
  TokenKind skip_parenthesis();
  bool opens_unquoted_url() const;

  const char* end_of_escape() const;

  const char* source_;
  const char* begin_;
  const char* at_;
  const char* end_;
  const char* open_until_ = begin_;  // A `(` before this lies inside another, and is always a token of its own.
};

/// The tokens of a range that has been parsed already.
List<Token> tokenize(Arena& arena, string_view source, Span range);

}  // namespace vueloce::css
