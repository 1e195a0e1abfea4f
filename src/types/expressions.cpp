#include "types/expressions.h"

#include "js/literals.h"
#include "types/evaluate.h"
#include "types/indexed_access.h"
#include "types/lookup.h"
#include "types/members.h"
#include "types/references.h"
#include "types/signatures.h"
#include "types/values.h"

namespace vueloce::types {
namespace {

using js::Kind;

/// The parts of `a.b`, whether it is written in a type or in an expression.
struct Dotted {
  const js::Node* left = nullptr;
  string_view name;
};

Dotted split_at_dot(const js::Node* node) {
  if (const auto* qualified = match<js::QualifiedName>(node)) return {qualified->left, qualified->right->name};
  const auto* member = match<js::Member>(node);
  const auto* property = member && !member->computed ? match<js::Identifier>(member->property) : nullptr;
  return property ? Dotted{member->object, property->name} : Dotted{};
}

bool is_named(const js::Node* node, string_view name) {
  return match<js::Identifier>(node) && as<js::Identifier>(node).name == name;
}

Type* inner_expression(Context& context, const Type& outer, const js::Node* node) {
  const bool is_deep = outer.literalness == Literalness::Deep;
  return type_of_expression(context, node, outer.scope, is_deep ? Literalness::Deep : Literalness::Widened);
}

const Value* array_value(Context& context, const Type& type) {
  List<Element> elements;
  for (const js::Node* node : as<js::Array>(type.node).elements) {
    if (const auto* spread = match<js::Spread>(node)) {
      if (!add_spread(context, elements, inner_expression(context, type, spread->argument))) return nullptr;
    } else {
      elements.push(context.arena,
                    {node ? inner_expression(context, type, node) : type_of(context, simple(Form::Undefined))});
    }
  }
  if (type.literalness == Literalness::Deep) return tuple_of(context, elements, true);
  Types items;
  for (const Element& element : elements) items.push(context.arena, element.type);
  return array_of(context, combine(context, Kind::UnionType, items));
}

const Value* call_value(Context& context, const Type& type) {
  const auto& call = as<js::Call>(type.node);
  const Dotted callee = split_at_dot(call.callee);
  if (is_named(call.callee, "Symbol") || is_named(callee.left, "Symbol")) return simple(Form::Symbol);
  if (is_named(callee.left, "Object") && callee.name == "freeze" && call.arguments.size() == 1) {
    return evaluate(context, type_of_expression(context, call.arguments[0], type.scope, type.literalness));
  }
  const Members* function = members_of(context, inner_expression(context, type, call.callee));
  if (!function) return nullptr;
  const Types& signatures = call.kind == Kind::New ? function->constructors : function->calls;
  const js::Signature* only = signatures.size() == 1 ? signature_of(signatures[0]->node) : nullptr;
  if (signatures.size() == 1 && !(only && only->type_parameters))
    return evaluate(context, return_type(context, *signatures[0]));
  return context.fail(Error::Undecidable, "the result of ", context.excerpt(type), " depends on its arguments");
}

/// An expression that has the type of another, or one that is written out. Otherwise `type` itself.
Type* unwrapped(Context& context, Type& type) {
  const Kind kind = type.node->kind;
  if (const auto* typed = match<js::TypedExpression>(type.node)) {
    const bool is_cast = kind == Kind::As || kind == Kind::TypeAssertion;
    if (is_cast && simple_name(typed->type) != "const") return part_of(context, type, typed->type);
    return type_of_expression(context, typed->expression, type.scope, is_cast ? Literalness::Deep : type.literalness);
  }
  if (is_named(type.node, "undefined")) return type_of(context, simple(Form::Undefined));
  const bool is_name = kind == Kind::Identifier || split_at_dot(type.node).left;
  return is_name ? type_of_name(context, type.node, *type.scope.names) : &type;
}

const Members* object_members(Context& context, const Type& type) {
  Members* members = context.arena.make<Members>();
  for (const js::Node* node : as<js::Object>(type.node).properties) {
    if (const auto* spread = match<js::Spread>(node)) {
      const Members* others = members_of(context, inner_expression(context, type, spread->argument));
      if (!others || !context.spend(others->named.size())) return nullptr;
      for (auto [name, member] : others->named) {
        if (const Member* earlier = members->named.find(name))
          member.set_optional(member.optional && earlier->optional);
        members->named.set(context.arena, name, member);
      }
      continue;
    }
    const auto& property = as<js::Property>(node);
    Type* value = inner_expression(context, type, property.value);
    if (property.role == js::MemberRole::Getter) value = return_type(context, *value);
    if (property.role == js::MemberRole::Setter) value = nullptr;
    if (!add_member(context, *members, type, property.key, property.computed, {value})) return nullptr;
  }
  return members;
}

/// Overloads hide the implementation.
const Members* function_members(Context& context, Type& type) {
  Members* members = context.arena.make<Members>();
  for (const auto& part : type.declaration ? type.declaration->parts : List<Declaration::Part>()) {
    if (part.node->kind == Kind::DeclareFunction) members->calls.push(context.arena, part_of(context, type, part.node));
  }
  if (members->calls.empty()) members->calls.push(context.arena, &type);
  return members;
}

/// `protected` and `private` are told from `public` only by their text.
bool is_public(const Type& owner, const js::Node& node, js::Modifiers modifiers, const js::Node& key) {
  const string_view before_key = Span{node.span.begin, key.span.begin}.in(owner.scope.names->module->source);
  return key.kind != Kind::PrivateName && (!modifiers.has_accessibility || contains(before_key, "public"));
}

Type* type_of_field(Context& context, const Type& owner, const js::Node* annotation, const js::Node* initializer) {
  if (annotation) return part_of(context, owner, annotation);
  return initializer ? type_of_expression(context, initializer, owner.scope, Literalness::Widened) : nullptr;
}

void add_parameter_properties(Context& context, Members& members, const Type& owner, const js::Node* constructor) {
  for (const js::Node* node : signature_of(constructor)->parameters) {
    const auto& parameter = as<js::Parameter>(node);
    const auto* name = match<js::Identifier>(parameter.pattern);
    const js::Modifiers modifiers = parameter.modifiers;
    if (!name || !(modifiers.has_accessibility || modifiers.is_readonly) || !is_public(owner, *node, modifiers, *name))
      continue;
    Member member{type_of_field(context, owner, parameter.type, parameter.initializer)};
    member.set_optional(parameter.optional);
    members.named.set(context.arena, name->name, member);
  }
}

bool add_base_class(Context& context, Members& members, const Type& type, const js::Class& node) {
  Type* base = type_of_expression(context, node.super_class, type.scope, Literalness::Widened);
  if (!type.is_typeof && node.super_class->kind == Kind::Identifier) {
    auto* reference = context.arena.make<js::TypeReference>();
    static_cast<js::Node&>(*reference) = {.kind = Kind::HeritageType, .span = node.super_class->span};
    reference->name = node.super_class;
    reference->type_arguments = node.super_type_arguments;
    base = part_of(context, type, reference);
  } else if (!type.is_typeof) {
    context.fail(Error::UnknownMembers, "the base class ", context.excerpt(*base), " is not a plain name");
    return false;
  }
  const Members* inherited = members_of(context, base);
  if (inherited) inherit(context, members, *inherited);
  return inherited != nullptr;
}

const Members* class_members(Context& context, Type& type) {
  const auto& node = as<js::Class>(type.node);
  Members* members = context.arena.make<Members>();
  const js::Node* constructor = &node;
  for (const js::Node* item : node.members) {
    const auto* field = match<js::ClassMember>(item);
    if (!field || field->role == js::MemberRole::StaticBlock) continue;
    if (field->role == js::MemberRole::Constructor) {
      constructor = field->value;
      if (!type.is_typeof) add_parameter_properties(context, *members, type, constructor);
    } else if (field->modifiers.is_static == type.is_typeof && is_public(type, *field, field->modifiers, *field->key)) {
      Member member{type_of_field(context, type, field->type, field->value)};
      if (field->role == js::MemberRole::Getter) member.type = return_type(context, *member.type);
      if (field->role == js::MemberRole::Setter) member.type = nullptr;
      member.set_optional(field->optional);
      if (!add_member(context, *members, type, field->key, field->computed, member)) return nullptr;
    }
  }
  if (node.super_class && !add_base_class(context, *members, type, node)) return nullptr;
  if (type.is_typeof) {
    members->constructors = {context.arena,
                             {context.arena.make<Type>(constructor, type.scope, type.declaration, Types(), true)}};
  }
  return members;
}

}  // namespace

Type* type_of_name(Context& context, const js::Node* name, const Namespace& scope) {
  const Step step(context, name, &scope);
  if (!step) return nullptr;
  const auto declared = [&](const Declaration* found) {
    return found ? type_of_declared_value(context, *found) : nullptr;
  };
  if (const auto* import = match<js::ImportType>(name)) {
    return context.go_beyond_vue() ? declared(find_imported(context, scope, *import, Meaning::Value)) : nullptr;
  }
  if (name->kind == Kind::Identifier)
    return declared(find_declaration(context, scope, name, Meaning::Value).declaration);
  if (!context.go_beyond_vue()) return nullptr;
  const auto [left, property] = split_at_dot(name);
  if (!left) return type_of_expression(context, name, {&scope}, Literalness::Widened);
  if (is_named(left, "Symbol")) return type_of(context, simple(Form::Symbol));
  if (Type* object = type_of_name(context, left, scope)) return type_of_property(context, *object, property);
  if (left->kind != Kind::Identifier && left->kind != Kind::QualifiedName) return nullptr;
  const Problem as_value = context.failure();
  const Declaration* outer = find_declaration(context, scope, left, Meaning::Namespace).declaration;
  if (!outer) context.restore_failure(as_value);
  return outer ? declared(find_inside(context, *outer, property, Meaning::Value)) : nullptr;
}

Type* type_of_declared_value(Context& context, const Declaration& declaration) {
  const auto [node, names] = declaration.parts[0];
  Type*& type = instance_for(context, {context.arena, {&declaration}});
  if (type) return type;
  const Scope scope{.names = names, .beyond_vue = declaration.beyond_vue};
  if (const auto* variable = match<js::Declarator>(node)) {
    if (variable->type || !variable->init) return type = type_or_any(context, variable->type, Scope{names});
    return type = type_of_expression(context, variable->init, scope,
                                     declaration.is_constant ? Literalness::Outermost : Literalness::Widened);
  }
  return type = context.arena.make<Type>(node, scope, &declaration, Types(),
                                         match<js::Class>(node) || match<js::Enum>(node));
}

Type* type_of_property(Context& context, Type& object, string_view name) {
  const Members* members = members_of(context, &object);
  if (!members) return nullptr;
  if (const Member* member = members->named.find(name)) return type_when_read(context, *member);
  return context.fail(Error::UnknownKey, context.excerpt(object), " has no member `", name, '`');
}

Type* type_of_expression(Context& context, const js::Node* expression, Scope scope, Literalness literalness) {
  scope.beyond_vue = true;
  return context.arena.make<Type>(expression, scope, nullptr, Types(), false, literalness);
}

const Value* expression_value(Context& context, Type& type) {
  if (type.literalness == Literalness::Unknowable) {
    return context.fail(Error::Undecidable,
                        "it depends on what a function returns, and its return type is not written");
  }
  if (Type* other = unwrapped(context, type); other != &type) return evaluate(context, other);
  if (has_runtime_members(type)) return object_of(context, type);
  const Value* constant = literal_of(context, type.node);
  if (const auto* text = match<js::TemplateLiteral>(type.node)) {
    if (!text->expressions.empty()) return simple(Form::String);
    constant = literal(context, Form::StringLiteral, js::cooked(context.arena, text->quasis[0]));
  }
  if (constant) return type.literalness == Literalness::Widened ? widened(context, constant) : constant;
  if (type.node->kind == Kind::NullLiteral) return simple(Form::Null);
  if (type.node->kind == Kind::ArrayExpression) return array_value(context, type);
  if (match<js::Call>(type.node)) return call_value(context, type);
  return context.fail(Error::Undecidable, "only the type checker knows the type of ", context.excerpt(type));
}

bool has_runtime_members(const Type& type) {
  if (type.literalness == Literalness::Unknowable) return false;
  const Kind kind = type.node->kind;
  return kind == Kind::ObjectExpression || kind == Kind::ClassDeclaration || js::Function::covers(kind) ||
         (kind == Kind::Enum && type.is_typeof);
}

const Members* runtime_members(Context& context, Type& type) {
  switch (type.node->kind) {
    case Kind::ObjectExpression: return object_members(context, type);
    case Kind::ClassDeclaration: return class_members(context, type);
    case Kind::Enum: return enum_members(context, type);
    default: return function_members(context, type);
  }
}

const Members* enum_members(Context& context, const Type& type) {
  Members* members = context.arena.make<Members>();
  for (const Declaration::Part& part : type.declaration->parts) {
    std::optional<double> next = 0;
    for (const js::Node* node : match<js::Enum>(part.node) ? as<js::Enum>(part.node).members : js::Nodes()) {
      const js::Node* initializer = as<js::EnumMember>(node).initializer;
      const bool is_number = initializer && initializer->kind == Kind::NumericLiteral;
      if (initializer) next = is_number ? std::optional(js::number_value(&as<js::Literal>(initializer))) : std::nullopt;
      const Value* value = next ? number_literal(context, (*next)++) : nullptr;
      if (!value && initializer) value = literal_of(context, initializer);
      add_member(context, *members, type, as<js::EnumMember>(node).id, false,
                 {type_of(context, value ? value : simple(Form::Number))});
    }
  }
  return members;
}

}  // namespace vueloce::types
