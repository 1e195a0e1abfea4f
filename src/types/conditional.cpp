#include "types/conditional.h"

#include "js/walk.h"
#include "types/assignable.h"
#include "types/evaluate.h"
#include "types/references.h"
#include "types/values.h"

namespace vueloce::types {
namespace {

using js::Kind;
using Parameters = List<const js::TypeParameter*>;

const js::TypeParameter& parameter_of(const js::Node* infer) {
  return as<js::TypeParameter>(as<js::WrappedType>(infer).type);
}

/// Those in the pattern of a nested conditional type are its own.
Parameters parameters_to_infer(Context& context, js::Node* pattern) {
  Parameters parameters;
  js::Walker walker(context.arena, true);
  walker.walk(pattern, [&](js::Node* node) {
    const auto* nested = match<js::ConditionalType>(walker.parent());
    if (nested && nested->extends == node) return false;
    if (node->kind == Kind::InferType) parameters.push(context.arena, &parameter_of(node));
    return true;
  });
  return parameters;
}

Type* result_of(Context& context, const Inference& inference) {
  if (!inference.covariant.empty()) return combine(context, Kind::UnionType, inference.covariant);
  if (!inference.contravariant.empty()) return combine(context, Kind::IntersectionType, inference.contravariant);
  return inference.constraint ? inference.constraint : type_of(context, simple(Form::Unknown));
}

class Condition {
 public:
  Condition(Context& context, const js::ConditionalType& node)
      : context_(context), node_(node), parameters_(parameters_to_infer(context, node.extends)) {}

  /// Adds the branch that holds in `scope`, and says whether it could tell.
  bool choose(const Scope& scope, Types& branches) {
    Scope matching = scope;
    for (const js::TypeParameter* parameter : parameters_) {
      Type* constraint = parameter->constraint ? type_of(context_, parameter->constraint, scope) : nullptr;
      const Value placeholder{.form = Form::Placeholder, .inference = context_.arena.make<Inference>(constraint)};
      matching =
          with_binding(context_, matching, parameter->name, type_of(context_, context_.arena.make<Value>(placeholder)));
    }
    Type* check = type_of(context_, node_.check, scope);
    Type* pattern = type_of(context_, node_.extends, matching);
    const Verdict verdict = is_assignable(context_, check, pattern);
    if (verdict == Verdict::Failed) return false;
    if (verdict == Verdict::Yes) {
      branches.push(context_.arena, type_of(context_, node_.when_true, with_results(scope, matching)));
    }
    // `any` is taken both ways.
    const bool is_both = check->value.full == simple(Form::Any) && pattern->value.full &&
                         pattern->value.full->form > Form::Unknown && pattern->value.full->form != Form::Placeholder;
    if (verdict == Verdict::No || is_both) branches.push(context_.arena, type_of(context_, node_.when_false, scope));
    return true;
  }

 private:
  Scope with_results(Scope scope, const Scope& matching) {
    for (const js::TypeParameter* parameter : parameters_) {
      const Inference& inference = *matching.find(parameter->name)->type->value.full->inference;
      scope = with_binding(context_, scope, parameter->name, result_of(context_, inference));
    }
    return scope;
  }

  Context& context_;
  const js::ConditionalType& node_;
  Parameters parameters_;
};

}  // namespace

Type* chosen_branches(Context& context, const Type& conditional) {
  if (!context.go_beyond_vue()) return nullptr;
  const auto& node = as<js::ConditionalType>(conditional.node);
  Condition condition(context, node);
  Types branches;
  const Binding* distributed = binding_of(node.check, conditional.scope);
  const Value* whole = distributed ? evaluate(context, distributed->type) : nullptr;
  if (distributed && !whole) return nullptr;
  if (!whole || (whole->form != Form::Union && whole->form != Form::Never)) {
    return condition.choose(conditional.scope, branches) ? combine(context, Kind::UnionType, branches) : nullptr;
  }
  for (const Value* item : whole->items) {
    const Scope scope = with_binding(context, conditional.scope, distributed->name, type_of(context, item));
    if (!condition.choose(scope, branches)) return nullptr;
  }
  return combine(context, Kind::UnionType, branches);
}

Type* inferred_type(Context& context, const Type& infer) {
  const Binding* binding = infer.scope.find(parameter_of(infer.node).name);
  return binding ? binding->type : context.fail(Error::Undecidable, "`infer` stands outside a conditional type");
}

}  // namespace vueloce::types
