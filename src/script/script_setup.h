#pragma once

#include "script/compile_script.h"
#include "script/syntax.h"

namespace vueloce::script {

/// Fills in `result`, whose `is_typescript` is set already. Says whether it succeeded.
bool compile_script_setup(Arena& arena, Diagnostics& diagnostics, const Component& component, const Options& options,
                          const Module& script, const Module& setup, Result& result);

}  // namespace vueloce::script
