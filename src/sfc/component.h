#pragma once

#include <optional>

#include "sfc/compile_scripts.h"
#include "sfc/external_blocks.h"

// Compiles all the blocks of a .vue file, and puts the script and the render function together as one ES module.
namespace vueloce::sfc {

struct ComponentOptions {
  string_view filename;
  string_view display_name;       // What the output calls the file. By default, `filename`.
  string_view id;                 // By default, `scope_id_for(display_name)`.
  bool id_covers_source = false;  // Whether that default also hashes the source.
  bool is_prod = false;
  bool ssr = false;
  bool source_map = false;
  bool custom_element = false;
  bool keep_types = false;
  bool compile_styles = true;
  bool standalone = false;  // No bundler follows.
  bool body_only = false;   // The module ends after the render function, for a bundler's plugin to finish.
  Linker* linker = nullptr;
  uint32_t vue = 3;                     // The major version: 2 or 3.
  std::optional<bool> inline_template;  // By default, `is_prod`.
  /// Where these repeat a field from above, that one counts.
  script::Options script;
  templates::CompilerOptions compiler = default_compiler_options();
};

struct Style {
  const Block* block;
  bool is_compiled;  // Without a linker, only plain CSS in the file itself is. Otherwise `code` is the block's content.
  Code code;
};

struct Component {
  Sources sources;          // What spans and mappings count in.
  Code module;              // Empty if there were errors.
  string_view lang = "js";  // Of `module`: js, jsx, ts or tsx.
  List<Style> styles;
  Descriptor descriptor;
  script::Imports imports;                         // Those of a component with `<script setup>`.
  bool has_render_function = false;                // One of its own, beside the script.
  const templates::Root* template_tree = nullptr;  // As the transforms have left it.
  List<string_view> deps;                          // The files that were read for types.
};

/// Reports the errors of all blocks.
Component compile_component(Arena& arena, Diagnostics& diagnostics, string_view source,
                            const ComponentOptions& options);

/// Eight hexadecimal digits, the same on every platform and in every version. Carriage returns do not count.
string_view scope_id_for(Arena& arena, string_view name, string_view source = {});

}  // namespace vueloce::sfc
