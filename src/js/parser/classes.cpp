// Classes, with their decorators and modifiers.
#include "js/literals.h"
#include "js/parser/parser.h"

namespace vueloce::js {
namespace {

constexpr Context kInsideInitializer = kAllowsSuperProperty | kAllowsNewTarget | kInClassInitializer;

struct ModifierRule {
  ModifierSet modifier;
  ModifierSet cannot_follow;
};

constexpr ModifierRule rule_for(Token token) {
  switch (token) {
    case Token::Public:
    case Token::Protected:
    case Token::Private: return {kAccessibility, kStatic | kOverride | kReadonly};
    case Token::Static: return {kStatic, kOverride | kReadonly | kAbstract};
    case Token::Abstract: return {kAbstract, kOverride | kStatic};
    case Token::Override: return {kOverride, kReadonly | kDeclare};
    case Token::Declare: return {kDeclare, kOverride};
    case Token::Readonly: return {kReadonly, 0};
    default: return {};
  }
}

bool is_named(Arena& arena, const ClassMember& member, string_view name) {
  return !member.computed && static_key(arena, member.key, false) == name;
}

}  // namespace

Nodes Parser::parse_decorators() {
  const uint32_t first = stack_.size();
  while (at(Token::At)) {
    if (!dialect_.typescript && !dialect_.decorators) {
      fail(Error::UnexpectedToken, token_span(), "Decorators need lang=\"ts\" or a decorators plugin.");
    }
    auto* decorator = take<Operand>(Kind::Decorator);
    decorator->argument = parse_left_side();
    push(finish(decorator));
  }
  return commit(first);
}

Node* Parser::parse_decorated_statement() {
  const Nodes decorators = parse_decorators();
  return at(Token::Export) ? parse_export(decorators) : parse_class(Kind::ClassDeclaration, decorators);
}

bool Parser::at_abstract_class() {
  return dialect_.typescript && at(Token::Abstract) && peek_on_line() == Token::Class;
}

Class* Parser::parse_class(Kind kind, Nodes decorators, bool needs_name) {
  auto* node = make<Class>(kind, decorators.empty() ? token_.begin : decorators[0]->span.begin);
  const Override context(context_, context_ | kStrict);
  node->decorators = decorators;
  node->is_abstract = at_abstract_class() && eat(Token::Abstract);
  expect(Token::Class);
  if (needs_name || (is_name(token_.kind) && !(dialect_.typescript && at(Token::Implements)))) {
    if (!is_name(token_.kind)) fail_unexpected();
    node->id = parse_identifier();
    check_assignable(*node->id);
    if (kind == Kind::ClassDeclaration) declare(node->id, has(kAmbient) ? kMergeable : kClass);
  }
  parse_class_heritage(node);
  ClassBody body{*node};
  const uint32_t first_private_use = private_uses_.size();
  const uint32_t first = stack_.size();
  expect(Token::OpenBrace);
  while (!at(Token::CloseBrace) && !at(Token::End)) {
    if (!eat(Token::Semicolon)) push(parse_class_member(body));
  }
  expect(Token::CloseBrace);
  node->members = commit(first);
  resolve_private_uses(body, first_private_use);
  return finish(node);
}

void Parser::parse_class_heritage(Class* node) {
  node->type_parameters = parse_type_parameters();
  if (eat(Token::Extends)) {
    node->super_class = parse_left_side();
    node->super_type_arguments = detach_type_arguments(node->super_class);
    if (dialect_.typescript && (at(Token::Less) || at(Token::ShiftLeft))) {
      node->super_type_arguments = parse_type_arguments();
    }
  }
  if (dialect_.typescript && eat(Token::Implements)) node->implements = parse_heritage();
}

Node* Parser::parse_class_member(ClassBody& body) {
  auto* member = make<ClassMember>(Kind::ClassMember, token_.begin);
  member->decorators = parse_decorators();
  const bool is_block = at(Token::Static) && peek().kind == Token::OpenBrace;
  if (is_block && member->decorators.empty()) {
    parse_static_block(member);
    return finish(member);
  }
  member->modifiers = parse_modifiers(kStatic | kAccessibility | kReadonly | kAbstract | kOverride | kDeclare);
  if (dialect_.typescript && at_index_signature()) {
    const Modifiers modifiers = member->modifiers;
    if (modifiers.has_accessibility || modifiers.is_abstract || modifiers.is_override || modifiers.is_declare) {
      fail(Error::InvalidModifier, Span::at(member->span.begin), "An index signature can only be static or readonly.");
    }
    return parse_index_signature(member->span.begin);
  }
  const bool is_accessor = at(Token::Accessor) && eat_modifier();
  const MemberHead head = parse_member_head();
  member->computed = head.computed;
  member->key = head.key;
  member->optional = dialect_.typescript && eat(Token::Question);
  if (!is_accessor && (head.role != MemberRole::Value || at(Token::OpenParen) || at(Token::Less))) {
    parse_class_method(member, head, body);
  } else {
    member->role = is_accessor ? MemberRole::Accessor : MemberRole::Value;
    parse_class_field(member);
  }
  check_class_member(*member, body);
  if (member->key->kind == Kind::PrivateName) declare_private(*member, body);
  return finish(member);
}

void Parser::parse_static_block(ClassMember* member) {
  const Override context(context_, (context_ & kKeptInFunctions) | kInsideInitializer | kInStaticBlock);
  const Override labels(labels_, nullptr);
  const Scope scope(scope_, Scope::Type::Function);
  advance();
  member->role = MemberRole::StaticBlock;
  member->modifiers.is_static = true;
  member->value = parse_block_in_scope();
}

void Parser::parse_class_method(ClassMember* member, MemberHead head, ClassBody& body) {
  const Span span{member->span.begin, head.key->span.end};
  const bool is_constructor = !member->modifiers.is_static && is_named(arena_, *member, "constructor");
  if (is_constructor && (head.role != MemberRole::Value || !member->decorators.empty())) {
    fail(Error::InvalidMember, head.key->span, "A constructor must be a plain method.");
  } else if (is_constructor && !dialect_.typescript && std::exchange(body.has_constructor, true)) {
    fail(Error::Redeclaration, head.key->span, "This class already has a constructor.");
  } else if (is_constructor && at(Token::Less)) {
    fail(Error::InvalidMember, token_span(), "A constructor cannot have type parameters.");
  } else if (member->modifiers.is_readonly || member->modifiers.is_declare) {
    fail(Error::InvalidModifier, span, "A method cannot be 'readonly' or 'declare'.");
  }
  if (head.role == MemberRole::Value) head.role = is_constructor ? MemberRole::Constructor : MemberRole::Method;
  const bool may_call_super = is_constructor && body.node.super_class;
  Function* method = parse_method(head, kAllowsSuperProperty | (may_call_super ? kAllowsSuperCall : 0), true);
  check_accessor(head.role, method->signature, span);
  if (member->modifiers.is_abstract && method->body) {
    fail(Error::InvalidMember, span, "An abstract method cannot have a body.");
  }
  member->role = head.role;
  member->value = method;
}

void Parser::parse_class_field(ClassMember* member) {
  if (is_named(arena_, *member, "constructor")) {
    fail(Error::InvalidMember, member->key->span, "A field cannot be named 'constructor'.");
  }
  if (dialect_.typescript && !member->optional && !token_.after_newline) eat(Token::Bang);
  member->type = parse_annotation();
  if (at(Token::Assign)) {
    const Modifiers modifiers = member->modifiers;
    const bool is_constant = modifiers.is_readonly && !member->type;
    if (modifiers.is_abstract || ((modifiers.is_declare || has(kAmbient)) && !is_constant)) {
      fail(Error::InvalidMember, token_span(), "A field that is abstract or only declared cannot have a value.");
    }
    const Override context(context_, (context_ & kKeptInFunctions) | kInsideInitializer);
    advance();
    member->value = parse_assignment();
  }
  end_statement();
}

void Parser::check_class_member(const ClassMember& member, const ClassBody& body) {
  const Modifiers modifiers = member.modifiers;
  const Span span{member.span.begin, member.key->span.end};
  if (modifiers.is_static && is_named(arena_, member, "prototype")) {
    fail(Error::InvalidMember, member.key->span, "A static member cannot be named 'prototype'.");
  } else if (modifiers.is_abstract && !body.node.is_abstract) {
    fail(Error::InvalidModifier, span, "Only an abstract class can have abstract members.");
  } else if (modifiers.is_override && (!body.node.super_class || member.role == MemberRole::Constructor)) {
    fail(Error::InvalidModifier, span, "There is nothing for this member to override.");
  } else if (member.key->kind == Kind::PrivateName && (modifiers.is_abstract || modifiers.has_accessibility)) {
    fail(Error::InvalidModifier, span, "A member named with '#' cannot be abstract, public, protected or private.");
  }
}

Modifiers Parser::parse_modifiers(ModifierSet allowed) {
  ModifierSet seen = 0;
  for (;;) {
    const ModifierRule rule = rule_for(token_.kind);
    const Span span = token_span();
    if (!rule.modifier || (!dialect_.typescript && (rule.modifier != kStatic || seen)) || !eat_modifier()) break;
    if (!(rule.modifier & allowed)) {
      fail(Error::InvalidModifier, span, "'{}' cannot be used here.");
    } else if (seen & (rule.modifier | rule.cannot_follow)) {
      fail(Error::InvalidModifier, span, "'{}' cannot come after the modifiers before it.");
    }
    seen |= rule.modifier;
  }
  const auto is = [&](ModifierSet modifier) { return (seen & modifier) != 0; };
  return {is(kAccessibility), is(kStatic), is(kReadonly), is(kAbstract), is(kOverride), is(kDeclare)};
}

/// Consumes a word such as `static` or `async`, unless it is itself the name of the member.
bool Parser::eat_modifier() {
  const Checkpoint saved = checkpoint();
  const bool may_end_line = at(Token::Static);
  advance();
  const bool precedes_name = starts_key(token_.kind) || at(Token::Star) || at(Token::OpenBrace) || at(Token::Ellipsis);
  if (precedes_name && (may_end_line || !token_.after_newline)) return true;
  rewind(saved);
  return false;
}

}  // namespace vueloce::js
