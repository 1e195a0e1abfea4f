#pragma once

#include "base/edits.h"
#include "script/compile_script.h"
#include "script/declarations.h"
#include "script/define_emits.h"
#include "script/define_model.h"
#include "script/define_props.h"
#include "script/errors.h"
#include "script/macro.h"
#include "script/stripping.h"
#include "script/template.h"
#include "types/resolver.h"

namespace vueloce::script {

/// What the `<script>` beside a `<script setup>` exports by default.
struct DefaultExport {
  bool exists = false;
  bool has_name = false;
  bool has_render = false;
};

/// What the steps that compile one `<script setup>` share.
struct Context {
  Context(Arena& arena, Diagnostics& diagnostics, const Component& component, const Options& options,
          const Module& script, const Module& setup, Stripping& stripping, Result& result);

  /// A part of `<script setup>` to write somewhere else, without its types if they are stripped.
  string_view text(Span span) const { return setup.patches.patched(arena, setup.source, span); }
  string_view text(const js::Node* node) const { return text(node->span); }

  /// Whether generated code is to have annotations.
  bool writes_types() const { return is_typescript && !stripping; }

  /// Whether literal constants move out of `setup`. Beside a `<script>`, their names might clash.
  bool hoists_static() const { return options.hoist_static && !script.program; }

  /// Imports one of Vue's functions, given the name that it gets here, such as `_useModel`.
  string_view helper(string_view alias);

  /// Moves a statement, or a whole block, to the top of the module, below what was hoisted before.
  void hoist(Span span);

  /// Notes the call of a macro that may be called only once. Reports an error, and says no, if it was called before.
  bool claim(Macro macro, const js::Call& call);
  bool has_called(Macro macro) const { return called_macros & (1U << static_cast<unsigned>(macro)); }

  /// Reports a macro that is given its declaration both as a type and as a value.
  void refuse_two_declarations(const js::Call& call);

  /// Registers a prop, unless its name means something else already.
  void add_prop_binding(string_view name);

  template <class... Parts>
  void error(Error code, const js::Node* node, const Parts&... message) {
    diagnostics.error(code, node->span, message...);
  }

  Arena& arena;
  Diagnostics& diagnostics;
  const Component& component;
  const Options& options;
  const Module& script;  // Without a program if there is no such block.
  const Module& setup;
  const bool is_typescript;
  Stripping* stripping;  // Null if types stay.
  BindingMetadata& bindings;
  Imports& imports;

  Edits edits;
  types::Resolver resolver;
  List<string_view> helpers;
  List<Span> hoisted;
  VueAliases vue_aliases;
  Declarations script_declarations;
  Declarations setup_declarations;
  DefaultExport default_export;

  unsigned called_macros = 0;
  List<uint32_t> compiled_macros;  // Where each call starts, in order.
  Props props;
  Emits emits;
  NameMap<Model> models;
  js::Node* defined_options = nullptr;
  bool has_await = false;
};

}  // namespace vueloce::script
