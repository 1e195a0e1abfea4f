#include "types/references.h"

#include <algorithm>

#include "types/expressions.h"
#include "types/lookup.h"
#include "types/values.h"

namespace vueloce::types {
namespace {

using js::Kind;

/// An argument that depends on no type parameter is one type however often its reference is followed. Otherwise
/// `type C<T> = B<1> & B<2>; type B<T> = A<1> & A<2>` would double the work with each line.
Type* argument_of(Context& context, const js::Node* node, const Scope& scope) {
  const auto* literal = match<js::LiteralType>(node);
  const bool is_constant =
      node->kind == Kind::KeywordType || (literal && !match<js::TemplateLiteral>(literal->literal));
  const bool is_plain_name = !simple_name(node).empty() && type_arguments(node).empty();
  if (!scope.bindings || (!is_plain_name && !is_constant)) return type_of(context, node, scope);
  if (const Binding* binding = binding_of(node, scope)) return binding->type;
  Type*& shared = instance_for(context, {context.arena, {node}});
  if (!shared) shared = type_of(context, node, Scope{scope.names});
  return shared;
}

const js::TypeList* type_parameters_of(const js::Node* declaration) {
  if (const auto* alias = match<js::TypeAlias>(declaration)) return alias->type_parameters;
  if (const auto* interface = match<js::Interface>(declaration)) return interface->type_parameters;
  return match<js::Class>(declaration) ? as<js::Class>(declaration).type_parameters : nullptr;
}

Scope bind_arguments(Context& context, Scope scope, js::Nodes parameters, Types arguments) {
  for (size_t i = 0; i < parameters.size(); ++i) {
    const auto& parameter = as<js::TypeParameter>(parameters[i]);
    if (i >= arguments.size() && !parameter.default_type) continue;
    Type* argument = i < arguments.size() ? arguments[i] : type_of(context, parameter.default_type, scope);
    scope = with_binding(context, scope, parameter.name, argument, parameter.constraint);
  }
  return scope;
}

/// Vue knows of no globals but those in `globalTypeFiles`.
bool is_global_beyond_vue(Context& context, const Namespace* scope) {
  while (scope && scope != scope->module->globals) scope = scope->parent;
  return scope && std::ranges::count(context.global_type_modules(), scope->module) == 0;
}

/// `Size.Small`, where `Size` is an enum.
Type* enum_member(Context& context, const Type& reference, const js::QualifiedName& name) {
  if (!context.go_beyond_vue()) return nullptr;
  const Found found = find_declaration(context, *reference.scope.names, name.left, Meaning::Type);
  if (!found.declaration || found.declaration->parts[0].node->kind != Kind::Enum) return nullptr;
  return type_of_property(context, *type_of_declared_value(context, *found.declaration), name.right->name);
}

}  // namespace

Type* type_of(Context& context, const js::Node* node, const Scope& scope) {
  const Binding* binding = binding_of(node, scope);
  return binding && !is_ignored(node, scope) ? binding->type : context.arena.make<Type>(node, scope);
}

Type* type_of(Context& context, const Value* value) {
  if (!value) return nullptr;
  Type* type = context.arena.make<Type>();
  type->scope.beyond_vue = true;
  type->value = {value, value};
  return type;
}

Type* type_or_any(Context& context, const js::Node* node, const Scope& scope) {
  return node ? type_of(context, node, scope) : type_of(context, simple(Form::Any));
}

Type* combine(Context& context, Kind kind, Types operands) {
  static constexpr js::Node kUnion{Kind::UnionType};
  static constexpr js::Node kIntersection{Kind::IntersectionType};
  if (operands.size() == 1) return operands[0];
  return context.arena.make<Type>(kind == Kind::UnionType ? &kUnion : &kIntersection, Scope{}, nullptr, operands);
}

Types operands_of(Context& context, const Type& union_or_intersection) {
  if (!union_or_intersection.scope.names) return union_or_intersection.operands;
  const js::Nodes items = as<js::TypeList>(union_or_intersection.node).items;
  const Types operands(context.arena.make_array<Type*>(items.size()));
  for (size_t i = 0; i < items.size(); ++i) operands[i] = part_of(context, union_or_intersection, items[i]);
  return operands;
}

Scope with_binding(Context& context, Scope scope, string_view name, Type* type, const js::Node* constraint) {
  scope.bindings = context.arena.make<Binding>(name, type, constraint, scope.bindings);
  return scope;
}

const Binding* binding_of(const js::Node* node, const Scope& scope) {
  const string_view name = scope.bindings ? simple_name(node) : "";
  return name.empty() ? nullptr : scope.find(name);
}

bool is_ignored(const js::Node* node, const Scope& scope) {
  return scope.names && std::ranges::binary_search(scope.names->module->ignored, node->span.begin);
}

string_view simple_name(const js::Node* node) {
  const auto* reference = match<js::TypeReference>(node);
  const auto* name = reference && node->kind != Kind::TypeQuery ? match<js::Identifier>(reference->name) : nullptr;
  return name ? name->name : "";
}

js::Nodes type_arguments(const js::Node* reference) {
  const js::TypeList* list = nullptr;
  if (const auto* named = match<js::TypeReference>(reference)) list = named->type_arguments;
  if (const auto* imported = match<js::ImportType>(reference)) list = imported->type_arguments;
  return list ? list->items : js::Nodes();
}

Target follow(Context& context, const Type& reference) {
  const Namespace& scope = *reference.scope.names;
  if (const Binding* binding = binding_of(reference.node, reference.scope)) return {binding->type};
  const auto* named = match<js::TypeReference>(reference.node);
  if (reference.node->kind == Kind::TypeQuery) return {type_of_name(context, named->name, scope)};

  const Found found = named ? find_declaration(context, scope, named->name, Meaning::Type)
                            : Found{find_imported(context, scope, as<js::ImportType>(reference.node), Meaning::Type)};
  if (found.is_built_in) return {.built_in = simple_name(named)};
  if (found.declaration) {
    const auto* alias = match<js::TypeAlias>(found.declaration->parts[0].node);
    return {.type = instantiate(context, *found.declaration, reference),
            .is_generic_alias = alias && alias->type_parameters};
  }
  const auto* qualified = named ? match<js::QualifiedName>(named->name) : nullptr;
  const Problem as_namespace = context.failure();
  if (Type* member = qualified ? enum_member(context, reference, *qualified) : nullptr) return {member};
  context.restore_failure(as_namespace);
  return {};
}

Type*& instance_for(Context& context, const List<const void*>& identity) {
  const string_view bytes(reinterpret_cast<const char*>(identity.data()), identity.size() * sizeof(void*));
  return context.instances.at(context.arena, bytes);
}

Type* instantiate(Context& context, const Declaration& declaration, const Type& reference) {
  const auto [node, names] = declaration.parts[0];
  const js::TypeList* parameters = type_parameters_of(node);
  Scope scope{.names = names,
              .beyond_vue = (parameters && reference.scope.beyond_vue) || is_global_beyond_vue(context, names)};
  List<const void*> identity(context.arena, {node, scope.beyond_vue ? node : nullptr});
  Types arguments;
  for (const js::Node* argument : parameters ? type_arguments(reference.node) : js::Nodes()) {
    arguments.push(context.arena, argument_of(context, argument, reference.scope));
    identity.push(context.arena, arguments.back());
  }
  Type*& instance = instance_for(context, identity);
  if (instance) return instance;
  if (parameters) scope = bind_arguments(context, scope, parameters->items, arguments);
  const auto* alias = match<js::TypeAlias>(node);
  return instance = alias ? type_of(context, alias->type, scope) : context.arena.make<Type>(node, scope, &declaration);
}

Type* required_argument(Context& context, const Type& reference, size_t index) {
  const js::Nodes arguments = type_arguments(reference.node);
  if (index < arguments.size()) return part_of(context, reference, arguments[index]);
  return context.fail(Error::UnknownMembers, context.excerpt(reference), " lacks a type argument");
}

}  // namespace vueloce::types
