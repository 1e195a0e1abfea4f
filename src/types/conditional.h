#pragma once

#include "types/context.h"

// Check extends Pattern ? WhenTrue : WhenFalse
namespace vueloce::types {

/// The branch that the condition chooses. It is a union if the type distributes over one.
Type* chosen_branches(Context& context, const Type& conditional);

/// What an `infer` stands for.
Type* inferred_type(Context& context, const Type& infer);

}  // namespace vueloce::types
