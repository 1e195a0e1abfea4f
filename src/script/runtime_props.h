#pragma once

#include "base/span.h"

namespace vueloce::script {

struct Context;

/// The component's `props` option, with its defaults and models, or nothing.
/// The props of a type are added to the bindings only now.
string_view runtime_props(Context& context);

}  // namespace vueloce::script
