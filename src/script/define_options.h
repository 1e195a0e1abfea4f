#pragma once

#include "js/ast.h"

namespace vueloce::script {

struct Context;

void define_options(Context& context, const js::Call& call, bool is_assigned);

}  // namespace vueloce::script
