#pragma once

#include "vue2/template/generator.h"

// The ways into Vue 2's template compiler. Places count from the start of `source`.
namespace vueloce::vue2 {

/// What vue-template-compiler does. There is code even after errors.
RenderBodies compile_bodies(Arena& arena, Report& report, string_view source, const TemplateOptions& options);

struct ModuleOptions {
  bool is_functional = false;
  bool is_prod = false;
  bool strips_types = false;
  string_view variable_prefix;  // Goes before `render` and `staticRenderFns`.
};

/// What `compileTemplate` does: code for a module, which declares `render` and `staticRenderFns`.
/// After an error, they render nothing.
string_view compile_template(Arena& arena, Report& report, string_view source, const TemplateOptions& options,
                             const ModuleOptions& module);

}  // namespace vueloce::vue2
