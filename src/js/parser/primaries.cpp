// Names, literals and the other expressions that need no operator.
#include "js/parser/parser.h"

namespace vueloce::js {
namespace {

bool sets_prototype(const Property& property) {
  constexpr string_view kName = "__proto__";
  if (property.role != MemberRole::Value || property.computed || property.shorthand) return false;
  if (const auto* id = match<Identifier>(property.key)) return id->name == kName;
  const string_view raw = as<Literal>(property.key).raw;
  return raw.size() == kName.size() + 2 && raw.substr(1, kName.size()) == kName;
}

}  // namespace

Node* Parser::parse_primary() {
  switch (token_.kind) {
    case Token::StringLiteral: return take_literal(Kind::StringLiteral);
    case Token::NumericLiteral: return take_literal(Kind::NumericLiteral);
    case Token::BigIntLiteral: return take_literal(Kind::BigIntLiteral);
    case Token::True:
    case Token::False: return take<BooleanLiteral>(Kind::BooleanLiteral, at(Token::True));
    case Token::Null: return take_keyword(Kind::NullLiteral);
    case Token::This: return take_keyword(Kind::This);
    case Token::OpenParen: return parse_parenthesized();
    case Token::OpenBracket: return parse_array();
    case Token::OpenBrace: return parse_object();
    case Token::Backtick: return parse_template(TemplateUse::Plain);
    case Token::Function: return parse_function(Kind::FunctionExpression, false);
    case Token::Async:
      if (at_async_function()) return parse_function(Kind::FunctionExpression, false);
      return take_word();
    case Token::At:
    case Token::Class: return parse_class(Kind::ClassExpression, parse_decorators(), false);
    case Token::New: return parse_new();
    case Token::Super: return parse_super();
    case Token::Import: return parse_import_expression();
    case Token::Less: return dialect_.jsx ? parse_jsx() : unexpected();
    case Token::Slash:
    case Token::CompoundAssign:
      if (token_.op != Operator::Divide) return unexpected();
      extend_regexp();
      return take_literal(Kind::RegExpLiteral);
    default: return is_name(token_.kind) ? parse_identifier() : unexpected();
  }
}

/// What may follow `extends` or `@`.
Node* Parser::parse_left_side() {
  const NestingLevel level(expression_depth_);
  const uint32_t begin = token_.begin;
  return level.too_deep() ? too_deep() : parse_chain(begin, parse_primary());
}

Node* Parser::parse_parenthesized() {
  advance();
  Node* expression = parse_sequence();
  expect(Token::CloseParen);
  expression->parenthesized = true;
  return expression;
}

Node* Parser::parse_new() {
  const uint32_t begin = token_.begin;
  advance();
  if (at(Token::Dot)) return parse_meta_property(begin, "target", has(kAllowsNewTarget));
  const uint32_t callee_begin = token_.begin;
  Node* callee = nullptr;
  {
    const NestingLevel level(expression_depth_);
    callee = level.too_deep() ? too_deep() : parse_chain(callee_begin, parse_primary(), false);
  }
  if (callee->kind == Kind::ImportCallee || callee->kind == Kind::Super) {
    fail(Error::Misplaced, callee->span, "'{}' cannot be called with 'new'.");
  }
  TypeList* type_arguments = detach_type_arguments(callee);
  const Nodes arguments = at(Token::OpenParen) ? parse_arguments() : Nodes();
  return make<Call>(Kind::New, begin, false, callee, type_arguments, arguments);
}

/// In `new A<T>` and `extends A<T>`, the type arguments do not belong to `A`.
TypeList* Parser::detach_type_arguments(Node*& expression) {
  if (expression->kind != Kind::Instantiation || expression->parenthesized) return nullptr;
  const auto& instantiation = as<TypedExpression>(expression);
  expression = instantiation.expression;
  return &as<TypeList>(instantiation.type);
}

Node* Parser::parse_super() {
  Node* node = take_keyword(Kind::Super);
  if (at(Token::OpenParen)) {
    if (!has(kAllowsSuperCall)) fail(Error::Misplaced, node->span, "Only a subclass's constructor can call 'super'.");
  } else if (!has(kAllowsSuperProperty) || (!at(Token::Dot) && !at(Token::OpenBracket))) {
    fail(Error::Misplaced, node->span, "'super' can only be called or have a property read, and only in a method.");
  }
  return node;
}

Node* Parser::parse_import_expression() {
  Node* callee = take_keyword(Kind::ImportCallee);
  if (at(Token::Dot)) return parse_meta_property(callee->span.begin, "meta", is_module_);
  if (!at(Token::OpenParen)) fail(Error::Misplaced, callee->span, "Here, 'import' must be import() or import.meta.");
  return callee;
}

Node* Parser::parse_meta_property(uint32_t begin, string_view property, bool is_allowed) {
  advance();
  if (text_of(token_span()) != property) return unexpected();
  const Span span{begin, token_.end};
  if (!is_allowed) fail(Error::Misplaced, span, "'{}' cannot be used here.");
  advance();
  return make<Literal>(Kind::MetaProperty, begin, text_of(span));
}

TemplateLiteral* Parser::parse_template(TemplateUse use) {
  const uint32_t begin = token_.begin;
  const uint32_t first = stack_.size();
  List<string_view> quasis;
  for (;;) {
    quasis.push(arena_, extend_template(use == TemplateUse::Tagged));
    if (!eat(Token::OpenBrace)) break;
    push(use == TemplateUse::Type ? parse_type() : parse_sequence());
    if (!at(Token::CloseBrace)) fail_expecting(Token::CloseBrace);
  }
  advance();
  return make<TemplateLiteral>(Kind::TemplateLiteral, begin, quasis.from(0), commit(first));
}

Node* Parser::parse_array() {
  auto* array = make<Array>(Kind::ArrayExpression, token_.begin);
  array->elements = parse_bracketed(Token::OpenBracket, Token::CloseBracket, [&]() -> Node* {
    if (at(Token::Comma)) return nullptr;
    return at(Token::Ellipsis) ? parse_literal_spread(array, Kind::ArrayPattern) : parse_assignment();
  });
  return finish(array);
}

Node* Parser::parse_literal_spread(Node* literal, Kind pattern) {
  Node* spread = parse_spread();
  if (at(Token::Comma)) doubts_.push(arena_, {literal, pattern, token_span(), "Nothing may follow a rest element."});
  return spread;
}

Node* Parser::parse_object() {
  auto* object = make<Object>(Kind::ObjectExpression, token_.begin);
  bool has_prototype = false;
  object->properties = parse_bracketed(Token::OpenBrace, Token::CloseBrace, [&] {
    if (at(Token::Ellipsis)) return parse_literal_spread(object, Kind::ObjectPattern);
    Node* node = parse_property(object);
    const auto& property = as<Property>(node);
    if (sets_prototype(property) && std::exchange(has_prototype, true)) {
      doubts_.push(arena_, {object, Kind::ObjectExpression, property.key->span, "An object can set {} only once."});
    }
    return node;
  });
  return finish(object);
}

inline Node* Parser::parse_property(Object* object) {
  const uint32_t begin = token_.begin;
  const Token first = token_.kind;
  MemberHead head = first == Token::Identifier ? MemberHead{.key = take_word()} : parse_member_head();
  if (head.key->kind == Kind::PrivateName) fail(Error::Misplaced, head.key->span, "Only a class can declare '{}'.");
  if (head.role == MemberRole::Value && eat(Token::Colon)) {
    return make<Property>(Kind::Property, begin, head.role, head.computed, false, head.key, parse_assignment());
  }
  if (head.role == MemberRole::Value && !at(Token::OpenParen) && !(at(Token::Less) && dialect_.typescript)) {
    return parse_shorthand(object, first, head.key);
  }
  if (head.role == MemberRole::Value) head.role = MemberRole::Method;
  Function* method = parse_method(head, kAllowsSuperProperty, false);
  check_accessor(head.role, method->signature, {begin, head.key->span.end});
  return make<Property>(Kind::Property, begin, head.role, head.computed, false, head.key, method);
}

/// `{ a }` or `{ a = 1 }`, after the key. `object` is null in a pattern.
Node* Parser::parse_shorthand(Object* object, Token word, Node* key) {
  const uint32_t begin = key->span.begin;
  Node* value = is_word(word) && !failed_ ? arena_.make<Identifier>(as<Identifier>(key)) : unexpected();
  if (!is_plain_name(word)) check_name(word, key->span);
  if (object && at(Token::Assign)) {
    doubts_.push(arena_, {object, Kind::ObjectExpression, token_span(), "Use ':' to give a property its value."});
  }
  return make<Property>(Kind::Property, begin, MemberRole::Value, false, true, key, parse_default(begin, value));
}

/// `async *name`, `get name`, `[name]` and so on. The role is `Value` where only what follows can tell.
MemberHead Parser::parse_member_head() {
  MemberHead head{};
  if (at(Token::Get) || at(Token::Set)) {
    const MemberRole role = at(Token::Get) ? MemberRole::Getter : MemberRole::Setter;
    if (starts_key(peek().kind)) {
      advance();
      head.role = role;
    }
  } else {
    head.is_async = at(Token::Async) && eat_modifier();
    head.is_generator = eat(Token::Star);
    if (head.is_async || head.is_generator) head.role = MemberRole::Method;
  }
  head.computed = at(Token::OpenBracket);
  head.key = parse_key(true);
  return head;
}

Node* Parser::parse_key(bool allows_private) {
  if (is_word(token_.kind)) return take_word();
  if (at(Token::PrivateName)) return allows_private ? take_literal(Kind::PrivateName) : unexpected();
  if (!starts_key(token_.kind)) return unexpected();
  if (!eat(Token::OpenBracket)) return parse_primary();
  Node* key = parse_assignment();
  expect(Token::CloseBracket);
  return key;
}

Literal* Parser::parse_string() {
  if (!at(Token::StringLiteral)) fail_unexpected();
  return take_literal(Kind::StringLiteral);
}

/// A name that may be a reserved word.
Identifier* Parser::parse_word() {
  if (!is_word(token_.kind)) fail_unexpected();
  return take_word();
}

Node* Parser::parse_word_or_string() {
  if (at(Token::StringLiteral)) return parse_string();
  return parse_word();
}

/// Fails unless `word` can name a variable here.
void Parser::check_name(Token word, Span span) {
  if (!is_word(word)) return fail_unexpected();
  if (is_plain_name(word) || has(kAmbient)) return;
  if (word == Token::Arguments) {
    if (has(kInClassInitializer)) fail(Error::Misplaced, span, "The initializer of a class cannot use 'arguments'.");
  } else if (word == Token::Await) {
    if (is_module_ || has(kAllowsAwait | kInStaticBlock)) {
      fail(Error::ReservedWord, span, "'await' is reserved: it is no name, and in a function it needs 'async'.");
    }
  } else if (!is_name(word) || has(kStrict) || (word == Token::Yield && has(kAllowsYield))) {
    fail(Error::ReservedWord, span, "'{}' is a reserved word, and cannot be a name.");
  }
}

}  // namespace vueloce::js
