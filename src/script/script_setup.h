#pragma once

#include "script/compile_script.h"

namespace vueloce::script {

struct Context;

/// Fills in `result`, and says whether there was no error.
bool compile_script_setup(Context& context, Result& result);

}  // namespace vueloce::script
