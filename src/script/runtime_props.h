#pragma once

#include "base/arena.h"

namespace vueloce::script {

struct Context;

/// As the key of an object literal.
string_view property_name(Arena& arena, string_view key);

/// The component's `props` option, with its defaults and models, or nothing.
/// The props of a type are added to the bindings only now.
string_view runtime_props(Context& context);

}  // namespace vueloce::script
