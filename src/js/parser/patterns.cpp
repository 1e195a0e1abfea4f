// What can be declared or assigned to.
#include "js/parser/parser.h"
#include "js/scope.h"

namespace vueloce::js {

/// A name, or an array or object pattern.
Node* Parser::parse_binding() {
  if (!at(Token::OpenBracket) && !at(Token::OpenBrace)) return parse_identifier();
  const NestingLevel level(expression_depth_);
  if (level.too_deep()) return too_deep();
  const uint32_t begin = token_.begin;
  if (at(Token::OpenBrace)) {
    return make<Object>(Kind::ObjectPattern, begin,
                        parse_bracketed(Token::OpenBrace, Token::CloseBrace, [&] { return parse_binding_property(); }));
  }
  const Nodes elements = parse_bracketed(Token::OpenBracket, Token::CloseBracket, [&]() -> Node* {
    if (at(Token::Comma)) return nullptr;
    return at(Token::Ellipsis) ? parse_rest(Token::CloseBracket) : parse_binding_element();
  });
  return make<Array>(Kind::ArrayPattern, begin, elements);
}

Node* Parser::parse_binding_element() {
  const uint32_t begin = token_.begin;
  return parse_default(begin, parse_binding());
}

Node* Parser::parse_default(uint32_t begin, Node* target) {
  if (!eat(Token::Assign)) return target;
  return make<Binary>(Kind::AssignmentPattern, begin, Operator::Assign, target, parse_assignment());
}

Node* Parser::parse_binding_property() {
  if (at(Token::Ellipsis)) return parse_rest(Token::CloseBrace);
  const uint32_t begin = token_.begin;
  const Token first = token_.kind;
  Node* key = parse_key();
  if (!eat(Token::Colon)) return parse_shorthand(nullptr, first, key);
  const bool computed = first == Token::OpenBracket;
  return make<Property>(Kind::Property, begin, MemberRole::Value, computed, false, key, parse_binding_element());
}

Node* Parser::parse_rest(Token close) {
  const uint32_t begin = token_.begin;
  advance();
  Node* argument = close == Token::CloseBrace ? parse_identifier() : parse_binding();
  check_rest_is_last();
  return make<Spread>(Kind::RestElement, begin, argument);
}

void Parser::check_rest_is_last() {
  // Declaration files have long been written with `(...a,)`.
  if (!at(Token::Comma) || (has(kAmbient) && peek().kind == Token::CloseParen)) return;
  fail(Error::InvalidTarget, token_span(), "Nothing may follow a rest element.");
}

/// For what turns out to stand on the left of `=`, `in` or `of`.
void Parser::convert_to_pattern(Node* node) {
  if (node->parenthesized) return check_simple_target(node);
  if (auto* array = match<Array>(node)) {
    array->kind = Kind::ArrayPattern;
    for (Node* element : array->elements) {
      if (element) convert_element(element);
    }
  } else if (auto* object = match<Object>(node)) {
    object->kind = Kind::ObjectPattern;
    for (Node* member : object->properties) {
      if (auto* rest = match<Spread>(member)) check_simple_target(rest->argument);
      convert_element(member);
    }
  } else {
    check_simple_target(node);
  }
}

void Parser::convert_element(Node* node) {
  if (auto* property = match<Property>(node)) {
    if (property->role == MemberRole::Value) return convert_element(property->value);
    fail(Error::InvalidTarget, property->key->span, "A method cannot be assigned to.");
  } else if (auto* rest = match<Spread>(node)) {
    rest->kind = Kind::RestElement;
    convert_to_pattern(rest->argument);
  } else if (node->kind == Kind::AssignmentPattern) {
    check_simple_target(as<Binary>(node).left);  // Of a shorthand property.
  } else if (node->kind == Kind::Assignment && as<Binary>(node).op == Operator::Assign && !node->parenthesized) {
    node->kind = Kind::AssignmentPattern;
  } else {
    convert_to_pattern(node);
  }
}

void Parser::check_simple_target(const Node* node) {
  const Node* target = node->kind == Kind::Instantiation ? node : unwrap_types(node);
  if (const auto* id = match<Identifier>(target)) return check_assignable(*id);
  if (target->kind != Kind::Member) fail(Error::InvalidTarget, target->span, "This cannot be assigned to.");
}

void Parser::check_assignable(const Identifier& id) {
  if (is_one_of(id.name, "eval", "arguments") && has(kStrict) && !has(kAmbient)) {
    fail(Error::StrictMode, id.span, "'{}' cannot be declared or assigned to in strict mode.");
  }
}

}  // namespace vueloce::js
