#pragma once

namespace vueloce::script {

struct Context;

/// Compiles the `<script>` beside a `<script setup>`. It runs first, and its default export becomes `__default__`.
void compile_companion_script(Context& context);

}  // namespace vueloce::script
