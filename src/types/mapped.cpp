#include "types/mapped.h"

#include "types/evaluate.h"
#include "types/members.h"
#include "types/references.h"
#include "types/values.h"

namespace vueloce::types {
namespace {

using js::MappedModifier;

/// Whether a member is optional, or read-only, after a mapped type's modifier.
bool applied(MappedModifier modifier, bool before) {
  return modifier == MappedModifier::None ? before : modifier != MappedModifier::Remove;
}

class Mapper {
 public:
  Mapper(Context& context, const Type& type)
      : context_(context),
        type_(type),
        node_(as<js::MappedType>(type.node)),
        members_(*context.arena.make<Members>()) {}

  const Members* map() {
    const uint32_t before = context_.steps_beyond_vue;
    const js::Node* model = keyof_operand(node_.parameter->constraint);
    if (!(model ? add_keys_of(part_of(context_, type_, model)) : add_listed_keys())) return nullptr;
    const bool beyond_vue = context_.steps_beyond_vue != before;
    if (node_.name_type && !beyond_vue) return rename_like_vue();
    for (Entry& entry : entries_) {
      entry.scope.beyond_vue = entry.scope.beyond_vue || beyond_vue;
      enter(entry);
    }
    return &members_;
  }

 private:
  struct Entry {
    const Value* name;
    Scope scope;
    Member model;
  };

  bool add_keys_of(Type* model) {
    const Members* members = context_.go_beyond_vue() ? members_of(context_, model) : nullptr;
    if (!members) return false;
    for (const auto& [name, member] : members->named) {
      if (!member.has_symbol_key && !add_key(key_of(context_, name, member), member)) return false;
    }
    for (const IndexSignature& index : members->indexes) {
      if (!add_keys(evaluate(context_, index.key), nullptr)) return false;
    }
    return true;
  }

  bool add_listed_keys() {
    const Members* model = model_of_listed_keys();
    return add_keys(evaluate(context_, part_of(context_, type_, node_.parameter->constraint)), model);
  }

  /// In `<T, K extends keyof T> = { [P in K]: T[P] }`, what is optional in `T` stays so.
  const Members* model_of_listed_keys() {
    const Binding* keys = binding_of(node_.parameter->constraint, type_.scope);
    const js::Node* model = keys ? keyof_operand(keys->constraint) : nullptr;
    if (!binding_of(model, type_.scope) || context_.reach == Reach::WithinVue) return nullptr;
    const uint32_t before = context_.steps_beyond_vue;
    const Members* members = members_of(context_, part_of(context_, type_, model));
    context_.steps_beyond_vue = before;
    return members;
  }

  bool add_keys(const Value* keys, const Members* model) {
    if (!keys) return false;
    for (const Value* key : alternatives(context_, keys)) {
      if (!add_key(key, model ? model->named.get(key->text) : Member{})) return false;
    }
    return true;
  }

  bool add_key(const Value* key, const Member& model) {
    const Scope scope =
        with_binding(context_, type_.scope, node_.parameter->name, type_of(context_, key), node_.parameter->constraint);
    const Value* names = node_.name_type ? evaluate(context_, type_of(context_, node_.name_type, scope)) : key;
    if (!names) return false;
    for (const Value* name : alternatives(context_, names)) {
      if (name->form != Form::Any && !name->is_primitive() && name->form != Form::Intersection) {
        context_.fail(Error::UnknownKey, "a key is not a string, a number or a symbol");
        return false;
      }
      entries_.push(context_.arena, {name, scope, model});
    }
    return context_.spend(2);
  }

  /// Vue renames all keys at once. That shows in the order of the members, and in their runtime types.
  const Members* rename_like_vue() {
    Type* keys = part_of(context_, type_, node_.parameter->constraint);
    const Scope scope = with_binding(context_, type_.scope, node_.parameter->name, keys);
    const Value* names = evaluate(context_, type_of(context_, node_.name_type, scope));
    if (!names) return nullptr;
    NameMap<Member> models;
    for (const Entry& entry : entries_) models.add(context_.arena, entry.name->text, entry.model);
    for (const Value* name : alternatives(context_, names)) {
      if (const Member* model = models.find(name->text)) enter({name, scope, *model});
    }
    return &members_;
  }

  void enter(const Entry& entry) {
    Type* item = type_or_any(context_, node_.type, entry.scope);
    if (!entry.name->is_name()) return members_.indexes.push(context_.arena, {type_of(context_, entry.name), item});
    if (Member* earlier = members_.named.find(entry.name->text)) {
      earlier->type = combine(context_, js::Kind::UnionType, {context_.arena, {earlier->type, item}});
      return;
    }
    Member member{.type = item,
                  .in_some_branches = entry.model.in_some_branches,
                  .drops_undefined = node_.optional == MappedModifier::Remove,
                  .is_readonly = applied(node_.readonly, entry.model.is_readonly),
                  .is_ignored = entry.model.is_ignored,
                  .has_number_key = entry.name->form == Form::NumberLiteral};
    member.set_optional(applied(node_.optional, entry.model.optional) || member.in_some_branches);
    members_.named.add(context_.arena, entry.name->text, member);
  }

  Context& context_;
  const Type& type_;
  const js::MappedType& node_;
  Members& members_;
  List<Entry> entries_;
};

const Value* mapped_tuple(Context& context, const js::MappedType& node, const Scope& scope, const Value& tuple) {
  const List<Element> elements = tuple.elements.clone(context.arena);
  for (uint32_t i = 0; i < elements.size(); ++i) {
    const Value* key =
        elements[i].is_fixed() ? literal(context, Form::StringLiteral, concat(context.arena, i)) : simple(Form::Number);
    elements[i].type =
        type_or_any(context, node.type, with_binding(context, scope, node.parameter->name, type_of(context, key)));
  }
  return tuple_of(context, elements, applied(node.readonly, tuple.is_readonly));
}

}  // namespace

const Members* mapped_members(Context& context, const Type& mapped) { return Mapper(context, mapped).map(); }

const Value* mapped_value(Context& context, Type& mapped) {
  const auto& node = as<js::MappedType>(mapped.node);
  const Binding* model = binding_of(keyof_operand(node.parameter->constraint), mapped.scope);
  if (!model) return object_of(context, mapped);
  const Value* whole = evaluate(context, model->type);
  if (!whole || !context.spend(whole->items.size() + whole->elements.size())) return nullptr;
  Values results = alternatives(context, whole).clone(context.arena);
  for (const Value*& item : results) {
    if (item->is_primitive() || item->is_nullish()) continue;
    const Scope scope =
        item == whole ? mapped.scope : with_binding(context, mapped.scope, model->name, type_of(context, item));
    if (item->form == Form::Tuple && !node.name_type) {
      item = mapped_tuple(context, node, scope, *item);
    } else {
      item = object_of(context, item == whole ? mapped : *type_of(context, &node, scope));
    }
  }
  return union_of(context, results);
}

const js::Node* keyof_operand(const js::Node* node) {
  const auto* keyof = match<js::TypeOperator>(node);
  return keyof && keyof->op == js::TypeOperatorKind::KeyOf ? keyof->type : nullptr;
}

}  // namespace vueloce::types
