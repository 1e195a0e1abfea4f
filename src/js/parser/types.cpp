// TypeScript's types, apart from those in braces.
#include "js/parser/parser.h"

namespace vueloce::js {
namespace {

constexpr std::optional<TypeKeyword> keyword_for(Token token) {
  switch (token) {
    case Token::Any: return TypeKeyword::Any;
    case Token::Unknown: return TypeKeyword::Unknown;
    case Token::Never: return TypeKeyword::Never;
    case Token::Void: return TypeKeyword::Void;
    case Token::Undefined: return TypeKeyword::Undefined;
    case Token::Null: return TypeKeyword::Null;
    case Token::Boolean: return TypeKeyword::Boolean;
    case Token::Number: return TypeKeyword::Number;
    case Token::BigInt: return TypeKeyword::BigInt;
    case Token::String: return TypeKeyword::String;
    case Token::Symbol: return TypeKeyword::Symbol;
    case Token::Object: return TypeKeyword::Object;
    case Token::This: return TypeKeyword::This;
    default: return std::nullopt;
  }
}

bool is_optional_element(const Node* element) {
  const auto* named = match<NamedTupleMember>(element);
  return named ? named->optional : element->kind == Kind::OptionalType;
}

}  // namespace

Node* Parser::parse_type(TypePlace place) {
  const NestingLevel level(type_depth_);
  if (level.too_deep()) return too_deep();
  const uint32_t begin = token_.begin;
  if (at(Token::OpenParen) || at(Token::Less) || at(Token::New) || at(Token::Abstract)) {
    if (Node* function = try_function_type()) return function;
  }
  Node* type = parse_type_list<Kind::UnionType>(place);
  if (!at(Token::Extends) || token_.after_newline || place == TypePlace::AfterExtends) return type;
  advance();
  auto* conditional = make<ConditionalType>(Kind::ConditionalType, begin, type, parse_type(TypePlace::AfterExtends));
  expect(Token::Question);
  conditional->when_true = parse_type();
  expect(Token::Colon);
  conditional->when_false = parse_type();
  return finish(conditional);
}

/// A type, or a predicate such as `a is T` or `asserts a`.
Node* Parser::parse_return_type() {
  const auto is_subject = [](Token token) { return is_name(token) || token == Token::This; };
  if (!is_subject(token_.kind)) return parse_type();
  const uint32_t begin = token_.begin;
  const Token next = peek_on_line();
  const bool asserts = at(Token::Asserts) && is_subject(next);
  if (!asserts && next != Token::Is) return parse_type();
  if (asserts) advance();
  Node* subject = at(Token::This) ? parse_primary_type() : take_word();
  Node* type = !token_.after_newline && eat(Token::Is) ? parse_type() : nullptr;
  return make<TypePredicate>(Kind::TypePredicate, begin, asserts, subject, type);
}

Node* Parser::try_function_type() {
  const auto parse_head = [&] {
    const uint32_t begin = token_.begin;
    eat(Token::Abstract);
    auto* head = make<FunctionType>(eat(Token::New) ? Kind::ConstructorType : Kind::FunctionType, begin);
    parse_signature_parameters(head->signature);
    check_no_defaults(head->signature.parameters);
    expect(Token::Arrow);
    return head;
  };
  const Likelihood likelihood = function_type_likelihood();
  if (likelihood == Likelihood::No) return nullptr;
  FunctionType* function = likelihood == Likelihood::Yes ? parse_head() : attempt(Guess::FunctionType, parse_head);
  if (!function) return nullptr;
  function->signature.return_type = parse_return_type();
  return finish(function);
}

Likelihood Parser::function_type_likelihood() {
  using enum Token;
  const auto certainly = [](bool yes) { return yes ? Likelihood::Yes : Likelihood::No; };
  return look_ahead([&] {
    if (eat(Abstract)) return certainly(at(New));
    if (!eat(OpenParen) || at(CloseParen) || at(Ellipsis)) return Likelihood::Yes;
    if (at(OpenBrace) || at(OpenBracket)) return Likelihood::Maybe;
    if (!is_name(token_.kind) && !at(This)) return Likelihood::No;
    advance();
    return certainly(at(Colon) || at(Comma) || at(Question) || at(Assign) || (eat(CloseParen) && at(Arrow)));
  });
}

/// A union or an intersection. A leading mark makes one even of a single type.
template <Kind kKind>
Node* Parser::parse_type_list(TypePlace place) {
  constexpr Token kMark = kKind == Kind::UnionType ? Token::Pipe : Token::Ampersand;
  const auto parse_item = [&] {
    return kKind == Kind::UnionType ? parse_type_list<Kind::IntersectionType>(place) : parse_type_operator(place);
  };
  const uint32_t begin = token_.begin;
  const uint32_t first = stack_.size();
  if (!at(kMark)) {
    Node* type = parse_item();
    if (!at(kMark)) return type;
    push(type);
  }
  while (eat(kMark)) push(parse_item());
  return make<TypeList>(kKind, begin, commit(first));
}

Node* Parser::parse_type_operator(TypePlace place) {
  if (at(Token::Keyof) || at(Token::Readonly) || at(Token::Unique)) return parse_prefixed_type(place);
  if (at(Token::Infer)) return parse_infer(place);
  const uint32_t begin = token_.begin;
  Node* type = parse_primary_type();
  while (at(Token::OpenBracket) && !token_.after_newline) {
    advance();
    Node* index = at(Token::CloseBracket) ? nullptr : parse_type();
    expect(Token::CloseBracket);
    if (index) {
      type = make<IndexedAccessType>(Kind::IndexedAccessType, begin, type, index);
    } else {
      type = make<WrappedType>(Kind::ArrayType, begin, type);
    }
  }
  return type;
}

Node* Parser::parse_prefixed_type(TypePlace place) {
  using enum TypeOperatorKind;
  const NestingLevel level(type_depth_);
  if (level.too_deep()) return too_deep();
  auto* node = take<TypeOperator>(Kind::TypeOperator, at(Token::Keyof) ? KeyOf : at(Token::Unique) ? Unique : Readonly);
  node->type = parse_type_operator(place);
  if (node->op == Readonly && node->type->kind != Kind::ArrayType && node->type->kind != Kind::TupleType) {
    fail(Error::InvalidType, node->span, "Only an array or a tuple type can be 'readonly'.");
  }
  return finish(node);
}

Node* Parser::parse_infer(TypePlace place) {
  const uint32_t begin = token_.begin;
  advance();
  const Identifier* name = parse_identifier();
  // In `[infer A extends B ? C : D]`, `extends` starts a conditional type and not a constraint.
  Node* constraint = !at(Token::Extends) ? nullptr : attempt(Guess::InferConstraint, [&] {
    advance();
    Node* type = parse_type(TypePlace::AfterExtends);
    if (place != TypePlace::AfterExtends && at(Token::Question)) fail_unexpected();
    return type;
  });
  Node* parameter = make<TypeParameter>(Kind::TypeParameter, name->span.begin, name->name, constraint);
  return make<WrappedType>(Kind::InferType, begin, parameter);
}

Node* Parser::parse_primary_type() {
  const uint32_t begin = token_.begin;
  switch (token_.kind) {
    case Token::Identifier: return parse_type_reference(Kind::TypeReference);
    case Token::StringLiteral:
    case Token::NumericLiteral:
    case Token::BigIntLiteral:
    case Token::True:
    case Token::False: return make<LiteralType>(Kind::LiteralType, begin, parse_primary());
    case Token::Backtick: return make<LiteralType>(Kind::LiteralType, begin, parse_template(TemplateUse::Type));
    case Token::Minus: return parse_negative_type();
    case Token::OpenBrace: return at_mapped_type() ? parse_mapped_type() : parse_type_members();
    case Token::OpenBracket: return parse_tuple();
    case Token::Import: return parse_import_type();
    case Token::TypeOf: {
      advance();
      Node* name = at(Token::Import) ? parse_import_type() : parse_qualified_name();
      return make<TypeReference>(Kind::TypeQuery, begin, name, parse_trailing_type_arguments());
    }
    case Token::OpenParen: {
      advance();
      Node* type = parse_type();
      expect(Token::CloseParen);
      return make<WrappedType>(Kind::ParenthesizedType, begin, type);
    }
    default: break;
  }
  const auto keyword = keyword_for(token_.kind);
  if (keyword && (at(Token::This) || byte_after_token() != '.')) return take<KeywordType>(Kind::KeywordType, *keyword);
  return is_name(token_.kind) || at(Token::Enum) ? parse_type_reference(Kind::TypeReference) : unexpected();
}

Node* Parser::parse_negative_type() {
  const uint32_t begin = token_.begin;
  advance();
  Node* number = at(Token::NumericLiteral) || at(Token::BigIntLiteral) ? parse_primary() : unexpected();
  return make<LiteralType>(Kind::LiteralType, begin, make<Unary>(Kind::Unary, begin, Operator::Minus, true, number));
}

Node* Parser::parse_type_reference(Kind kind) {
  const uint32_t begin = token_.begin;
  Node* name = parse_qualified_name();
  return make<TypeReference>(kind, begin, name, parse_trailing_type_arguments());
}

Node* Parser::parse_qualified_name(bool allows_reserved) {
  const auto parse_part = [&] { return allows_reserved ? parse_word() : parse_identifier(); };
  Node* name = parse_part();
  while (eat(Token::Dot)) name = make<QualifiedName>(Kind::QualifiedName, name->span.begin, name, parse_part());
  return name;
}

Node* Parser::parse_import_type() {
  auto* type = take<ImportType>(Kind::ImportType);
  expect(Token::OpenParen);
  type->source = parse_string();
  if (eat(Token::Comma) && !at(Token::CloseParen)) {
    parse_assignment();  // The attributes.
    eat(Token::Comma);
  }
  expect(Token::CloseParen);
  if (eat(Token::Dot)) type->qualifier = parse_qualified_name();
  type->type_arguments = parse_trailing_type_arguments();
  return finish(type);
}

Node* Parser::parse_tuple() {
  const uint32_t begin = token_.begin;
  const Nodes elements = parse_bracketed(Token::OpenBracket, Token::CloseBracket, [&] {
    const uint32_t element_begin = token_.begin;
    if (!eat(Token::Ellipsis)) return parse_tuple_element();
    return static_cast<Node*>(make<WrappedType>(Kind::RestType, element_begin, parse_tuple_element()));
  });
  bool after_optional = false;
  for (const Node* element : elements) {
    if (is_optional_element(element)) {
      after_optional = true;
    } else if (after_optional && element->kind != Kind::RestType) {
      fail(Error::InvalidType, element->span, "A required element cannot follow an optional one.");
    }
  }
  return make<TypeList>(Kind::TupleType, begin, elements);
}

Node* Parser::parse_tuple_element() {
  const uint32_t begin = token_.begin;
  const bool has_label = is_word(token_.kind) && look_ahead([&] {
                           advance();
                           eat(Token::Question);
                           return at(Token::Colon);
                         });
  if (has_label) {
    Identifier* label = take_word();
    const bool optional = eat(Token::Question);
    advance();
    return make<NamedTupleMember>(Kind::NamedTupleMember, begin, optional, label, parse_type());
  }
  Node* type = parse_type();
  return eat(Token::Question) ? make<WrappedType>(Kind::OptionalType, begin, type) : type;
}

template <class ParseItem>
TypeList* Parser::parse_angle_list(Kind kind, ParseItem parse_item) {
  const uint32_t begin = token_.begin;
  auto* list = make<TypeList>(kind, begin, parse_bracketed(Token::Less, Token::Greater, parse_item));
  if (list->items.empty()) fail(Error::InvalidType, list->span, "These angle brackets cannot be empty.");
  return list;
}

TypeList* Parser::parse_type_arguments() {
  split_shift_left();
  return parse_angle_list(Kind::TypeArguments, [&] { return parse_type(); });
}

TypeList* Parser::parse_trailing_type_arguments() {
  return (at(Token::Less) || at(Token::ShiftLeft)) && !token_.after_newline ? parse_type_arguments() : nullptr;
}

/// Null if there are none.
TypeList* Parser::parse_type_parameters() {
  if (!at(Token::Less) || !dialect_.typescript) return nullptr;
  return parse_angle_list(Kind::TypeParameters, [&] { return parse_type_parameter(); });
}

Node* Parser::parse_type_parameter() {
  const uint32_t begin = token_.begin;
  const auto at_modifier = [&] {
    return at(Token::Const) || at(Token::In) || (at(Token::Out) && is_word(peek().kind));
  };
  for (Token previous = Token::End; !at(previous) && at_modifier(); advance()) previous = token_.kind;
  auto* parameter = make<TypeParameter>(Kind::TypeParameter, begin, parse_identifier()->name);
  if (eat(Token::Extends)) parameter->constraint = parse_type();
  if (eat(Token::Assign)) parameter->default_type = parse_type();
  return finish(parameter);
}

/// The types after `implements`, or after the `extends` of an interface.
Nodes Parser::parse_heritage() {
  const uint32_t first = stack_.size();
  do {
    const uint32_t begin = token_.begin;
    Node* name = parse_qualified_name();
    push(make<TypeReference>(Kind::HeritageType, begin, name, at(Token::Less) ? parse_type_arguments() : nullptr));
  } while (eat(Token::Comma) && !at(Token::OpenBrace));
  return commit(first);
}

}  // namespace vueloce::js
