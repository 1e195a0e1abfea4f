#pragma once

#include "types/context.h"

namespace vueloce::types {

/// Works out the outermost layer of a type. Within Vue's reach, that is possible only for a union of string literals.
/// Null gives null, so that a failure passes through.
const Value* evaluate(Context& context, Type* type);

/// Adds the items of `...spread` to a tuple, and says whether they are known.
bool add_spread(Context& context, List<Element>& elements, Type* spread);

}  // namespace vueloce::types
