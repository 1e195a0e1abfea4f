#pragma once

#include "vue2/template/context.h"

namespace vueloce::vue2 {

/// The root element, or null if there is none.
Element* parse_template(Context& context, string_view source);

}  // namespace vueloce::vue2
