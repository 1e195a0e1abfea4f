#pragma once

#include "vue2/template/context.h"

namespace vueloce::vue2 {

/// Reports the expressions that are not JavaScript. Like Vue, it does not look into `v-else` branches or scoped slots.
void check_expressions(Context& context, const Element& root);

}  // namespace vueloce::vue2
