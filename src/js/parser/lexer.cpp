// White space, comments, words and punctuation.
#include "js/parser/lexer.h"

#include "base/scan.h"
#include "base/unicode.h"
#include "js/identifier.h"
#include "js/literals.h"
#include "js/parser/keywords.h"

namespace vueloce::js {
namespace {

/// What a byte starts. For a mark that is always a token by itself, that token.
constexpr Token kStartsWord = Token::Identifier;
constexpr Token kStartsOperator = Token::Infix;
constexpr Token kStartsOther = Token::End;

constexpr auto kStarts = [] {
  using enum Token;
  std::array<Token, 256> starts{};
  for (char c = 0; c < 0x7F; ++c) starts[c] = is_ascii_identifier_part(c) && !is_digit(c) ? kStartsWord : kStartsOther;
  for (const char c : string_view(".=!?+-*/%<&|^")) starts[c] = kStartsOperator;
  for (const Token mark : {OpenParen, CloseParen, OpenBracket, CloseBracket, OpenBrace, CloseBrace, Comma, Semicolon,
                           Colon, Backtick, Greater, Tilde, At}) {
    starts[spelling(mark)[0]] = mark;
  }
  return starts;
}();

/// Whether a word may go on with this byte, if only through an escape or a character beyond ASCII.
constexpr auto kMayContinueWord = [] {
  std::array<bool, 256> table = kAsciiIdentifierParts;
  for (size_t byte = 0x80; byte < table.size(); ++byte) table[byte] = true;
  table['\\'] = true;
  return table;
}();

constexpr auto ends_ascii_word = [](Chunk chunk) { return chunk.word_characters().marks() ^ kAllMarks; };

}  // namespace

inline void Lexer::emit_word(Token kind, const char* begin, const char* end) {
  token_.name = begin;
  token_.name_size = static_cast<uint32_t>(end - begin);
  emit(kind, end);
}

// Nearly all words fit in a chunk, and so take no loop.
inline void Lexer::scan_word(const char* begin) {
  if (!can_read_ahead(begin, Chunk::kSize)) return scan_long_word(begin);
  const auto room = static_cast<uint32_t>(std::min(end_ - begin, Chunk::kSize));
  const uint32_t size = std::countr_zero(ends_ascii_word(Chunk::at(begin)) | 1U << room);
  const char* end = begin + size;
  if (kMayContinueWord[static_cast<uint8_t>(byte_at(end))]) return scan_long_word(begin);
  emit_word(kKeywords.find(cut_to(load<ShortText>(begin), size)), begin, end);
}

// Takes a space, and line breaks with a chunk of indentation each. Other trivia is for `scan_other`.
void Lexer::advance() {
  token_.previous_end = token_.end;
  token_.after_newline = false;
  const char* at = source_ + token_.end;
  at += byte_at(at) == ' ';
  while (end_ - at > Chunk::kSize && *at == '\n') {
    token_.after_newline = true;
    at += 1 + std::countr_one(Chunk::at(at + 1).any_of<' ', '\t'>().marks());
  }
  token_.begin = offset_of(at);
  if (at == end_) return emit(Token::End, at);
  const Token start = kStarts[static_cast<uint8_t>(*at)];
  if (start == kStartsWord) return scan_word(at);
  if (start == kStartsOperator) return scan_operator(at);
  if (start == kStartsOther) return scan_other(at);
  emit(start, at + 1);
}

void Lexer::scan_other(const char* at) {
  if (*at == '\'' || *at == '"') return scan_string(at);
  if (is_digit(*at)) return scan_number(at);
  if (is_js_space(first_code_point(text_from(at)).value)) return scan_after_trivia(at);
  if (*at != '#') return scan_unusual_word(at);
  const char next = byte_at(at + 1);
  if (!kMayContinueWord[static_cast<uint8_t>(next)] || is_digit(next)) {
    fail_at(Error::InvalidCharacter, at, "A name must follow '#'.");
    return;
  }
  scan_long_word(at + 1);
  if (!failed_) token_.kind = Token::PrivateName;
}

void Lexer::scan_after_trivia(const char* at) {
  const uint32_t previous_end = token_.previous_end;
  token_.end = offset_of(skip_trivia(at));
  const bool after_newline = token_.after_newline;
  advance();
  token_.previous_end = previous_end;
  token_.after_newline = after_newline;
}

const char* Lexer::skip_trivia(const char* at) {
  while (at != end_) {
    if (*at == '\n' || *at == ' ') {
      token_.after_newline |= *at == '\n';
      at = skip_all<' ', '\t'>(at + 1, end_);
    } else if (*at == '/') {
      const char next = byte_at(at + 1);
      if (next != '/' && next != '*') break;
      const char* begin = std::exchange(at, next == '/' ? skip_line_comment(at) : skip_block_comment(at));
      comments_.push(arena_, {offset_of(begin), offset_of(at)});
    } else {
      const CodePoint c = first_code_point(text_from(at));
      if (!is_js_space(c.value)) break;
      token_.after_newline |= is_line_break(c.value);
      at += c.size;
    }
  }
  return at;
}

const char* Lexer::skip_line_comment(const char* begin) {
  for (const char* at = begin + 2;; ++at) {
    at = find_any<'\n', '\r', '\xE2'>(at, end_);
    ends_in_line_comment_ = at == end_;
    if (at == end_ || is_line_break(first_code_point(text_from(at)).value)) return at;
  }
}

const char* Lexer::skip_block_comment(const char* begin) {
  const size_t close = find_text(text_from(begin), "*/", 2);
  if (close == kNotFound) return fail_at(Error::Unterminated, begin, "This comment is never closed.");
  const char* end = begin + close + 2;
  for (const char* at = begin; !token_.after_newline; ++at) {
    at = find_any<'\n', '\r', '\xE2'>(at, end);
    if (at == end) break;
    token_.after_newline = is_line_break(first_code_point(text_from(at)).value);
  }
  return end;
}

void Lexer::skip_hashbang() {
  const char* begin = source_ + range_.begin;
  if (text_from(begin).starts_with("#!")) token_.end = offset_of(skip_line_comment(begin));
}

void Lexer::scan_long_word(const char* begin) {
  const char* at = find_marked(begin, end_, ends_ascii_word);
  if (at != end_ && kMayContinueWord[static_cast<uint8_t>(*at)]) return scan_unusual_word(begin);
  emit_word(kKeywords.find({begin, static_cast<size_t>(at - begin)}), begin, at);
}

// A word with an escape or with letters beyond ASCII.
void Lexer::scan_unusual_word(const char* begin) {
  const char* at = begin;
  bool has_escape = false;
  while (at != end_) {
    CodePoint c = first_code_point(text_from(at));
    const bool is_escape = c.value == '\\';
    if (is_escape && byte_at(at + 1) == 'u') {
      const HexEscape escape = read_hex_escape(text_from(at + 1));
      c = {escape.value, escape.size + 1};
    }
    if (!(at == begin ? is_identifier_start(c.value) : is_identifier_part(c.value))) {
      if (!is_escape && at != begin) break;
      fail_at(Error::InvalidCharacter, at, "The character '{}' cannot be used here.");
      return;
    }
    has_escape |= is_escape;
    at += c.size;
  }
  const string_view name = cooked(arena_, {begin, static_cast<size_t>(at - begin)});
  Token kind = kKeywords.find(name);
  if (has_escape) kind = kind >= (is_module_ ? Token::Await : Token::Break) ? Token::EscapedKeyword : Token::Identifier;
  emit_word(kind, name.data(), name.data() + name.size());
  token_.end = offset_of(at);
}

inline void Lexer::emit_operator(Token kind, Operator op, const char* end) {
  token_.op = op;
  emit(kind, end);
}

inline void Lexer::emit_assignable(Token kind, Operator op, const char* end) {
  byte_at(end) == '=' ? emit_operator(Token::CompoundAssign, op, end + 1) : emit_operator(kind, op, end);
}

void Lexer::scan_operator(const char* at) {
  using enum Token;
  const char next = byte_at(at + 1);
  const bool doubled = next == *at;
  switch (*at) {
    case '.':
      if (is_digit(next)) return scan_number(at);
      return doubled && byte_at(at + 2) == '.' ? emit(Ellipsis, at + 3) : emit(Dot, at + 1);
    case '=':
      if (!doubled) return next == '>' ? emit(Arrow, at + 2) : emit(Assign, at + 1);
      if (byte_at(at + 2) == '=') return emit_operator(Infix, Operator::StrictEqual, at + 3);
      return emit_operator(Infix, Operator::Equal, at + 2);
    case '!':
      if (next != '=') return emit(Bang, at + 1);
      if (byte_at(at + 2) == '=') return emit_operator(Infix, Operator::StrictNotEqual, at + 3);
      return emit_operator(Infix, Operator::NotEqual, at + 2);
    case '?':
      if (doubled) return emit_assignable(Infix, Operator::Coalesce, at + 2);
      // `a?.5:1` is a conditional.
      return next == '.' && !is_digit(byte_at(at + 2)) ? emit(QuestionDot, at + 2) : emit(Question, at + 1);
    case '+':
      if (doubled) return emit_operator(Update, Operator::Increment, at + 2);
      return emit_assignable(Plus, Operator::Plus, at + 1);
    case '-':
      if (doubled) return emit_operator(Update, Operator::Decrement, at + 2);
      return emit_assignable(Minus, Operator::Minus, at + 1);
    case '*':
      return doubled ? emit_assignable(Infix, Operator::Power, at + 2) : emit_assignable(Star, Operator::Times, at + 1);
    case '/': return doubled || next == '*' ? scan_after_trivia(at) : emit_assignable(Slash, Operator::Divide, at + 1);
    case '<':
      if (doubled) return emit_assignable(ShiftLeft, Operator::ShiftLeft, at + 2);
      if (next == '=') return emit_operator(Infix, Operator::LessEqual, at + 2);
      return emit_operator(Less, Operator::Less, at + 1);
    case '&':
      if (doubled) return emit_assignable(Infix, Operator::And, at + 2);
      return emit_assignable(Ampersand, Operator::BitAnd, at + 1);
    case '|':
      return doubled ? emit_assignable(Infix, Operator::Or, at + 2) : emit_assignable(Pipe, Operator::BitOr, at + 1);
    case '%': return emit_assignable(Infix, Operator::Remainder, at + 1);
    default: return emit_assignable(Infix, Operator::BitXor, at + 1);
  }
}

void Lexer::extend_greater() {
  const char* at = source_ + token_.end;
  if (byte_at(at) == '=') return emit_operator(Token::Infix, Operator::GreaterEqual, at + 1);
  if (byte_at(at) != '>') return emit_operator(Token::Infix, Operator::Greater, at);
  if (byte_at(at + 1) != '>') return emit_assignable(Token::Infix, Operator::ShiftRight, at + 1);
  emit_assignable(Token::Infix, Operator::ShiftRightUnsigned, at + 2);
}

void Lexer::split_shift_left() {
  if (at(Token::ShiftLeft)) emit(Token::Less, source_ + token_.begin + 1);
}

void Lexer::fail(Error code, Span span, const char* message) {
  if (!failed_) failure_ = {code, Token::End, span, message};
  failed_ = true;
  token_.begin = range_.end;
  emit(Token::End, end_);
}

const char* Lexer::fail_at(Error code, const char* at, const char* message) {
  const uint32_t size = at == end_ ? 0 : first_code_point(text_from(at)).size;
  fail(code, {offset_of(at), offset_of(at) + size}, message);
  return end_;
}

void Lexer::fail_expecting(Token expected) {
  if (failed_) return;
  fail(Error::UnexpectedToken, token_span(),
       at(Token::End) ? "Expected '{expected}', but the code ends here." : "Expected '{expected}', but found '{}'.");
  failure_.expected = expected;
}

void Lexer::fail_unexpected() {
  fail(Error::UnexpectedToken, token_span(), at(Token::End) ? "The code ends too soon." : "Did not expect '{}' here.");
}

}  // namespace vueloce::js
