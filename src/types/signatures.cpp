#include "types/signatures.h"

#include "types/evaluate.h"
#include "types/expressions.h"
#include "types/references.h"
#include "types/values.h"

namespace vueloce::types {
namespace {

using js::Kind;

bool is_this(const js::Parameter& parameter) {
  const auto* name = match<js::Identifier>(parameter.pattern);
  return parameter.pattern->kind == Kind::This || (name && name->name == "this");
}

/// What a function returns, if it has no names of its own that the expression could mean.
const js::Node* only_result(const js::Function& function) {
  if (!function.signature.parameters.empty() || function.is_async || function.is_generator) return nullptr;
  const auto* block = match<js::Block>(function.body);
  if (!block) return function.body;
  const bool only_returns = block->body.size() == 1 && block->body[0]->kind == Kind::Return;
  return only_returns ? as<js::Operand>(block->body[0]).argument : nullptr;
}

}  // namespace

const js::Signature* signature_of(const js::Node* node) {
  if (const auto* function = match<js::Function>(node)) return &function->signature;
  return match<js::FunctionType>(node) ? &as<js::FunctionType>(node).signature : nullptr;
}

Scope scope_inside(Context& context, const Type& function) {
  Scope scope = function.scope;
  const js::TypeList* parameters = signature_of(function.node)->type_parameters;
  for (const js::Node* node : parameters ? parameters->items : js::Nodes()) {
    const auto& parameter = as<js::TypeParameter>(node);
    const js::Node* constraint = parameter.constraint;
    scope = with_binding(context, scope, parameter.name,
                         constraint ? type_of(context, constraint, scope) : type_of(context, simple(Form::Unknown)));
  }
  return scope;
}

const Value* parameters_of(Context& context, const Type& function) {
  List<Element> elements;
  if (!signature_of(function.node)) return tuple_of(context, elements);  // A class without a constructor.
  const Scope scope = scope_inside(context, function);
  for (const js::Node* node : signature_of(function.node)->parameters) {
    const auto& parameter = as<js::Parameter>(node);
    if (is_this(parameter)) continue;
    Type* type = type_or_any(context, parameter.type, scope);
    if (parameter.pattern->kind != Kind::RestElement) {
      const bool optional = parameter.optional || parameter.initializer;
      elements.push(context.arena, {type, optional ? Element::Kind::Optional : Element::Kind::Required});
    } else if (!add_spread(context, elements, type)) {
      return nullptr;
    }
  }
  return tuple_of(context, elements);
}

Type* this_parameter(Context& context, const Type& function) {
  const js::Signature* signature = signature_of(function.node);
  if (!signature || signature->parameters.empty()) return nullptr;
  const auto& first = as<js::Parameter>(signature->parameters[0]);
  return is_this(first) ? type_or_any(context, first.type, scope_inside(context, function)) : nullptr;
}

Type* return_type(Context& context, const Type& function) {
  if (function.is_typeof) return instantiate(context, *function.declaration, function);  // A class's constructor.
  const js::Node* written = signature_of(function.node)->return_type;
  const auto* implemented = match<js::Function>(function.node);
  if (written || !implemented || !implemented->body)
    return type_or_any(context, written, scope_inside(context, function));
  const js::Node* result = only_result(*implemented);
  // What is not known is a failure only if something depends on it.
  return type_of_expression(context, result ? result : implemented->body, function.scope,
                            result ? Literalness::Widened : Literalness::Unknowable);
}

}  // namespace vueloce::types
