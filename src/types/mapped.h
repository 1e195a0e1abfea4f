#pragma once

#include "types/context.h"

// { [Key in Keys as Name]?: Item }
namespace vueloce::types {

const Members* mapped_members(Context& context, const Type& mapped);

/// An object, except that mapping over the keys of a type parameter keeps a primitive and a tuple what they are.
const Value* mapped_value(Context& context, Type& mapped);

/// The `T` of `keyof T`, or null.
const js::Node* keyof_operand(const js::Node* node);

}  // namespace vueloce::types
