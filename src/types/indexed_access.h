#pragma once

#include "types/context.h"

namespace vueloce::types {

/// Whether the type of an optional member takes in `undefined`, as it does for TypeScript and does not for Vue.
enum class Undefined : uint8_t { LeftOut, Added };

/// `Object[Index]`: a union of the members' types as they are written. A name that is no member adds nothing to it.
Type* indexed_type(Context& context, const Type& access, Undefined undefined);

/// The type that reading the member gives.
Type* type_when_read(Context& context, const Member& member);

}  // namespace vueloce::types
