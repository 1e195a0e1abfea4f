#pragma once

#include "types/context.h"

// TypeScript's `extends`, as far as choosing a branch needs it. What meets an `infer` is added to its `Inference`.
namespace vueloce::types {

enum class Verdict : uint8_t { No, Yes, Failed };

Verdict is_assignable(Context& context, Type* source, Type* target);
Verdict is_assignable(Context& context, const Value* source, const Value* target);

}  // namespace vueloce::types
