#pragma once

#include "base/list.h"
#include "js/errors.h"
#include "js/parse.h"
#include "js/parser/token.h"

namespace vueloce::js {

struct Lexeme {
  Token kind;
  Operator op;  // Of a binary operator, a `CompoundAssign` or an `Update`.
  bool after_newline;
  uint32_t begin;
  uint32_t previous_end;
  uint32_t end;
  const char* name;  // Of a word, with escapes decoded.
  uint32_t name_size;
};

/// Reads one token at a time. Where the meaning of a character depends on the grammar, as for `/`, `>` and the text of
/// templates and JSX, the parser asks for the current token to be read again or further.
///
/// The first error is kept, and from then on every token is `End`. That ends all of the parser's loops, so it need not
/// check for failure as it goes.
class Lexer {
 protected:
  struct Failure {
    Error code;
    Token expected;
    Span span;
    const char* message;  // `{}` stands for the text at `span`, and `{expected}` for that token.
  };

  Lexer(const Input& input, bool is_module)
      : arena_(input.arena),
        source_(input.source.data()),
        end_(source_ + input.range.end),
        range_(input.range),
        dialect_(input.dialect),
        is_module_(is_module) {
    token_.end = range_.begin;
  }

  void advance();
  bool at(Token kind) const { return token_.kind == kind; }
  bool eat(Token kind) {
    if (!at(kind)) return false;
    advance();
    return true;
  }
  void expect(Token kind) { at(kind) ? advance() : fail_expecting(kind); }

  Span token_span() const { return {token_.begin, token_.end}; }
  string_view token_name() const { return {token_.name, token_.name_size}; }
  string_view text_of(Span span) const { return {source_ + span.begin, span.size()}; }
  char byte_after_token() const { return byte_at(source_ + token_.end); }

  void skip_hashbang();
  /// `>` is always read alone, since it may close type arguments. This joins it to what follows, as in `>>=`.
  void extend_greater();
  /// Cuts `<<` down to `<`.
  void split_shift_left();
  void extend_regexp();
  /// Reads on from a backtick or `}` to the next backtick or `${`, and returns what lies between.
  string_view extend_template(bool is_tagged);
  /// Reads on through the hyphens of a name such as `aria-label`.
  void extend_jsx_name();
  /// Moves to the text after a tag or `}`, which may be empty.
  void advance_to_jsx_text();
  /// Like `advance`, but a string has no escapes and may span lines.
  void advance_to_jsx_value();

  [[gnu::cold]] void fail(Error code, Span span, const char* message);
  [[gnu::cold]] void fail_expecting(Token expected);
  [[gnu::cold]] void fail_unexpected();

  Arena& arena_;
  const char* source_;
  const char* end_;
  Span range_;
  Lexeme token_{};
  Dialect dialect_;
  bool is_module_;
  bool failed_ = false;
  bool ends_in_line_comment_ = false;
  Failure failure_;
  List<Span> comments_;

 private:
  char byte_at(const char* at) const { return at < end_ ? *at : '\0'; }
  uint32_t offset_of(const char* at) const { return static_cast<uint32_t>(at - source_); }
  string_view text_from(const char* at) const { return {at, static_cast<size_t>(end_ - at)}; }
  void emit(Token kind, const char* end) {
    token_.kind = kind;
    token_.end = offset_of(end);
  }
  /// Fails at one character, and returns the end of the input.
  [[gnu::cold]] const char* fail_at(Error code, const char* at, const char* message);

  // Each is kept out of `advance`, which then needs no stack frame.
  [[gnu::noinline]] void scan_after_trivia(const char* at);
  [[gnu::noinline]] void scan_long_word(const char* begin);
  [[gnu::noinline]] void scan_unusual_word(const char* begin);
  [[gnu::noinline]] void scan_operator(const char* at);
  [[gnu::noinline]] void scan_other(const char* at);
  void scan_word(const char* begin);
  void emit_word(Token kind, const char* begin, const char* end);
  void emit_operator(Token kind, Operator op, const char* end);
  void emit_assignable(Token kind, Operator op, const char* end);
  const char* skip_trivia(const char* at);
  const char* skip_line_comment(const char* begin);
  const char* skip_block_comment(const char* begin);

  void scan_string(const char* begin);
  void scan_number(const char* begin);
  const char* skip_digits(const char* at, int radix);
  const char* skip_fraction_and_exponent(const char* at);
  const char* skip_escape(const char* backslash, bool allows_octal);
  const char* skip_regexp_flags(const char* at);
};

constexpr bool is_line_break(char32_t c) { return c == '\n' || c == '\r' || c == 0x2028 || c == 0x2029; }

}  // namespace vueloce::js
