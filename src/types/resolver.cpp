#include "types/resolver.h"

#include <algorithm>

#include "base/object_keys.h"
#include "types/evaluate.h"
#include "types/infer_runtime_types.h"
#include "types/members.h"
#include "types/references.h"
#include "types/signatures.h"
#include "types/values.h"

namespace vueloce::types {
namespace {

/// The members of a macro's type argument.
const Members* declared_members(Context& context, Type* type) {
  context.begin_question(Reach::Full);
  const uint32_t before = context.steps_beyond_vue;
  const Members* members = members_of(context, type);
  if (!members || context.is_stuck()) return nullptr;
  // Vue itself accepts a bare index signature, and declares nothing for it.
  const bool has_any_name = members->named.empty() && members->calls.empty() && !members->indexes.empty() &&
                            context.steps_beyond_vue != before;
  const auto is_never = [&](const IndexSignature& index) {
    return evaluate(context, index.value) == simple(Form::Never);
  };
  if (!members->is_array && (!has_any_name || std::ranges::all_of(members->indexes, is_never))) return members;
  const Step step(context, *type);
  return context.fail(Error::UnknownMembers,
                      members->is_array ? "it is an array" : "its keys are not a fixed set of names");
}

Type* first_parameter(Context& context, const Type& call) {
  const Value* parameters = parameters_of(context, call);
  if (parameters) return parameters->elements.empty() ? nullptr : parameters->elements[0].type;
  const auto& first = as<js::Parameter>(signature_of(call.node)->parameters[0]);
  const bool is_plain = first.pattern->kind == js::Kind::Identifier;
  return is_plain ? type_or_any(context, first.type, scope_inside(context, call)) : nullptr;
}

/// Collects the literals among the first parameters of call signatures. Like Vue, it passes over any other type.
class EventNames {
 public:
  EventNames(Context& context, Diagnostics& diagnostics) : context_(context), diagnostics_(diagnostics) {}

  /// Says whether to go on.
  bool add(Type* type) {
    if (!type) return true;
    if (const Value* value = evaluate(context_, type)) {
      for (const Value* name : alternatives(context_, value)) {
        if (name->is_literal()) names.add(context_.arena, name->text);
      }
      return true;
    }
    const Step step(context_, *type);
    if (!step) return false;
    if (type->node->kind == js::Kind::UnionType) {
      return std::ranges::all_of(operands_of(context_, *type), [&](Type* operand) { return add(operand); });
    }
    const Problem failure = context_.failure();
    if (Type* target = match<js::TypeReference>(type->node) ? follow(context_, *type).type : nullptr)
      return add(target);
    // Vue refuses a broken import of the component's own, and compiles the rest, such as a type parameter.
    const bool is_import =
        Error{failure.code} == Error::UnresolvedImport || Error{failure.code} == Error::UnreadableImport;
    if (is_import && type->node->kind == js::Kind::TypeReference && type->scope.names == context_.component.top)
      return false;
    diagnostics_.warn(Error::UnknownEvent, failure.span, "Some events are left undeclared. ", failure.message);
    return true;
  }

  NameSet names;

 private:
  Context& context_;
  Diagnostics& diagnostics_;
};

}  // namespace

Resolver::Resolver(Arena& arena, Diagnostics& diagnostics, const Component& component, const Options& options)
    : arena_(arena), diagnostics_(diagnostics), component_(component), options_(options) {}

Resolver::~Resolver() = default;

Context& Resolver::context() {
  if (!context_) context_ = std::make_unique<Context>(arena_, component_, options_);
  return *context_;
}

Type* Resolver::type_at(const js::Node* node) { return type_of(context(), node, Scope{context().component.top}); }

std::nullopt_t Resolver::report_failure(const js::Node* type) {
  const Problem& failure = context_->failure();
  diagnostics_.error(failure.code, failure.span.empty() ? type->span : failure.span, failure.message);
  return std::nullopt;
}

std::optional<std::span<const Prop>> Resolver::props(const js::Node* type) {
  Type* whole = type_at(type);
  const Members* members = declared_members(*context_, whole);
  if (!members) return report_failure(type);
  const bool vue_resolves_it = whole->members.within_vue == members;
  const Step step(*context_, *whole);
  List<Prop> props;
  props.reserve(arena_, members->named.size());
  for (const auto& [name, member] : members->named) {
    if (member.has_symbol_key) continue;
    props.push(arena_, {arena_.copy(name), vue_resolves_it ? member.optional_to_vue : member.optional,
                        infer_runtime_types(*context_, member.is_ignored ? nullptr : member.type)});
  }
  if (context_->is_spent()) return report_failure(type);
  sort_like_object_keys(std::span<Prop>(props), [](const Prop& prop) { return prop.name; });
  return props;
}

std::optional<std::span<const string_view>> Resolver::emits(const js::Node* type) {
  Type* whole = type_at(type);
  const Members* members = declared_members(*context_, whole);
  if (!members) return report_failure(type);
  List<string_view> events;
  for (const auto& [name, member] : members->named) {
    if (!member.has_symbol_key) events.push(arena_, arena_.copy(name));
  }
  if (!events.empty() && !members->calls.empty()) {
    diagnostics_.error(Error::MixedEmits, type->span,
                       "This type declares some events as properties and others as call signatures. Use one way.");
    return std::nullopt;
  }
  sort_like_object_keys(std::span<string_view>(events), [](string_view name) { return name; });
  const Step step(*context_, *whole);
  EventNames called(*context_, diagnostics_);
  for (const Type* call : members->calls) {
    if (!called.add(first_parameter(*context_, *call)) || context_->is_stuck()) return report_failure(type);
  }
  for (const auto& entry : called.names) events.push(arena_, arena_.copy(entry.name));
  return events;
}

RuntimeTypes Resolver::runtime_types(const js::Node* type) { return infer_runtime_types(context(), type_at(type)); }

std::span<const string_view> Resolver::deps() const {
  return context_ ? context_->deps : std::span<const string_view>();
}

}  // namespace vueloce::types
