// The types in braces: type literals, the bodies of interfaces, and mapped types.
#include "js/parser/parser.h"

namespace vueloce::js {

TypeList* Parser::parse_type_members() {
  const uint32_t begin = token_.begin;
  const uint32_t first = stack_.size();
  expect(Token::OpenBrace);
  while (!at(Token::CloseBrace) && !at(Token::End)) push(parse_type_member());
  expect(Token::CloseBrace);
  return make<TypeList>(Kind::TypeLiteral, begin, commit(first));
}

Node* Parser::parse_type_member() {
  const uint32_t begin = token_.begin;
  if (at(Token::Identifier)) return parse_named_signature(begin, false);
  const auto starts_signature = [](Token token) { return token == Token::OpenParen || token == Token::Less; };
  if (starts_signature(token_.kind)) return end_type_member(parse_signature_type(Kind::CallSignature, begin));
  if (at(Token::New) && starts_signature(peek().kind)) {
    advance();
    return end_type_member(parse_signature_type(Kind::ConstructSignature, begin));
  }
  const bool is_readonly = parse_modifiers(kReadonly).is_readonly;
  return at_index_signature() ? parse_index_signature(begin) : parse_named_signature(begin, is_readonly);
}

/// The separator is part of the member's span.
Node* Parser::end_type_member(Node* member) {
  if (!eat(Token::Comma) && !eat(Token::Semicolon) && !can_end_statement()) fail_expecting(Token::Semicolon);
  return finish(member);
}

Node* Parser::parse_named_signature(uint32_t begin, bool is_readonly) {
  auto* member = make<MemberSignature>(Kind::PropertySignature, begin);
  member->is_readonly = is_readonly;
  if ((at(Token::Get) || at(Token::Set)) && starts_key(peek_on_line())) {
    member->role = at(Token::Get) ? MemberRole::Getter : MemberRole::Setter;
    advance();
  }
  member->computed = at(Token::OpenBracket);
  member->key = parse_key();
  member->optional = eat(Token::Question);
  if (member->role == MemberRole::Value && !at(Token::OpenParen) && !at(Token::Less)) {
    member->type = parse_annotation();
    return end_type_member(member);
  }
  const Span span{begin, token_.previous_end};
  if (is_readonly) fail(Error::InvalidModifier, span, "A method cannot be 'readonly'.");
  if (member->role == MemberRole::Value) member->role = MemberRole::Method;
  member->kind = Kind::MethodSignature;
  FunctionType* method = parse_signature_type(Kind::FunctionType, token_.begin);
  check_accessor(member->role, method->signature, span);
  member->type = method;
  return end_type_member(member);
}

FunctionType* Parser::parse_signature_type(Kind kind, uint32_t begin) {
  auto* type = make<FunctionType>(kind, begin);
  parse_signature(type->signature);
  check_no_defaults(type->signature.parameters);
  return finish(type);
}

void Parser::check_no_defaults(Nodes parameters) {
  for (const Node* parameter : parameters) {
    if (!as<Parameter>(parameter).initializer) continue;
    fail(Error::InvalidType, parameter->span, "In a type, a parameter cannot have a default value.");
  }
}

bool Parser::at_index_signature() {
  return at(Token::OpenBracket) && look_ahead([&] {
           advance();
           return is_name(token_.kind) && peek().kind == Token::Colon;
         });
}

/// `[key: string]: T`
Node* Parser::parse_index_signature(uint32_t begin) {
  auto* member = make<FunctionType>(Kind::IndexSignature, begin);
  advance();
  push(parse_parameter(false));
  member->signature.parameters = commit(stack_.size() - 1);
  check_no_defaults(member->signature.parameters);
  expect(Token::CloseBracket);
  member->signature.return_type = parse_annotation();
  return end_type_member(member);
}

bool Parser::at_mapped_type() {
  return look_ahead([&] {
    advance();
    if (at(Token::Plus) || at(Token::Minus)) return true;
    eat(Token::Readonly);
    return eat(Token::OpenBracket) && is_name(token_.kind) && peek().kind == Token::In;
  });
}

Node* Parser::parse_mapped_type() {
  auto* mapped = take<MappedType>(Kind::MappedType);
  mapped->readonly = parse_mapped_modifier(Token::Readonly);
  expect(Token::OpenBracket);
  const Identifier* name = parse_identifier();
  expect(Token::In);
  mapped->parameter = make<TypeParameter>(Kind::TypeParameter, name->span.begin, name->name, parse_type());
  if (eat(Token::As)) mapped->name_type = parse_type();
  expect(Token::CloseBracket);
  mapped->optional = parse_mapped_modifier(Token::Question);
  mapped->type = parse_annotation();
  eat(Token::Semicolon);
  eat(Token::Comma);
  expect(Token::CloseBrace);
  return finish(mapped);
}

MappedModifier Parser::parse_mapped_modifier(Token modifier) {
  if (!at(Token::Plus) && !at(Token::Minus)) return eat(modifier) ? MappedModifier::Plain : MappedModifier::None;
  const MappedModifier sign = at(Token::Plus) ? MappedModifier::Add : MappedModifier::Remove;
  advance();
  expect(modifier);
  return sign;
}

}  // namespace vueloce::js
