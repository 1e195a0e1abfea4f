#pragma once

#include "script/imports.h"

namespace vueloce::script {

struct Context;

/// A statement takes along the comments and the white space that follow it.
void hoist_statement(Context& context, size_t index);

/// Records an import of `<script setup>`, and removes the specifiers that have to go.
void compile_import(Context& context, const js::ModuleItem& declaration, MacroTest is_macro);

/// Reports the export of a value, and then says no.
bool check_not_exported(Context& context, const js::Node* statement);

/// Whether the statement leaves nothing behind at run time.
bool is_type_only(const js::Node* statement);

/// Hoists the imports of `<script setup>`, and records those of both blocks.
void compile_imports(Context& context);

/// Goes once over the other top-level statements: compiles macros and `await`, records what is declared, and hoists
/// types and literal constants.
void compile_statements(Context& context);

}  // namespace vueloce::script
