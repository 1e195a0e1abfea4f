// Keeps track of declared names, to refuse redeclarations and the use of what is never declared.
#include "js/parser/parser.h"

namespace vueloce::js {
namespace {

constexpr Binding kAnyEnum = kEnum | kConstEnum;
constexpr Binding kBlockScoped = kLexical | kClass | kAnyEnum;
constexpr Binding kAnyValue = kBlockScoped | kVar | kSloppyFunction | kParameter | kCatchName;

/// The earlier declarations of a name, in one scope, that rule out `binding`.
constexpr Binding conflicts_of(Binding binding, Scope::Type scope) {
  const bool functions_are_vars = scope == Scope::Type::Function;
  switch (binding) {
    case kLexical: return kAnyValue;
    case kParameter: return kParameter;
    case kTypeScriptImport: return kTypeScriptImport;
    case kVar: return kBlockScoped | (functions_are_vars ? 0 : kSloppyFunction);
    case kSloppyFunction: return kBlockScoped | kCatchName | (functions_are_vars ? 0 : kVar);
    case kClass: return kAnyValue | kTypeAlias;
    case kInterface: return kTypeAlias | kAnyEnum;
    case kTypeAlias: return kTypeAlias | kInterface | kClass | kAnyEnum;
    case kEnum:
    case kConstEnum: return (kAnyValue | kTypeAlias | kInterface) & ~binding;
    default: return 0;
  }
}

bool is_accessor_pair(const ClassMember& a, const ClassMember& b) {
  const auto is_accessor = [](MemberRole role) { return role == MemberRole::Getter || role == MemberRole::Setter; };
  return is_accessor(a.role) && is_accessor(b.role) && a.role != b.role &&
         a.modifiers.is_static == b.modifiers.is_static;
}

}  // namespace

void Parser::declare(const Identifier* id, Binding binding) {
  check_assignable(*id);
  // A `var` is declared in every block up to its function.
  for (Scope* scope = scope_;; scope = scope->outer) {
    Binding& earlier = scope->names.at(arena_, id->name);
    if (earlier && (earlier & conflicts_of(binding, scope->type))) {
      fail(Error::Redeclaration, id->span, "'{}' is already declared.");
    }
    earlier |= binding;
    if (binding != kVar || scope->type != Scope::Type::Block) return;
  }
}

void Parser::declare_pattern(const Node* pattern, Binding binding) {
  if (const auto* id = match<Identifier>(pattern)) return declare(id, binding);
  if (const auto* property = match<Property>(pattern)) return declare_pattern(property->value, binding);
  if (const auto* with_default = match<Binary>(pattern)) return declare_pattern(with_default->left, binding);
  if (const auto* rest = match<Spread>(pattern)) return declare_pattern(rest->argument, binding);
  if (const auto* object = match<Object>(pattern)) {
    for (const Node* part : object->properties) declare_pattern(part, binding);
  } else if (const auto* array = match<Array>(pattern)) {
    for (const Node* part : array->elements) declare_pattern(part, binding);
  }
}

void Parser::declare_function(const Function& function) {
  if (!function.body) return declare(function.id, kMergeable);
  if (!has(kStrict) && !function.is_async && !function.is_generator) return declare(function.id, kSloppyFunction);
  declare(function.id, scope_->type == Scope::Type::Function ? kVar : kLexical);
}

void Parser::declare_private(const ClassMember& member, ClassBody& body) {
  const string_view name = as<Literal>(member.key).raw;
  if (name == "#constructor") return fail(Error::InvalidMember, member.key->span, "A member cannot be named '{}'.");
  const auto* method = match<Function>(member.value);
  const bool is_overload = method && !method->body;
  if (is_overload && !has(kAmbient)) return;
  if (body.private_members.add(arena_, name, &member)) return;
  const ClassMember* earlier = std::exchange(*body.private_members.find(name), nullptr);
  if (!is_overload && (!earlier || !is_accessor_pair(*earlier, member))) {
    fail(Error::Redeclaration, member.key->span, "'{}' is already declared.");
  }
}

/// A private name may be declared further down, or in any enclosing class.
Literal* Parser::parse_private_use() {
  Literal* name = take_literal(Kind::PrivateName);
  private_uses_.push(arena_, name);
  return name;
}

void Parser::resolve_private_uses(const ClassBody& body, uint32_t first_use) {
  uint32_t kept = first_use;
  for (const Literal* use : private_uses_.from(first_use)) {
    if (!body.private_members.contains(use->raw)) private_uses_[kept++] = use;
  }
  private_uses_.truncate(kept);
}

void Parser::add_export(string_view name, Span span) {
  // TypeScript exports one name many times, for overloads and for a type beside a value.
  if (dialect_.typescript || failed_ || exports_->names.add(arena_, name)) return;
  fail(Error::Redeclaration, span, "This name is already exported.");
}

void Parser::use_in_export(const Identifier* id) {
  if (failed_) return;
  for (const Scope* scope = scope_; scope; scope = scope->outer) {
    if (scope->names.contains(id->name)) return;
  }
  exports_->locals.push(arena_, id);
}

/// What can only be judged once everything has been read.
void Parser::check_at_end() {
  if (!at(Token::End)) fail_unexpected();
  if (ends_in_line_comment_ && !exports_ && !dialect_.json) {
    fail(Error::Unterminated, Span::at(range_.end), "A // comment cannot end an expression. Use /* */.");
  }
  for (const Doubt& doubt : doubts_) {
    if (doubt.literal->kind == doubt.invalid_as) fail(Error::InvalidTarget, doubt.span, doubt.message);
  }
  for (const Literal* use : private_uses_) fail(Error::UndeclaredName, use->span, "No enclosing class declares '{}'.");
  if (!exports_) return;
  for (const Identifier* id : exports_->locals) {
    if (!scope_->names.contains(id->name)) fail(Error::UndeclaredName, id->span, "'{}' is exported but not declared.");
  }
}

}  // namespace vueloce::js
