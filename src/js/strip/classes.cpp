// Classes, with their modifiers and parameter properties.
#include "js/scope.h"
#include "js/strip/stripper.h"

namespace vueloce::js {
namespace {

/// The statement that calls `super`, or null.
const Node* find_super_call(Arena& arena, Node* body) {
  const Node* found = nullptr;
  Walker(arena).walk(body, [&](Node* node) {
    if (found) return false;
    const auto* call = node->kind == Kind::ExpressionStatement ? match<Call>(as<Operand>(node).argument) : nullptr;
    if (call && call->callee->kind == Kind::Super) found = node;
    return node->kind == Kind::Block || node->kind == Kind::Try;
  });
  return found;
}

}  // namespace

void Stripper::strip_class(Class& node) {
  scopes_.enter(&node);
  if (!node.decorators.empty()) return;
  if (node.is_abstract) erase({node.span.begin, next_token(end_of_word(node.span.begin))});
  erase(node.type_parameters);
  erase(node.super_type_arguments);
  if (!node.implements.empty()) {
    uint32_t read_to = end_of_word(node.is_abstract ? next_token(end_of_word(node.span.begin)) : node.span.begin);
    if (node.id) read_to = node.id->span.end;
    if (node.type_parameters) read_to = node.type_parameters->span.end;
    if (node.super_class) read_to = end_of_brackets(node.super_class);
    if (node.super_type_arguments) read_to = node.super_type_arguments->span.end;
    erase({read_to, end_before_mark(node.implements.back()->span.end, '{')});
  }
  for (const Node* item : node.members) {
    const auto* member = match<ClassMember>(item);
    if (member && member->role == MemberRole::Constructor && as<Function>(member->value).body) {
      compile_parameter_properties(node, as<Function>(member->value));
    }
  }
}

/// Says whether the member stays.
bool Stripper::strip_member(const ClassMember& member) {
  if (member.role == MemberRole::StaticBlock) return true;
  if (!member.decorators.empty() || member.role == MemberRole::Accessor) result_.needs_typescript = true;
  const bool is_overload = member.value && member.value->kind == Kind::DeclareFunction;
  if (is_overload || member.modifiers.is_abstract || member.modifiers.is_declare) {
    erase({member.span.begin, end_of_spaces(member.span.end)});
    return false;
  }
  strip_modifiers(member.span.begin, member.key->span.begin);
  const uint32_t key_end = member.key->span.end;
  strip_after_name(member.computed ? find_mark(key_end, ']') + 1 : key_end, member.type, member.span.end);
  // What is erased may have been all that ended a field: `get: T` before a method, or `a = b` before `private [c]`.
  if (member.role == MemberRole::Value && source_[member.span.end - 1] != ';') insert(member.span.end, ';');
  return true;
}

void Stripper::strip_modifiers(uint32_t begin, uint32_t end) {
  while (begin < end && is_letter(source_[begin])) {
    const Span word{begin, end_of_word(begin)};
    begin = next_token(word.end);
    if (is_one_of(word.in(source_), "public", "protected", "private", "readonly", "override"))
      erase({word.begin, begin});
  }
}

/// `constructor(private a)` declares a field, and sets it as soon as there is a `this`.
void Stripper::compile_parameter_properties(const Class& node, const Function& constructor) {
  Buffer assignments(arena_);
  for (const Node* item : constructor.signature.parameters) {
    const auto& parameter = as<Parameter>(item);
    const auto* id = match<Identifier>(parameter.pattern);
    if (!id || !is_parameter_property(parameter)) continue;
    insert(node.members[0]->span.begin, id->name, "; ");
    assignments.append(" this.", id->name, " = ", id->name, ';');
  }
  if (assignments.empty()) return;
  if (const Node* call = find_super_call(arena_, constructor.body)) {
    insert(call->span.end, source_[call->span.end - 1] == ';' ? "" : ";", assignments.view());
  } else {
    insert(constructor.body->span.begin + 1, assignments.view());
  }
}

}  // namespace vueloce::js
