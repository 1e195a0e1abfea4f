#include "types/evaluate.h"

#include "js/literals.h"
#include "types/assignable.h"
#include "types/conditional.h"
#include "types/expressions.h"
#include "types/indexed_access.h"
#include "types/letter_case.h"
#include "types/library.h"
#include "types/mapped.h"
#include "types/members.h"
#include "types/prop_options.h"
#include "types/references.h"
#include "types/values.h"

namespace vueloce::types {
namespace {

using js::Kind;

const Value* keyword_value(Context& context, js::TypeKeyword keyword) {
  switch (keyword) {
    case js::TypeKeyword::Any: return simple(Form::Any);
    case js::TypeKeyword::Unknown: return simple(Form::Unknown);
    case js::TypeKeyword::Never: return simple(Form::Never);
    case js::TypeKeyword::Void: return simple(Form::Void);
    case js::TypeKeyword::Undefined: return simple(Form::Undefined);
    case js::TypeKeyword::Null: return simple(Form::Null);
    case js::TypeKeyword::Boolean: return any_boolean(context);
    case js::TypeKeyword::Number: return simple(Form::Number);
    case js::TypeKeyword::BigInt: return simple(Form::BigInt);
    case js::TypeKeyword::String: return simple(Form::String);
    case js::TypeKeyword::Symbol: return simple(Form::Symbol);
    case js::TypeKeyword::Object: return simple(Form::NonPrimitive);
    default: return context.fail(Error::Undecidable, "`this` and `intrinsic` have no meaning here");
  }
}

const Value* literal_type(Context& context, const Type& type) {
  const js::Node* node = as<js::LiteralType>(type.node).literal;
  const auto* pattern = match<js::TemplateLiteral>(node);
  if (!pattern)
    return node->kind == Kind::StringLiteral || context.go_beyond_vue() ? literal_of(context, node) : nullptr;
  const auto text = [&](size_t i) {
    return literal(context, Form::StringLiteral, js::cooked(context.arena, pattern->quasis[i]));
  };
  const Value* result = text(0);
  for (size_t i = 0; result && i < pattern->expressions.size(); ++i) {
    const Value* hole = evaluate(context, part_of(context, type, pattern->expressions[i]));
    result = hole ? concatenate(context, result, hole) : nullptr;
    if (result && !pattern->quasis[i + 1].empty()) result = concatenate(context, result, text(i + 1));
  }
  return result;
}

const Value* union_or_intersection(Context& context, Type& type) {
  const bool is_union = type.node->kind == Kind::UnionType;
  Values items;
  for (Type* operand : operands_of(context, type)) {
    // It has no members, and need not be one that can be found.
    const bool is_left_out = context.reach == Reach::Full && is_ignored(operand->node, operand->scope);
    const Value* item = is_left_out ? object_of(context, *operand) : evaluate(context, operand);
    if (item && !is_union && !items.empty()) item = intersection_of(context, items.pop(), item);
    if (!item) return nullptr;
    items.push(context.arena, item);
  }
  return union_of(context, items);
}

const Value* tuple_type(Context& context, const Type& type) {
  List<Element> elements;
  for (const js::Node* node : as<js::TypeList>(type.node).items) {
    const Kind outer = node->kind;
    if (outer == Kind::RestType || outer == Kind::OptionalType) node = as<js::WrappedType>(node).type;
    const auto* named = match<js::NamedTupleMember>(node);
    Type* item = part_of(context, type, named ? named->type : node);
    if (outer != Kind::RestType) {
      const bool optional = outer == Kind::OptionalType || (named && named->optional);
      elements.push(context.arena, {item, optional ? Element::Kind::Optional : Element::Kind::Required});
    } else if (!add_spread(context, elements, item)) {
      return nullptr;
    }
  }
  return tuple_of(context, elements);
}

const Value* keys_of(Context& context, Type* type) {
  Values keys;
  const Value* value = evaluate(context, type);
  if (!value) return nullptr;
  if (value->form == Form::Any || value->form == Form::Never) {
    return union_of(context, {context.arena, {simple(Form::String), simple(Form::Number), simple(Form::Symbol)}});
  }
  const Members* members = members_of(context, type);
  if (!members) return nullptr;
  for (const auto& [name, member] : members->named) {
    if (!member.in_some_branches && !member.has_symbol_key) keys.push(context.arena, key_of(context, name, member));
  }
  for (const IndexSignature& index : members->indexes) {
    const Value* key = evaluate(context, index.key);
    if (!key) return nullptr;
    keys.push(context.arena, key);
    if (key->form == Form::String) keys.push(context.arena, simple(Form::Number));
  }
  return union_of(context, keys);
}

const Value* as_readonly(Context& context, const Value* value) {
  return value && value->form == Form::Tuple ? tuple_of(context, value->elements, true) : value;
}

const Value* operator_type(Context& context, const Type& type) {
  const auto& node = as<js::TypeOperator>(type.node);
  Type* operand = part_of(context, type, node.type);
  if (node.op == js::TypeOperatorKind::KeyOf) return keys_of(context, operand);
  return as_readonly(context, evaluate(context, operand));
}

/// The alternatives of `from` that are assignable to `to`, or those that are not.
const Value* filter(Context& context, const Value* from, const Value* to, Verdict wanted) {
  if (!from || !to) return nullptr;
  Values kept;
  for (const Value* item : alternatives(context, from)) {
    const Verdict verdict = is_assignable(context, item, to);
    if (verdict == Verdict::Failed) return nullptr;
    if (verdict == wanted) kept.push(context.arena, item);
  }
  return union_of(context, kept);
}

/// Vue takes `Extract<A, 'a' | 'b'>` for `'a' | 'b'`, in that order, without a look at `A`.
const Value* extract(Context& context, const Type& type) {
  const uint32_t before = context.steps_beyond_vue;
  const Value* wanted = evaluate(context, required_argument(context, type, 1));
  if (!wanted || context.reach == Reach::WithinVue) return wanted;
  const bool is_within_vue = context.steps_beyond_vue == before;
  const Value* all = evaluate(context, required_argument(context, type, 0));
  if (!is_within_vue) return filter(context, all, wanted, Verdict::Yes);
  const Value* present = filter(context, wanted, all, Verdict::Yes);
  context.steps_beyond_vue = before;
  return present || context.is_stuck() ? present : wanted;
}

const Value* library_object(Context& context, const Type& type, string_view name) {
  Value* value = context.arena.make<Value>(Form::Library, name);
  for (const js::Node* node : type_arguments(type.node))
    value->elements.push(context.arena, {part_of(context, type, node)});
  return value;
}

const Value* built_in(Context& context, Type& type, string_view name) {
  const auto argument = [&](size_t index) { return evaluate(context, required_argument(context, type, index)); };
  if (name == "Extract") return extract(context, type);
  if (name == "Exclude") {
    const Value* all = argument(0);
    return filter(context, all, all ? argument(1) : nullptr, Verdict::No);
  }
  if (is_one_of(name, "Uppercase", "Lowercase", "Capitalize", "Uncapitalize")) {
    return change_case(context, argument(0), name);
  }
  if (!context.go_beyond_vue()) return nullptr;
  if (const Declaration* utility = find_utility(name)) return evaluate(context, instantiate(context, *utility, type));
  if (is_library_object(name)) return library_object(context, type, name);
  if (name.ends_with("Array")) return array_of(context, required_argument(context, type, 0), name != "Array");
  if (is_one_of(name, "Pick", "Omit")) return object_of(context, type);
  // Partial, Required and Readonly leave alone what is no plain object.
  const Value* inner = argument(0);
  if (inner && inner->form == Form::Library && name == "Readonly") return inner;
  if (inner && inner->form >= Form::Union && inner->form != Form::Tuple) return object_of(context, type);
  return name == "Readonly" ? as_readonly(context, inner) : inner;
}

const Value* reference_value(Context& context, Type& type) {
  if (type.node->kind != Kind::TypeReference && !context.go_beyond_vue()) return nullptr;
  if (is_extract_prop_types(type)) return context.go_beyond_vue() ? object_of(context, type) : nullptr;
  const Target target = follow(context, type);
  if (!target.built_in.empty()) return built_in(context, type, target.built_in);
  return target.is_generic_alias && !context.go_beyond_vue() ? nullptr : evaluate(context, target.type);
}

const Value* enum_value(Context& context, Type& type) {
  Values items;
  for (const auto& member : enum_members(context, type)->named)
    items.push(context.arena, member.value.type->value.full);
  return union_of(context, items);
}

const Value* work_out_value(Context& context, Type& type) {
  const Kind kind = type.node->kind;
  if (kind == Kind::LiteralType) return literal_type(context, type);
  if (kind == Kind::UnionType) return union_or_intersection(context, type);
  if (js::TypeReference::covers(kind) || kind == Kind::ImportType) return reference_value(context, type);
  if (!context.go_beyond_vue()) return nullptr;
  const auto inner = [&] { return part_of(context, type, as<js::WrappedType>(type.node).type); };
  switch (kind) {
    case Kind::KeywordType: return keyword_value(context, as<js::KeywordType>(type.node).keyword);
    case Kind::IntersectionType: return union_or_intersection(context, type);
    case Kind::ParenthesizedType:
    case Kind::OptionalType: return evaluate(context, inner());
    case Kind::ArrayType: return array_of(context, inner());
    case Kind::TupleType: return tuple_type(context, type);
    case Kind::TypeOperator: return operator_type(context, type);
    case Kind::IndexedAccessType: return evaluate(context, indexed_type(context, type, Undefined::Added));
    case Kind::ConditionalType: return evaluate(context, chosen_branches(context, type));
    case Kind::InferType: return evaluate(context, inferred_type(context, type));
    case Kind::MappedType: return mapped_value(context, type);
    case Kind::TypePredicate: return any_boolean(context);
    case Kind::Enum: return type.is_typeof ? object_of(context, type) : enum_value(context, type);
    case Kind::TypeLiteral:
    case Kind::Interface:
    case Kind::ClassDeclaration:
    case Kind::FunctionType:
    case Kind::ConstructorType: return object_of(context, type);
    default: return expression_value(context, type);
  }
}

}  // namespace

const Value* evaluate(Context& context, Type* type) {
  return type ? context.answer(*type, type->value, [&] { return work_out_value(context, *type); }) : nullptr;
}

bool add_spread(Context& context, List<Element>& elements, Type* spread) {
  const Value* value = evaluate(context, spread);
  if (!value || !context.spend(value->elements.size())) return false;
  switch (value->form) {
    case Form::Tuple: elements.push_all(context.arena, value->elements); return true;
    case Form::Placeholder: elements.push(context.arena, {spread, Element::Kind::Placeholder}); return true;
    case Form::Any:
    case Form::Never: elements.push(context.arena, {spread, Element::Kind::Rest}); return true;
    default:
      context.fail(Error::Undecidable, context.excerpt(*spread), " is spread, but is not one array");
      return false;
  }
}

}  // namespace vueloce::types
