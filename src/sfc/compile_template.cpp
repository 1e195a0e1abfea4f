#include "sfc/compile_template.h"

#include "base/scope_id.h"
#include "css/css_vars.h"
#include "ssr/compile.h"

namespace vueloce::sfc {
namespace {

templates::CompilerOptions compiler_options(Arena& arena, const TemplateOptions& options) {
  templates::CompilerOptions compiler = options.compiler;
  const string_view id = short_scope_id(options.id);
  if (options.scoped && compiler.scope_id.empty()) compiler.scope_id = concat(arena, kScopeIdPrefix, id);
  if (options.ssr && !options.ssr_css_vars.empty() && compiler.ssr_css_vars.empty()) {
    compiler.ssr_css_vars = css::css_vars_object(arena, options.ssr_css_vars, id, options.is_prod, true);
  }
  return compiler;
}

template <class Template>
std::optional<templates::RenderFunction> compile_for_target(Arena& arena, Diagnostics& diagnostics, Template& input,
                                                            const TemplateOptions& options) {
  const templates::CompilerOptions compiler = compiler_options(arena, options);
  return options.ssr ? ssr::compile(arena, diagnostics, input, compiler)
                     : templates::compile(arena, diagnostics, input, compiler);
}

}  // namespace

std::optional<templates::RenderFunction> compile_template(Arena& arena, Diagnostics& diagnostics, string_view source,
                                                          const TemplateOptions& options) {
  return compile_for_target(arena, diagnostics, source, options);
}

std::optional<templates::RenderFunction> compile_template(Arena& arena, Diagnostics& diagnostics, templates::Root& root,
                                                          const TemplateOptions& options) {
  return compile_for_target(arena, diagnostics, root, options);
}

}  // namespace vueloce::sfc
