#include "types/infer_runtime_types.h"

#include "types/conditional.h"
#include "types/evaluate.h"
#include "types/indexed_access.h"
#include "types/library.h"
#include "types/mapped.h"
#include "types/references.h"
#include "types/signatures.h"

namespace vueloce::types {
namespace {

using js::Kind;

/// Under `keyof`, the question is about a type's keys.
enum class Of : uint8_t { Values, Keys };

RuntimeTypes infer(Context& context, Type* type, Of of = Of::Values);

RuntimeTypes all_of(std::initializer_list<RuntimeType> list) {
  RuntimeTypes types;
  for (const RuntimeType type : list) types.add(type);
  return types;
}

/// For the names whose arguments do not matter.
RuntimeType of_name(string_view name) {
  if (is_one_of(name, "Partial", "Required", "Readonly", "Record", "Pick", "Omit", "InstanceType"))
    return RuntimeType::Object;
  if (is_one_of(name, "Ref", "ShallowRef", "ComputedRef", "WritableComputedRef")) return RuntimeType::Object;
  if (is_one_of(name, "Uppercase", "Lowercase", "Capitalize", "Uncapitalize")) return RuntimeType::String;
  if (is_one_of(name, "Parameters", "ConstructorParameters", "ReadonlyArray")) return RuntimeType::Array;
  if (is_one_of(name, "ReadonlyMap", "ReadonlySet")) return name.ends_with("Map") ? RuntimeType::Map : RuntimeType::Set;
  for (auto index = static_cast<size_t>(RuntimeType::Object); index < kRuntimeTypeNames.size(); ++index) {
    if (kRuntimeTypeNames[index] == name) return static_cast<RuntimeType>(index);
  }
  return RuntimeType::Unknown;
}

RuntimeTypes of_value(Context& context, const Value* value) {
  switch (value ? value->form : Form::Unknown) {
    case Form::Never:
    case Form::Undefined: return {};
    case Form::Null: return RuntimeType::Null;
    case Form::String:
    case Form::Pattern:
    case Form::StringLiteral: return RuntimeType::String;
    case Form::Number:
    case Form::NumberLiteral: return RuntimeType::Number;
    case Form::BooleanLiteral: return RuntimeType::Boolean;
    case Form::Symbol: return RuntimeType::Symbol;
    case Form::NonPrimitive: return RuntimeType::Object;
    case Form::Tuple: return RuntimeType::Array;
    case Form::Library:
      if (is_one_of(value->text, "String", "Number"))
        return value->text == "String" ? RuntimeType::String : RuntimeType::Number;
      return value->text == "Boolean" ? RuntimeType::Boolean : of_name(value->text);
    case Form::Object: {
      const js::Node* node = value->object->node;
      if (signature_of(node) || (match<js::Class>(node) && value->object->is_typeof)) return RuntimeType::Function;
      if (node->kind == Kind::TypeLiteral || node->kind == Kind::Interface) return infer(context, value->object);
      return node->kind == Kind::MappedType ? RuntimeType::Unknown : RuntimeType::Object;
    }
    case Form::Union:
    case Form::Intersection: {
      RuntimeTypes types;
      for (const Value* item : value->items) types.add_all(of_value(context, item));
      return value->form == Form::Union ? types : types.without(RuntimeType::Unknown);
    }
    default: return RuntimeType::Unknown;
  }
}

RuntimeTypes of_keyword(js::TypeKeyword keyword, Of of) {
  switch (keyword) {
    case js::TypeKeyword::String: return RuntimeType::String;
    case js::TypeKeyword::Number: return RuntimeType::Number;
    case js::TypeKeyword::Boolean: return RuntimeType::Boolean;
    case js::TypeKeyword::Object: return RuntimeType::Object;
    case js::TypeKeyword::Null: return RuntimeType::Null;
    case js::TypeKeyword::Symbol: return RuntimeType::Symbol;
    case js::TypeKeyword::Any:
      return of == Of::Keys ? all_of({RuntimeType::String, RuntimeType::Number, RuntimeType::Symbol})
                            : RuntimeType::Unknown;
    default: return RuntimeType::Unknown;
  }
}

RuntimeType of_literal(const js::Node* literal) {
  switch (literal->kind) {
    case Kind::StringLiteral: return RuntimeType::String;
    case Kind::BooleanLiteral: return RuntimeType::Boolean;
    case Kind::NumericLiteral:
    case Kind::BigIntLiteral: return RuntimeType::Number;
    default: return RuntimeType::Unknown;
  }
}

RuntimeType of_body_item(Context& context, const Type& owner, const js::Node* item, Of of) {
  if (of == Of::Values)
    return item->kind == Kind::CallSignature || item->kind == Kind::ConstructSignature ? RuntimeType::Function
                                                                                       : RuntimeType::Object;
  if (item->kind == Kind::IndexSignature) {
    const js::Node* key = as<js::Parameter>(signature_of(item)->parameters[0]).type;
    const RuntimeTypes keys = infer(context, type_or_any(context, key, owner.scope));
    return keys.empty() ? RuntimeType::Unknown : *keys.begin();
  }
  const bool is_property = item->kind == Kind::PropertySignature;
  return is_property && as<js::MemberSignature>(item).key->kind == Kind::NumericLiteral ? RuntimeType::Number
                                                                                        : RuntimeType::String;
}

/// Vue does not look at an interface's bases, nor at its type arguments.
RuntimeTypes of_body(Context& context, const Type& type, Of of) {
  RuntimeTypes types;
  const auto add = [&](const Type& owner, const js::TypeList& body) {
    for (const js::Node* item : body.items) types.add(of_body_item(context, owner, item, of));
  };
  if (!type.declaration) add(type, as<js::TypeList>(type.node));
  for (const auto& [node, names] : type.declaration ? type.declaration->parts : List<Declaration::Part>()) {
    if (const auto* interface = match<js::Interface>(node)) add({node, {names}}, *interface->body);
  }
  if (types.empty()) return of == Of::Keys ? RuntimeType::Unknown : RuntimeType::Object;
  return types.contains(RuntimeType::Unknown) ? RuntimeType::Unknown : types;
}

RuntimeTypes of_enum(const Declaration& declaration) {
  RuntimeTypes types;
  for (const Declaration::Part& part : declaration.parts) {
    for (const js::Node* member : match<js::Enum>(part.node) ? as<js::Enum>(part.node).members : js::Nodes()) {
      const js::Node* initializer = as<js::EnumMember>(member).initializer;
      if (initializer && initializer->kind == Kind::StringLiteral) types.add(RuntimeType::String);
      if (initializer && initializer->kind == Kind::NumericLiteral) types.add(RuntimeType::Number);
    }
  }
  return types.empty() ? RuntimeType::Number : types;
}

RuntimeTypes of_argument(Context& context, const Type& reference, size_t index, Of of = Of::Values) {
  const js::Nodes arguments = type_arguments(reference.node);
  return index < arguments.size() ? infer(context, part_of(context, reference, arguments[index]), of)
                                  : RuntimeType::Unknown;
}

RuntimeTypes keys_by_name(Context& context, const Type& type, string_view name) {
  if (is_one_of(name, "String", "Array", "ArrayLike", "Parameters", "ConstructorParameters", "ReadonlyArray")) {
    return all_of({RuntimeType::String, RuntimeType::Number});
  }
  if (is_one_of(name, "Record", "Partial", "Required", "Readonly")) return of_argument(context, type, 0, Of::Keys);
  if (is_one_of(name, "Pick", "Extract")) return of_argument(context, type, 1);
  const bool is_known =
      of_name(name) != RuntimeType::Unknown && !name.ends_with("Ref") && !is_one_of(name, "Omit", "InstanceType");
  return is_known ? RuntimeType::String : RuntimeType::Unknown;
}

/// Vue goes by the name of a type that it cannot find, even if it is imported.
RuntimeTypes values_by_name(Context& context, const Type& type, string_view name) {
  if (name == "NonNullable") return of_argument(context, type, 0).without(RuntimeType::Null);
  if (name == "Extract") return of_argument(context, type, 1);
  if (is_one_of(name, "Exclude", "OmitThisParameter")) return of_argument(context, type, 0);
  if (!is_one_of(name, "MaybeRef", "MaybeRefOrGetter")) return of_name(name);
  RuntimeTypes types = name == "MaybeRef" ? RuntimeType::Object : all_of({RuntimeType::Object, RuntimeType::Function});
  if (!type_arguments(type.node).empty()) types.add_all(of_argument(context, type, 0));
  return types;
}

RuntimeTypes of_reference(Context& context, const Type& type, Of of) {
  const Target target = follow(context, type);
  if (target.type)
    return infer(context, target.type,
                 type.node->kind == Kind::ImportType && !target.is_generic_alias ? Of::Values : of);
  const string_view name = simple_name(type.node);
  return of == Of::Keys ? keys_by_name(context, type, name) : values_by_name(context, type, name);
}

/// Vue sees through `{ [K in keyof T]: T[K] }`, if it is written just so in a generic type.
Type* unchanged_model(Context& context, const Type& mapped) {
  const auto& node = as<js::MappedType>(mapped.node);
  const js::Node* model = keyof_operand(node.parameter->constraint);
  const auto* item = match<js::IndexedAccessType>(node.type);
  const string_view name = simple_name(model);
  if (!mapped.scope.bindings || !item || name.empty()) return nullptr;
  if (simple_name(item->object) != name || simple_name(item->index) != node.parameter->name) return nullptr;
  const bool is_own = mapped.scope.find(name) || mapped.scope.names->find(name, Meaning::Type);
  return is_own ? part_of(context, mapped, model) : nullptr;
}

/// Vue follows `typeof` only to a `declare const` in the same file.
Type* declared_nearby(Context& context, const Type& query) {
  const auto* name = match<js::Identifier>(as<js::TypeReference>(query.node).name);
  for (const Namespace* scope = query.scope.names; name && scope; scope = scope->parent) {
    if (scope->find(name->name, Meaning::Value)) return follow(context, query).type;
  }
  return nullptr;
}

RuntimeTypes work_out(Context& context, Type& type, Of of) {
  if (type.node && is_ignored(type.node, type.scope)) return RuntimeType::Unknown;
  const auto evaluated = [&] {
    return of == Of::Values && context.reach == Reach::Full ? of_value(context, evaluate(context, &type))
                                                            : RuntimeType::Unknown;
  };
  if (!type.node || type.is_typeof) return evaluated();
  switch (type.node->kind) {
    case Kind::KeywordType: return of_keyword(as<js::KeywordType>(type.node).keyword, of);
    case Kind::LiteralType: return of_literal(as<js::LiteralType>(type.node).literal);
    case Kind::TypeLiteral:
    case Kind::Interface: return of_body(context, type, of);
    case Kind::FunctionType: return RuntimeType::Function;
    case Kind::ArrayType:
    case Kind::TupleType: return RuntimeType::Array;
    case Kind::ClassDeclaration: return RuntimeType::Object;
    case Kind::Enum: return of_enum(*type.declaration);
    case Kind::TypeReference:
    case Kind::ImportType: return of_reference(context, type, of);
    case Kind::ParenthesizedType:
      return infer(context, part_of(context, type, as<js::WrappedType>(type.node).type), of);
    case Kind::IndexedAccessType: return infer(context, indexed_type(context, type, Undefined::LeftOut), of);
    case Kind::ConditionalType: return infer(context, chosen_branches(context, type), of);
    case Kind::UnionType:
    case Kind::IntersectionType: {
      RuntimeTypes types;
      for (Type* operand : operands_of(context, type)) types.add_all(infer(context, operand, of));
      return type.node->kind == Kind::UnionType ? types : types.without(RuntimeType::Unknown);
    }
    case Kind::TypeOperator: {
      const auto& node = as<js::TypeOperator>(type.node);
      return infer(context, part_of(context, type, node.type), keyof_operand(&node) ? Of::Keys : Of::Values);
    }
    case Kind::MappedType: {
      Type* model = unchanged_model(context, type);
      return model ? infer(context, model) : evaluated();
    }
    case Kind::TypeQuery:
      return infer(context, context.reach == Reach::Full ? follow(context, type).type : declared_nearby(context, type),
                   of);
    default: return evaluated();
  }
}

RuntimeTypes infer(Context& context, Type* type, Of of) {
  if (!type) return RuntimeType::Unknown;
  std::optional<RuntimeTypes>& known = type->runtime_types[static_cast<size_t>(of)];
  if (known) return *known;
  const Step step(context, *type);
  if (!step) return RuntimeType::Unknown;
  const Reach outer = std::exchange(context.reach, type->scope.beyond_vue ? Reach::Full : Reach::WithinVue);
  const RuntimeTypes types = work_out(context, *type, of);
  context.reach = outer;
  if (!context.is_stuck()) known = types;
  return types;
}

}  // namespace

RuntimeTypes infer_runtime_types(Context& context, Type* type) {
  context.begin_question(Reach::WithinVue);
  const RuntimeTypes types = infer(context, type);
  return context.is_stuck() ? RuntimeType::Unknown : types;
}

}  // namespace vueloce::types
