#pragma once

#include "types/context.h"
#include "types/verdict.h"

// TypeScript's `extends`, as far as choosing a branch needs it. What meets an `infer` is added to its `Inference`.
namespace vueloce::types {

Verdict is_assignable(Context& context, Type* source, Type* target);
Verdict is_assignable(Context& context, const Value* source, const Value* target);

}  // namespace vueloce::types
