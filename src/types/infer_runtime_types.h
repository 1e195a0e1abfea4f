#pragma once

#include "types/context.h"

namespace vueloce::types {

/// What Vue can check a value of this type against. Whatever cannot be followed is `Unknown`.
RuntimeTypes infer_runtime_types(Context& context, Type* type);

}  // namespace vueloce::types
