#pragma once

#include "js/ast.h"

// `const { size = 1 } = defineProps()` declares no variable: each use of `size` becomes `__props.size`.
namespace vueloce::script {

struct Context;

void read_props_pattern(Context& context, js::Object& pattern);

void rewrite_destructured_props(Context& context);

}  // namespace vueloce::script
