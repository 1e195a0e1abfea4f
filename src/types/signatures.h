#pragma once

#include "types/context.h"

// The parts of functions, function types and call signatures.
namespace vueloce::types {

/// Null for any other node.
const js::Signature* signature_of(const js::Node* node);

/// A function's own type parameters stand for their constraints.
Scope scope_inside(Context& context, const Type& function);

/// As a tuple, without `this`.
const Value* parameters_of(Context& context, const Type& function);
/// Null if the function does not declare it, with no failure.
Type* this_parameter(Context& context, const Type& function);
Type* return_type(Context& context, const Type& function);

}  // namespace vueloce::types
