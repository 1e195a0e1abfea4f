#include "vue2/template/compile.h"

#include "vue2/template/check_expressions.h"
#include "vue2/template/optimizer.h"
#include "vue2/template/parser.h"
#include "vue2/template/prefix.h"
#include "vue2/template/server.h"

namespace vueloce::vue2 {
namespace {

RenderBodies optimize_and_generate(Context& context, Element* root, size_t size) {
  if (root && context.options.ssr) {
    mark_stringifiable(context.arena, *root);
    return generate_for_server(context, *root, size);
  }
  if (root && context.options.optimize) mark_static_roots(*root);
  return generate(context, root, size);
}

RenderBodies compile_bodies(Context& context, string_view source) {
  Element* root = parse_template(context, source);
  const RenderBodies bodies = optimize_and_generate(context, root, source.size() * 2 + 64);
  if (root && context.report.is_strict()) check_expressions(context, *root);
  return bodies;
}

string_view write_module(Context& context, const RenderBodies& bodies, const ModuleOptions& module) {
  const TemplateOptions& options = context.options;
  Prefixer prefixer(context.arena, context.report,
                    {options.setup_bindings, module.is_functional, options.is_typescript, module.strips_types});
  Buffer out(context.arena, size_t{bodies.render.size()} * 2 + 256);
  for (const auto& [path, variable] : context.asset_imports) {
    out.append("import ", variable, " from ", Quoted{path}, '\n');
    prefixer.declare(variable);
  }
  const auto write_function = [&](string_view name, const CodeWriter& body) {
    out.append("function ", name, module.is_functional ? "(_c,_vm){" : "(){");
    prefixer.write(body, out);
    out.append("\n}");
  };

  out.append("var ", module.variable_prefix, "render = ");
  write_function("render", bodies.render);
  out.append("\nvar ", module.variable_prefix, "staticRenderFns = [");
  Separator comma(",");
  for (const CodeWriter& body : bodies.static_functions) {
    out.append(comma());
    write_function("", body);
  }
  out.append("]\n");
  // This tells Vue to warn of unknown names when they are read, since no `with` asks whether they exist.
  if (!module.is_prod) out.append(module.variable_prefix, "render._withStripped = true");
  return out.view();
}

}  // namespace

RenderBodies compile_bodies(Arena& arena, Report& report, string_view source, const TemplateOptions& options) {
  Context context{arena, report, options};
  return compile_bodies(context, source);
}

string_view compile_template(Arena& arena, Report& report, string_view source, const TemplateOptions& options,
                             const ModuleOptions& module) {
  Context context{arena, report, options};
  const RenderBodies bodies = compile_bodies(context, source);
  const string_view code = report.errors.empty() ? write_module(context, bodies, module) : "";
  return report.errors.empty() ? code : "var render = function () {}\nvar staticRenderFns = []\n";
}

}  // namespace vueloce::vue2
