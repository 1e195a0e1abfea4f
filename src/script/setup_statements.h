#pragma once

namespace vueloce::script {

struct Context;

/// Hoists the imports of `<script setup>`, and records those of both blocks.
void compile_imports(Context& context);

/// Goes once over the other top-level statements: compiles macros and `await`, records what is declared, and hoists
/// types and literal constants.
void compile_statements(Context& context);

}  // namespace vueloce::script
