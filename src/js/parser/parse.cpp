// The entry points, and what the rest of the parser shares.
#include "base/unicode.h"
#include "js/parser/parser.h"

namespace vueloce::js {
namespace {

/// The start of a token, short enough for a message.
string_view excerpt(Arena& arena, string_view text) {
  constexpr size_t kLongest = 40;
  if (text.size() <= kLongest) return text;
  size_t size = kLongest;
  while (size > 0 && is_continuation_byte(text[size])) --size;
  return concat(arena, text.substr(0, size), "…");
}

string_view fill_in(Arena& arena, string_view message, string_view blank, string_view text) {
  const size_t at = message.find(blank);
  if (at == string_view::npos) return message;
  return concat(arena, message.substr(0, at), text, message.substr(at + blank.size()));
}

}  // namespace

Program* parse_module(const Input& input) { return parse_module_start(input, input.range.end); }

Program* parse_module_start(const Input& input, uint32_t offset) {
  Parser parser(input, true);
  Program* program = parser.parse_program(offset);
  return parser.succeeded(input.diagnostics) ? program : nullptr;
}

Program* parse_statements(const Input& input) {
  Parser parser(input, false);
  Program* program = parser.parse_program(input.range.end);
  return parser.succeeded(input.diagnostics) ? program : nullptr;
}

Node* parse_expression(const Input& input) {
  Parser parser(input, false);
  Node* expression = parser.parse_lone_expression();
  return parser.succeeded(input.diagnostics) ? expression : nullptr;
}

std::optional<Nodes> parse_parameters(const Input& input) {
  Parser parser(input, false);
  const Nodes parameters = parser.parse_lone_parameters();
  return parser.succeeded(input.diagnostics) ? std::optional(parameters) : std::nullopt;
}

Program* Parser::parse_program(uint32_t last_offset) {
  Exports exports;
  const Override in_program(exports_, &exports);
  const Scope scope(scope_, is_module_ ? Scope::Type::Module : Scope::Type::Function);
  if (is_module_) {
    context_ = kStrict | kAllowsAwait | (dialect_.ambient ? kAmbient : 0);
    stack_.reserve(arena_, 64);
    skip_hashbang();
  }
  advance();
  const Nodes directives = parse_directives();
  push_statements(last_offset);
  auto* program = make<Program>(Kind::Program, range_.begin, directives, commit(0));
  program->span = range_;
  program->comments = comments_;
  if (token_.begin <= last_offset) check_at_end();
  return program;
}

Node* Parser::parse_lone_expression() {
  advance();
  Node* expression = parse_sequence();
  check_at_end();
  return expression;
}

Nodes Parser::parse_lone_parameters() {
  const Scope scope(scope_, Scope::Type::Function);
  advance();
  const Nodes parameters = parse_parameters(Token::End);
  for (const Node* parameter : parameters) declare_pattern(as<Parameter>(parameter).pattern, kParameter);
  check_at_end();
  return parameters;
}

bool Parser::succeeded(Diagnostics& diagnostics) const {
  if (!failed_) return true;
  const string_view message = fill_in(arena_, failure_.message, "{expected}", spelling(failure_.expected));
  diagnostics.error(failure_.code, failure_.span,
                    fill_in(arena_, message, "{}", excerpt(arena_, text_of(failure_.span))));
  return false;
}

Node* Parser::unexpected() {
  fail_unexpected();
  return take_word();
}

Node* Parser::too_deep() {
  fail(Error::TooDeep, token_span(), "The code is nested too deeply.");
  return take_word();
}

Lexeme Parser::peek() {
  return look_ahead([&] {
    advance();
    return token_;
  });
}

Token Parser::peek_on_line() {
  const Lexeme next = peek();
  return next.after_newline ? Token::End : next.kind;
}

bool Parser::was_wrong(Guess guess) const {
  return (wrong_guesses_[token_.begin - range_.begin] & static_cast<uint8_t>(guess)) != 0;
}

void Parser::remember_wrong(Guess guess) {
  if (wrong_guesses_.empty()) wrong_guesses_ = arena_.make_array<uint8_t>(range_.size() + 1);
  wrong_guesses_[token_.begin - range_.begin] |= static_cast<uint8_t>(guess);
}

}  // namespace vueloce::js
