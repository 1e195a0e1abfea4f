#include "types/members.h"

#include "js/literals.h"
#include "types/assignable.h"
#include "types/conditional.h"
#include "types/evaluate.h"
#include "types/expressions.h"
#include "types/indexed_access.h"
#include "types/library.h"
#include "types/mapped.h"
#include "types/prop_options.h"
#include "types/references.h"
#include "types/signatures.h"
#include "types/values.h"

namespace vueloce::types {
namespace {

using js::Kind;

constexpr Members kNoMembers;

void add_signatures(Context& context, Members& members, const Members& other) {
  members.calls.push_all(context.arena, other.calls);
  members.constructors.push_all(context.arena, other.constructors);
  members.indexes.push_all(context.arena, other.indexes);
  members.is_array = members.is_array || other.is_array;
  context.spend(other.named.size() / 2 + other.calls.size() + other.constructors.size() + other.indexes.size());
}

bool add_named(Context& context, Members& members, const Type& owner, const js::MemberSignature& node) {
  const js::Node* type = node.type;
  if (node.role == js::MemberRole::Getter) type = signature_of(type)->return_type;
  if (node.role == js::MemberRole::Setter) {
    if (members.named.contains(js::static_key(context.arena, node.key, node.computed).value_or(""))) return true;
    type = as<js::Parameter>(signature_of(type)->parameters.back()).type;
  }
  return add_member(context, members, owner, node.key, node.computed,
                    {.type = type ? part_of(context, owner, type) : nullptr,
                     .optional = node.optional,
                     .optional_to_vue = node.optional,
                     .is_readonly = node.is_readonly,
                     .is_method = node.role == js::MemberRole::Method,
                     .is_ignored = is_ignored(&node, owner.scope)});
}

bool add_body(Context& context, Members& members, const Type& owner, const js::TypeList& body) {
  for (const js::Node* node : body.items) {
    if (const auto* named = match<js::MemberSignature>(node)) {
      if (!add_named(context, members, owner, *named)) return false;
    } else if (node->kind == Kind::IndexSignature) {
      const js::Signature& signature = *signature_of(node);
      members.indexes.push(context.arena,
                           {type_or_any(context, as<js::Parameter>(signature.parameters[0]).type, owner.scope),
                            type_or_any(context, signature.return_type, owner.scope)});
    } else {
      (node->kind == Kind::CallSignature ? members.calls : members.constructors)
          .push(context.arena, part_of(context, owner, node));
    }
  }
  return context.spend(body.items.size());
}

const Members* interface_members(Context& context, const Type& type) {
  Members* members = context.arena.make<Members>();
  Types bases;
  for (const auto& [node, names] : type.declaration->parts) {
    const auto* interface = match<js::Interface>(node);
    if (!interface) continue;
    const Type part{node, {names, type.scope.bindings, type.scope.beyond_vue}};
    if (!add_body(context, *members, part, *interface->body)) return nullptr;
    for (const js::Node* base : interface->extends) bases.push(context.arena, part_of(context, part, base));
  }
  for (Type* base : bases) {
    const Members* inherited = members_of(context, base);
    // While Vue works out the type of one prop, it passes over a base that it cannot follow.
    if (!inherited && (context.reach == Reach::Full || context.is_stuck())) return nullptr;
    if (inherited) inherit(context, *members, *inherited);
  }
  return members;
}

/// Collects the members of a union's or an intersection's operands.
class Merger {
 public:
  Merger(Context& context, Kind kind) : context_(context), kind_(kind), members_(*context.arena.make<Members>()) {}

  void add(const Members& operand) {
    ++operand_count_;
    add_signatures(context_, members_, operand);
    for (const auto& [name, member] : operand.named) {
      if (members_.named.add(context_.arena, name, member)) continue;
      Member& earlier = *members_.named.find(name);
      Types& types = shared_.at(context_.arena, name);
      if (types.empty()) types.push(context_.arena, type_of_member(earlier));
      types.push(context_.arena, type_of_member(member));
      const bool is_union = kind_ == Kind::UnionType;
      earlier.optional = is_union ? earlier.optional || member.optional : earlier.optional && member.optional;
      earlier.optional_to_vue = earlier.optional_to_vue || member.optional_to_vue;
      earlier.in_some_branches = is_union ? earlier.in_some_branches || member.in_some_branches
                                          : earlier.in_some_branches && member.in_some_branches;
      earlier.is_method = earlier.is_ignored = false;
    }
  }

  const Members* finish() {
    for (const auto& [name, types] : shared_) members_.named.find(name)->type = combine(context_, kind_, types);
    if (kind_ != Kind::UnionType || operand_count_ < 2) return &members_;
    for (auto& [name, member] : members_.named) {
      if (shared_.get(name).size() < operand_count_) member.optional = member.in_some_branches = true;
    }
    return &members_;
  }

 private:
  Type* type_of_member(const Member& member) {
    return member.type && !member.is_ignored ? member.type : type_of(context_, simple(Form::Any));
  }

  Context& context_;
  Kind kind_;
  Members& members_;
  NameMap<Types> shared_;
  uint32_t operand_count_ = 0;
};

/// `undefined`, `null` and `never` are no branch of a union of objects.
bool is_absent(const Type& type) {
  const Value* value = type.value.full;
  return value && (value->is_nullish() || value->form == Form::Never);
}

const Members* merged_members(Context& context, Kind kind, std::span<Type* const> operands) {
  Merger merger(context, kind);
  for (Type* operand : operands) {
    const Members* members = members_of(context, operand);
    if (!members) return nullptr;
    if (!is_absent(*operand)) merger.add(*members);
  }
  return merger.finish();
}

const Members* tuple_members(Context& context, const Value& tuple) {
  Members* members = context.arena.make<Members>(Members{.is_array = true});
  Types items;
  for (const Element& element : tuple.elements) {
    if (element.is_fixed() && members->named.size() == items.size()) {
      const Member member{.type = element.type, .optional = element.kind == Element::Kind::Optional};
      members->named.add(context.arena, concat(context.arena, items.size()), member);
    }
    items.push(context.arena, element.type);
  }
  const bool has_one_length =
      items.empty() || (members->named.size() == items.size() && tuple.elements.back().kind == Element::Kind::Required);
  const Value* length = has_one_length ? number_literal(context, items.size()) : simple(Form::Number);
  members->named.add(context.arena, "length", {type_of(context, length)});
  members->indexes.push(context.arena,
                        {type_of(context, simple(Form::Number)), combine(context, Kind::UnionType, items)});
  return context.spend(items.size()) ? members : nullptr;
}

const Members* members_of_value(Context& context, Type& type) {
  const Value* value = context.go_beyond_vue() ? evaluate(context, &type) : nullptr;
  if (!value) return nullptr;
  if (value->form == Form::Object) return members_of(context, value->object);
  if (value->form == Form::Tuple) return tuple_members(context, *value);
  if (value->form == Form::Union || value->form == Form::Intersection) {
    Types operands;
    for (const Value* item : value->items) operands.push(context.arena, type_of(context, item));
    return merged_members(context, value->form == Form::Union ? Kind::UnionType : Kind::IntersectionType, operands);
  }
  if (value->form > Form::Any && value->form <= Form::NonPrimitive) return &kNoMembers;
  if (value->form == Form::Library) {
    return context.fail(Error::UnknownMembers, "the members of `", value->text, "` are not in the project's source");
  }
  return context.fail(Error::UnknownMembers, context.excerpt(type), " is not an object type");
}

/// `Partial`, `Required`, `Readonly`, `Pick` and `Omit`. Unlike TypeScript's, Vue's keep call signatures.
const Members* utility_members(Context& context, const Type& type, string_view utility) {
  const Members* all = members_of(context, required_argument(context, type, 0));
  if (!all) return nullptr;
  Members* members = context.arena.make<Members>();
  add_signatures(context, *members, *all);
  if (utility != "Pick" && utility != "Omit") {
    for (auto [name, member] : all->named) {
      if (utility == "Readonly") {
        member.is_readonly = true;
      } else {
        member.set_optional(utility == "Partial");
        member.drops_undefined = !member.optional;
      }
      members->named.add(context.arena, name, member);
    }
    return members;
  }
  const Value* keys = evaluate(context, required_argument(context, type, 1));
  if (!keys) return nullptr;
  if (utility == "Omit") {
    for (const auto& [name, member] : all->named) {
      // Vue makes no difference between `1` and `'1'`.
      const bool is_named = keys->strings ? keys->strings->contains(name) : keys->is_name() && keys->text == name;
      const Verdict omitted = is_named ? Verdict::Yes : is_assignable(context, key_of(context, name, member), keys);
      if (omitted == Verdict::Failed) return nullptr;
      if (omitted == Verdict::No) members->named.add(context.arena, name, member);
    }
    return members;
  }
  members->indexes = {};
  for (const Value* key : alternatives(context, keys)) {
    if (!key->is_name()) continue;
    // The name is known even if the member is not, as when it comes from an ignored base.
    const Member* member = all->named.find(key->text);
    members->named.add(
        context.arena, key->text,
        member ? *member : Member{.optional = all->indexes.empty(), .optional_to_vue = all->indexes.empty()});
  }
  return members;
}

/// The one case of `ReturnType` that Vue knows: a plain function type or a declared function.
Type* written_return_type(Context& context, const Type& type) {
  Type* function = required_argument(context, type, 0);
  if (function && match<js::TypeReference>(function->node)) function = follow(context, *function).type;
  const js::Signature* signature = function ? signature_of(function->node) : nullptr;
  if (!signature || !signature->return_type) return nullptr;
  if (!function->declaration) return part_of(context, *function, signature->return_type);
  const js::Signature* last_overload = signature_of(function->declaration->parts.back().node);
  return last_overload ? type_or_any(context, last_overload->return_type, function->scope) : nullptr;
}

const Members* reference_members(Context& context, Type& type) {
  if (is_extract_prop_types(type)) return extracted_props(context, type);
  const auto [target, name, is_generic_alias] = follow(context, type);
  if (name.empty()) return members_of(context, target);
  if (is_one_of(name, "Partial", "Required", "Readonly", "Pick", "Omit")) return utility_members(context, type, name);
  if (Type* result = name == "ReturnType" ? written_return_type(context, type) : nullptr)
    return members_of(context, result);
  const Declaration* utility = find_utility(name);
  if (!utility) return members_of_value(context, type);
  return context.go_beyond_vue() ? members_of(context, instantiate(context, *utility, type)) : nullptr;
}

const Members* work_out_members(Context& context, Type& type) {
  if (!type.node) return members_of_value(context, type);
  const Kind kind = type.node->kind;
  const bool is_left_out = is_ignored(type.node, type.scope);
  if (kind == Kind::UnionType || kind == Kind::IntersectionType) {
    // A comment before the first operand also stands before the whole.
    return merged_members(context, kind, operands_of(context, type).from(is_left_out ? 1 : 0));
  }
  if (is_left_out) return &kNoMembers;
  switch (kind) {
    case Kind::TypeLiteral: {
      Members* members = context.arena.make<Members>();
      return add_body(context, *members, type, as<js::TypeList>(type.node)) ? members : nullptr;
    }
    case Kind::Interface: return interface_members(context, type);
    case Kind::ParenthesizedType:
      return members_of(context, part_of(context, type, as<js::WrappedType>(type.node).type));
    case Kind::FunctionType: return context.arena.make<Members>(Members{.calls = {context.arena, {&type}}});
    case Kind::ConstructorType: return context.arena.make<Members>(Members{.constructors = {context.arena, {&type}}});
    case Kind::MappedType: return mapped_members(context, type);
    case Kind::IndexedAccessType: return members_of(context, indexed_type(context, type, Undefined::LeftOut));
    case Kind::TypeReference:
    case Kind::HeritageType:
    case Kind::ImportType:
    case Kind::TypeQuery: return reference_members(context, type);
    case Kind::ConditionalType: return members_of(context, chosen_branches(context, type));
    default:
      if (!has_runtime_members(type)) return members_of_value(context, type);
      return context.go_beyond_vue() ? runtime_members(context, type) : nullptr;
  }
}

}  // namespace

const Members* members_of(Context& context, Type* type) {
  return type ? context.answer(*type, type->members, [&] { return work_out_members(context, *type); }) : nullptr;
}

void inherit(Context& context, Members& members, const Members& base) {
  for (const auto& [name, member] : base.named) members.named.add(context.arena, name, member);
  add_signatures(context, members, base);
}

bool add_member(Context& context, Members& members, const Type& owner, const js::Node* key, bool computed,
                Member member) {
  std::optional<string_view> name;
  if (!computed) name = js::static_key(context.arena, key, false);
  member.has_number_key = key->kind == Kind::NumericLiteral;
  const auto* pattern = match<js::TemplateLiteral>(key);
  if (pattern && pattern->expressions.empty()) name = js::cooked(context.arena, pattern->quasis[0]);
  if (!name) {
    Type& key_type = *type_of_expression(context, key, owner.scope, Literalness::Outermost);
    const Step step(context, key_type);
    const Value* value = step && context.go_beyond_vue() ? evaluate(context, &key_type) : nullptr;
    if (!value) return false;
    member.has_symbol_key = value->form == Form::Symbol;
    member.has_number_key = value->form == Form::NumberLiteral;
    if (!member.has_symbol_key && !value->is_name()) {
      context.fail(Error::UnknownKey, "the key ", context.excerpt(key_type), " is not one constant");
      return false;
    }
    name = member.has_symbol_key ? context.excerpt(key_type) : value->text;
  }
  members.named.set(context.arena, *name, member);
  return true;
}

const Value* key_of(Context& context, string_view name, const Member& member) {
  return literal(context, member.has_number_key ? Form::NumberLiteral : Form::StringLiteral, name);
}

}  // namespace vueloce::types
