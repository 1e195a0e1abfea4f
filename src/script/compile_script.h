#pragma once

#include <cstdint>
#include <optional>

#include "base/binding_metadata.h"
#include "base/diagnostics.h"
#include "base/edits.h"
#include "base/output.h"
#include "js/parse.h"
#include "types/options.h"

// Turns the `<script>` and `<script setup>` of a component into one ES module.
namespace vueloce::script {

class Template;
struct Context;
struct Module;

enum class PropsDestructure : uint8_t { Reactive, Plain, Forbidden };  // Vue's `true`, `false` and `'error'`.

struct Options {
  string_view id;              // With or without `data-v-`.
  string_view gen_default_as;  // Declares the component under this name instead of exporting it.
  string_view runtime_module;  // Where helpers are imported from, if not from `vue`.
  bool is_prod = false;
  bool ssr = false;
  bool source_map = false;
  bool inline_template = false;
  bool hoist_static = true;
  bool custom_element = false;
  PropsDestructure props_destructure = PropsDestructure::Reactive;
  js::Dialect plugins;  // What Vue's `babelParserPlugins` add to a block's language.
  bool keep_types = true;
  std::optional<bool> verbatim_module_syntax;  // By default, as the component's tsconfig.json says.
  types::Options types;
};

struct Block {
  Span content;
  string_view lang;
};

struct Component {
  string_view source;
  string_view filename;
  std::optional<Block> script;
  std::optional<Block> script_setup;
  bool has_css_vars;
  Template& template_block;
};

struct Import {
  string_view imported;  // `default`, `*` or a name.
  string_view source;
  bool is_type;
  bool is_from_setup;
  bool is_used_in_template;
};

using Imports = NameMap<Import>;  // By local name.

enum class Outcome : uint8_t {
  Failed,   // The diagnostics say why.
  Skipped,  // The block is in another language, such as CoffeeScript, and `code` is its text.
  Normal,   // There is only a `<script>`, so there are no `imports` or `deps`.
  Setup,
};

struct Result {
  Outcome outcome = Outcome::Failed;
  Code code;
  BindingMetadata bindings;
  Imports imports;
  List<string_view> deps;  // The files that were read for types.
  bool is_typescript = false;
  bool is_stripped = false;  // Its types are gone.
  bool has_jsx = false;      // Known only if it `is_stripped`.
  bool has_inline_template = false;
};

Result compile_script(Arena& arena, Diagnostics& diagnostics, const Component& component, const Options& options);

/// The steps whose output differs between versions of Vue.
struct Steps {
  bool (*compile_script_setup)(Context& context, Result& result);
  void (*rewrite_default)(Arena& arena, const Module& module, string_view name, Edits& edits);
};

Result compile_script(Arena& arena, Diagnostics& diagnostics, const Component& component, const Options& options,
                      const Steps& steps);

}  // namespace vueloce::script
