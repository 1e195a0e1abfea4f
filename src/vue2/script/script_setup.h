#pragma once

#include "script/compile_script.h"

namespace vueloce::vue2 {

/// Vue 2.7's `<script setup>`. It has four macros, and always returns its bindings to a separate render function.
bool compile_script_setup(script::Context& context, script::Result& result);

}  // namespace vueloce::vue2
