#pragma once

#include "script/compile_script.h"
#include "vue2/blocks.h"

namespace vueloce::vue2 {

/// What the scripts of a component need to know of it.
struct Scripts {
  string_view source;
  string_view filename;
  std::optional<script::Block> script;
  std::optional<script::Block> script_setup;
  std::optional<string_view> html;  // The template, unless it has `src` or `lang`.
  std::span<const string_view> css_vars;
  Span styles;  // Where a problem with a variable is shown.
};

/// All but the file's name and the variables.
Scripts scripts_of(const Descriptor& descriptor, string_view source);

/// Vue 2's `compileScript`. JavaScript may have JSX whatever its `lang`, and the result says whether it does.
script::Result compile_script(Arena& arena, Diagnostics& diagnostics, const Scripts& scripts, script::Options options);

}  // namespace vueloce::vue2
