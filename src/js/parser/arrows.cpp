// Arrow functions. Their parameters look like an expression in brackets until the `=>`, so the head is a guess.
#include "js/parser/parser.h"

namespace vueloce::js {

/// At `(`, `<` or `async`. Returns null if no arrow function starts here.
Node* Parser::try_arrow(Limits limits) {
  if (at(Token::Async) && is_name(peek_on_line())) {
    const bool has_arrow = look_ahead([&] {
      advance();
      advance();
      return at(Token::Arrow);
    });
    if (!has_arrow) return nullptr;
    const uint32_t begin = token_.begin;
    advance();
    const Override context(context_, context_ | kAllowsAwait);
    return parse_short_arrow(begin, parse_identifier(), true, limits);
  }
  const Likelihood likelihood = arrow_likelihood();
  if (likelihood == Likelihood::No) return nullptr;
  if (likelihood == Likelihood::Yes) return parse_arrow_body(parse_arrow_head(), limits);
  Function* arrow = attempt(Guess::Arrow, [&] {
    Function* head = parse_arrow_head();
    // In `a ? (b) : c => d`, what looked like a return type is the rest of the conditional.
    if (limits == Limits::Consequent && head->signature.return_type) {
      parse_arrow_body(head, limits);
      if (!at(Token::Colon)) fail_unexpected();
    }
    return head;
  });
  return !arrow || arrow->body ? arrow : parse_arrow_body(arrow, limits);
}

/// Settles the common cases from the first tokens.
Likelihood Parser::arrow_likelihood() {
  using enum Token;
  return look_ahead([&] {
    const bool is_async = eat(Async);
    if (is_async && token_.after_newline) return Likelihood::No;
    if (dialect_.typescript && eat(Less)) {
      if (!dialect_.jsx || is_async) return Likelihood::Maybe;
      // `<T>` is a tag, unlike `<T,>` and `<T extends U>`.
      eat(Const);
      advance();
      return at(Comma) || at(Extends) || at(Assign) ? Likelihood::Maybe : Likelihood::No;
    }
    if (!eat(OpenParen)) return Likelihood::No;
    if (at(CloseParen) || at(Ellipsis)) return is_async ? Likelihood::Maybe : Likelihood::Yes;
    if (at(OpenBrace) || at(OpenBracket)) return Likelihood::Maybe;
    if (!is_name(token_.kind) && !at(This)) return Likelihood::No;
    advance();
    if (at(Colon) && dialect_.typescript) return Likelihood::Yes;
    return at(CloseParen) || at(Comma) || at(Assign) || at(Question) ? Likelihood::Maybe : Likelihood::No;
  });
}

/// Up to and including the `=>`.
Function* Parser::parse_arrow_head() {
  auto* arrow = make<Function>(Kind::ArrowFunction, token_.begin);
  arrow->is_async = eat(Token::Async);
  const Override context(context_, context_ | (arrow->is_async ? kAllowsAwait : 0));
  parse_signature(arrow->signature);
  expect_arrow();
  return arrow;
}

void Parser::expect_arrow() {
  if (at(Token::Arrow) && token_.after_newline) {
    fail(Error::UnexpectedToken, token_span(), "'=>' must be on the line of its parameters.");
  }
  expect(Token::Arrow);
}

/// `name => body`, at the `=>`.
Node* Parser::parse_short_arrow(uint32_t begin, Node* name, bool is_async, Limits limits) {
  auto* arrow = make<Function>(Kind::ArrowFunction, begin, is_async);
  auto* parameter = make<Parameter>(Kind::Parameter, name->span.begin);
  parameter->pattern = name;
  push(parameter);
  arrow->signature.parameters = commit(stack_.size() - 1);
  expect_arrow();
  return parse_arrow_body(arrow, limits);
}

Node* Parser::parse_arrow_body(Function* arrow, Limits limits) {
  const Override context(context_, (context_ & kKeptInArrows) | kAllowsReturn | (arrow->is_async ? kAllowsAwait : 0));
  const Scope scope(scope_, Scope::Type::Function);
  declare_parameters(*arrow, false);
  arrow->body = at(Token::OpenBrace) ? parse_function_body(*arrow) : parse_assignment(limits);
  return finish(arrow);
}

}  // namespace vueloce::js
