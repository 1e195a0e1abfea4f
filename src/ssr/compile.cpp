#include "ssr/compile.h"

#include "ssr/statements.h"
#include "ssr/transforms.h"
#include "template/generate.h"
#include "template/parser.h"
#include "template/prefix.h"

namespace vueloce::ssr {
namespace {

constexpr NodeTransform kNodeTransforms[] = {
    kVBindShorthand, kVIf,         kVFor,          kSlotLoopScope, kExpressions,    kSlotOutletPlan, kAttrs,
    kCssVars,        kElementPlan, kComponentPlan, kSlotScope,     kComponentStyle, kAssetUrls,
};

DirectiveTransform directive_transform(DirectiveKind kind) {
  switch (kind) {
    case DirectiveKind::Bind: return transform_v_bind;
    case DirectiveKind::On: return transform_bare_v_on;
    case DirectiveKind::Model: return render_v_model;
    case DirectiveKind::Show: return render_v_show;
    default: return nullptr;
  }
}

constexpr Target kServer{Traversal<kNodeTransforms>::visit, directive_transform, false};

/// Markup is rendered once, so nothing is cached. It is always HTML, so what counts as a tag is fixed.
CompilerOptions resolve(CompilerOptions options) {
  options.prefix_identifiers = true;
  options.cache_handlers = options.hoist_static = false;
  if (options.mode == Mode::Function) options.scope_id = {};
  options.parse_mode = ParseMode::Html;
  options.is_native_tag = options.is_void_tag = options.is_pre_tag = nullptr;
  return options;
}

Node* declare_css_vars(Context& context) {
  if (context.options.ssr_css_vars.empty()) return nullptr;
  const Expression* vars = prefix_expression(context.unprocessed(context.options.ssr_css_vars), context);
  return context.raw(context.join("const _cssVars = { style: ", vars->content, '}'));
}

}  // namespace

std::optional<RenderFunction> compile(Arena& arena, Diagnostics& diagnostics, string_view source,
                                      const CompilerOptions& options) {
  return ssr::compile(arena, diagnostics, *parse(arena, diagnostics, source, resolve(options)), options);
}

std::optional<RenderFunction> compile(Arena& arena, Diagnostics& diagnostics, Root& root,
                                      const CompilerOptions& options) {
  const CompilerOptions resolved = resolve(options);
  Context context(arena, diagnostics, root, resolved, kServer);
  kServer.traverse(&root, context);
  root.codegen = render_statements(context, declare_css_vars(context));
  return generate(context);
}

}  // namespace vueloce::ssr
