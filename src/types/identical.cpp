#include "types/identical.h"

#include "types/assignable.h"
#include "types/evaluate.h"
#include "types/members.h"
#include "types/references.h"
#include "types/signatures.h"

namespace vueloce::types {
namespace {

using enum Verdict;

/// The `A` in `<T>() => T extends A ? 1 : 2`. It may mention `T`, which is then a type unlike any other.
Type* probed_type(Context& context, const Type& function) {
  static constexpr Value kUnique{.form = Form::Library, .text = "T"};
  const js::Signature* signature = signature_of(function.node);
  if (!signature || !signature->type_parameters || !signature->parameters.empty()) return nullptr;
  const js::Node* result = signature->return_type;
  while (result && result->kind == js::Kind::ParenthesizedType) result = as<js::WrappedType>(result).type;
  const auto* conditional = match<js::ConditionalType>(result);
  const string_view name = as<js::TypeParameter>(signature->type_parameters->items[0]).name;
  if (!conditional || simple_name(conditional->check) != name) return nullptr;
  return type_of(context, conditional->extends,
                 with_binding(context, function.scope, name, type_of(context, &kUnique)));
}

Verdict have_same_modifiers(const Members* one, const Members* other) {
  if (!one || !other) return Failed;
  if (one->named.size() != other->named.size() || one->indexes.size() != other->indexes.size()) return No;
  return all_of(one->named, [&](const auto& entry) {
    const Member* twin = other->named.find(entry.name);
    return verdict_of(twin && twin->optional == entry.value.optional && twin->is_readonly == entry.value.is_readonly);
  });
}

Verdict are_identical(Context& context, const Value* one, const Value* other) {
  if (!one || !other || !context.spend(1)) return Failed;
  if (one->form != other->form || one->items.size() != other->items.size()) return No;
  if (one->form == Form::Union || one->form == Form::Intersection) {
    return all_of(one->items, [&](const Value* item) {
      return any_of(other->items, [&](const Value* twin) { return are_identical(context, item, twin); });
    });
  }
  Verdict verdict = is_assignable(context, one, other);
  if (verdict == Yes) verdict = is_assignable(context, other, one);
  if (verdict != Yes || one->form != Form::Object) return verdict;
  return have_same_modifiers(members_of(context, one->object), members_of(context, other->object));
}

}  // namespace

std::optional<Verdict> compare_probes(Context& context, const Type& source, const Type& target) {
  Type* one = probed_type(context, source);
  Type* other = one ? probed_type(context, target) : nullptr;
  if (!other) return std::nullopt;
  const Value* value = evaluate(context, one);
  return value ? are_identical(context, value, evaluate(context, other)) : Failed;
}

}  // namespace vueloce::types
