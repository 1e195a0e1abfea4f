#pragma once

#include "script/compile_script.h"

namespace vueloce::script {

struct Context;

/// Records the edits that strip types, if they are to go. Later edits override them.
void apply_stripping(Context& context);

/// The arguments of most macros become options of the component, and so cannot see the variables of `setup`.
void check_hoisted_arguments(Context& context);

/// Leaves only the scripts of the file, with the hoisted parts first.
void arrange_blocks(Context& context);

/// Fills in `result`, and says whether there was no error.
bool compile_script_setup(Context& context, Result& result);

}  // namespace vueloce::script
