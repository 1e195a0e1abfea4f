#pragma once

#include "base/edits.h"
#include "script/compile_script.h"
#include "script/syntax.h"

namespace vueloce::script {

/// Adds the imports of `<script>`, which stay where they are.
void read_script_imports(Arena& arena, const Module& script, Imports& imports);

using MacroTest = bool (*)(string_view name);

/// Adds the imports of one declaration in `<script setup>`, and returns their specifiers. It refuses those that name a
/// macro or that `<script>` has already made.
List<const js::Node*> read_setup_import(Arena& arena, Diagnostics& diagnostics, const js::ModuleItem& declaration,
                                        Imports& imports, MacroTest is_macro);

/// Removes the specifiers that are not among `kept`, which is in their order.
void keep_only_specifiers(const Module& module, const js::ModuleItem& declaration, List<const js::Node*> kept,
                          Edits& edits);

BindingType binding_type_of(const Import& import);

/// The names under which some of Vue's functions are imported. Each is empty if it is not.
struct VueAliases {
  explicit VueAliases(const Imports& imports);
  VueAliases() = default;

  bool makes_ref(string_view callee) const;

  string_view reactive;
  string_view watch;
  string_view ref;
  string_view computed;
  string_view shallow_ref;
  string_view custom_ref;
  string_view to_ref;
  string_view use_template_ref;
};

}  // namespace vueloce::script
