#include "types/indexed_access.h"

#include "types/assignable.h"
#include "types/evaluate.h"
#include "types/members.h"
#include "types/references.h"
#include "types/signatures.h"
#include "types/values.h"

namespace vueloce::types {
namespace {

using js::Kind;

bool is_keyword(const js::Node* node, js::TypeKeyword keyword) {
  return match<js::KeywordType>(node) && as<js::KeywordType>(node).keyword == keyword;
}

/// `T[number]`, where `T` is written as an array or a tuple, which is all that Vue follows. Otherwise null.
Type* written_items(Context& context, Type* type) {
  const Step step(context, *type);
  if (!step || !type->node) return nullptr;
  if (type->node->kind == Kind::ArrayType) return part_of(context, *type, as<js::WrappedType>(type->node).type);
  if (simple_name(type->node) == "Array") return required_argument(context, *type, 0);
  if (type->node->kind == Kind::TypeReference) {
    const Target target = follow(context, *type);
    return target.type && !target.is_generic_alias ? written_items(context, target.type) : nullptr;
  }
  if (type->node->kind != Kind::TupleType) return nullptr;
  Types items;
  for (const js::Node* node : as<js::TypeList>(type->node).items) {
    if (node->kind == Kind::RestType && context.reach == Reach::Full) return nullptr;
    const auto* named = match<js::NamedTupleMember>(node);
    items.push(context.arena, part_of(context, *type, named ? named->type : node));
  }
  return combine(context, Kind::UnionType, items);
}

class Selection {
 public:
  Selection(Context& context, const Members& members, Undefined undefined)
      : context_(context), members_(members), undefined_(undefined) {}

  bool add_key(const Value* key) {
    if (const Member* member = key->is_name() ? members_.named.find(key->text) : nullptr) return add(*member);
    if (key->form == Form::String && (members_.indexes.empty() || context_.reach == Reach::WithinVue)) {
      for (const auto& entry : members_.named) {
        if (!add(entry.value)) return false;
      }
      return true;
    }
    if (context_.reach == Reach::WithinVue) return true;
    for (const IndexSignature& index : members_.indexes) {
      const Value* accepted = evaluate(context_, index.key);
      if (!accepted) return false;
      const Verdict verdict = accepted->form == Form::String ? Verdict::Yes : is_assignable(context_, key, accepted);
      if (verdict == Verdict::Failed) return false;
      if (verdict == Verdict::Yes) types_.push(context_.arena, index.value);
    }
    return true;
  }

  Type* result() { return combine(context_, Kind::UnionType, types_); }

 private:
  bool add(const Member& member) {
    if (context_.reach == Reach::Full) {
      const bool is_read = undefined_ == Undefined::Added || !member.type;
      types_.push(context_.arena, is_read ? type_when_read(context_, member) : member.type);
      return types_.back() && context_.spend(1);
    }
    // Of a method, Vue takes the return type.
    const js::Node* result = member.is_method ? signature_of(member.type->node)->return_type : nullptr;
    Type* type = member.is_method ? (result ? part_of(context_, *member.type, result) : nullptr) : member.type;
    if (type) types_.push(context_.arena, type);
    return context_.spend(1);
  }

  Context& context_;
  const Members& members_;
  Undefined undefined_;
  Types types_;
};

}  // namespace

Type* indexed_type(Context& context, const Type& access, Undefined undefined) {
  const auto& node = as<js::IndexedAccessType>(access.node);
  Type* object = part_of(context, access, node.object);
  if (is_keyword(node.index, js::TypeKeyword::Number)) {
    if (Type* items = written_items(context, object)) return items;
  }
  const bool is_every_name = is_keyword(node.index, js::TypeKeyword::String);
  const Value* keys = is_every_name ? simple(Form::String) : evaluate(context, part_of(context, access, node.index));
  const Members* members = keys ? members_of(context, object) : nullptr;
  if (!members) return keys && object->value.full == simple(Form::Any) ? object : nullptr;
  Selection selection(context, *members, undefined);
  for (const Value* key : alternatives(context, keys)) {
    if (!selection.add_key(key)) return nullptr;
  }
  return selection.result();
}

Type* type_when_read(Context& context, const Member& member) {
  if (!member.type) return type_of(context, simple(Form::Any));
  if (member.drops_undefined) {
    const Value* value = evaluate(context, member.type);
    return value ? type_of(context, without_undefined(context, value)) : nullptr;
  }
  if (!member.optional || member.in_some_branches) return member.type;
  return combine(context, Kind::UnionType, {context.arena, {member.type, type_of(context, simple(Form::Undefined))}});
}

}  // namespace vueloce::types
