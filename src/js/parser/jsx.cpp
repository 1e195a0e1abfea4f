// JSX. What follows a tag's `>` or a child's `}` is text, so these functions stop at that token without consuming it.
#include "js/parser/parser.h"

namespace vueloce::js {

Node* Parser::parse_jsx() {
  const uint32_t begin = token_.begin;
  advance();
  Node* element = parse_jsx_element(begin);
  advance();
  if (at(Token::Less)) fail(Error::InvalidJsx, token_span(), "Wrap neighbouring elements in one, or in <></>.");
  return element;
}

/// From after the `<` to the last `>`.
Node* Parser::parse_jsx_element(uint32_t begin) {
  const NestingLevel level(expression_depth_);
  if (level.too_deep()) return too_deep();
  auto* element = make<JsxElement>(Kind::JsxElement, begin);
  if (!at(Token::Greater)) {
    element->name = parse_jsx_name();
    if (dialect_.typescript) element->type_arguments = parse_trailing_type_arguments();
    const uint32_t first = stack_.size();
    while (!at(Token::Slash) && !at(Token::Greater) && !at(Token::End)) push(parse_jsx_attribute());
    element->attributes = commit(first);
  }
  const bool closes_itself = eat(Token::Slash);
  if (!at(Token::Greater)) fail_expecting(Token::Greater);
  if (!closes_itself) parse_jsx_children(element);
  element->span.end = token_.end;
  return element;
}

/// `a-b`, `a:b` or `a.b.c`, as one node.
Node* Parser::parse_jsx_name() {
  const uint32_t begin = token_.begin;
  const auto skip_part = [&] {
    is_word(token_.kind) ? extend_jsx_name() : fail_unexpected();
    advance();
  };
  skip_part();
  if (eat(Token::Colon)) {
    skip_part();
  } else {
    while (eat(Token::Dot)) skip_part();
  }
  return make<Literal>(Kind::JsxName, begin, text_of({begin, token_.previous_end}));
}

Node* Parser::parse_jsx_attribute() {
  const uint32_t begin = token_.begin;
  if (eat(Token::OpenBrace)) {
    Node* spread = parse_spread();
    expect(Token::CloseBrace);
    return spread;
  }
  Node* name = parse_jsx_name();
  return make<JsxAttribute>(Kind::JsxAttribute, begin, name, at(Token::Assign) ? parse_jsx_value() : nullptr);
}

Node* Parser::parse_jsx_value() {
  advance_to_jsx_value();
  if (at(Token::StringLiteral)) return take_literal(Kind::JsxText);
  if (at(Token::Less)) return parse_jsx();
  expect(Token::OpenBrace);
  Node* value = parse_sequence();
  expect(Token::CloseBrace);
  return value;
}

void Parser::parse_jsx_children(JsxElement* element) {
  const uint32_t first = stack_.size();
  while (!failed_) {
    advance_to_jsx_text();
    token_span().empty() ? advance() : push(take_literal(Kind::JsxText));
    const uint32_t begin = token_.begin;
    if (eat(Token::OpenBrace)) {
      if (!at(Token::CloseBrace)) push(at(Token::Ellipsis) ? parse_spread() : parse_sequence());
      if (!at(Token::CloseBrace)) fail_expecting(Token::CloseBrace);
      continue;
    }
    expect(Token::Less);
    if (eat(Token::Slash)) {
      parse_jsx_closing_tag(*element, begin);
      break;
    }
    push(parse_jsx_element(begin));
  }
  element->children = commit(first);
}

void Parser::parse_jsx_closing_tag(const JsxElement& element, uint32_t begin) {
  const auto text_of_name = [](const Node* name) { return name ? as<Literal>(name).raw : string_view(); };
  const Node* name = at(Token::Greater) ? nullptr : parse_jsx_name();
  if (!at(Token::Greater)) fail_expecting(Token::Greater);
  if (text_of_name(name) != text_of_name(element.name)) {
    fail(Error::InvalidJsx, {begin, token_.end}, "{} does not match the element that is open.");
  }
}

}  // namespace vueloce::js
