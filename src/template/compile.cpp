#include "template/compile.h"

#include "template/cache_static.h"
#include "template/client.h"
#include "template/generate.h"
#include "template/parser.h"
#include "template/queries.h"
#include "template/vnode.h"

namespace vueloce::templates {
namespace {

CompilerOptions resolve(CompilerOptions options, Diagnostics& diagnostics) {
  const bool is_module = options.mode == Mode::Module;
  options.prefix_identifiers |= is_module;
  if (options.cache_handlers && !options.prefix_identifiers) {
    diagnostics.error(Error::CacheHandlersNotSupported, {}, "The option cacheHandlers needs prefixIdentifiers.");
  }
  if (!options.scope_id.empty() && !is_module) {
    diagnostics.error(Error::ScopeIdNotSupported, {}, "The option scopeId needs the mode \"module\".");
  }
  return options;
}

/// The root is always a block, so that it collects the vnodes that can change.
Node* root_vnode(const Root& root, Context& context) {
  if (root.children.empty()) return nullptr;
  if (root.children.size() == 1) {
    const Element* element = single_root_element(root);
    if (auto* vnode = element ? match<VNodeCall>(element->codegen) : nullptr) set_block(*vnode, true, context);
    return root.children[0];
  }
  int32_t flag = PatchFlag::StableFragment;
  if (!context.options.production && count_non_comments(root.children) == 1) flag |= PatchFlag::DevRootFragment;
  return make_fragment(context, context.children_of(root), flag);
}

std::optional<RenderFunction> compile_tree(Arena& arena, Diagnostics& diagnostics, Root& root,
                                           const CompilerOptions& options) {
  Context context(arena, diagnostics, root, options, kClient);
  transform(context);
  return generate(context);
}

}  // namespace

void transform(Context& context) {
  kClient.traverse(&context.root, context);
  if (context.options.hoist_static) cache_static(context);
  context.root.codegen = root_vnode(context.root, context);
}

std::optional<RenderFunction> compile(Arena& arena, Diagnostics& diagnostics, string_view source,
                                      const CompilerOptions& options) {
  const CompilerOptions resolved = resolve(options, diagnostics);
  return compile_tree(arena, diagnostics, *parse(arena, diagnostics, source, resolved), resolved);
}

std::optional<RenderFunction> compile(Arena& arena, Diagnostics& diagnostics, Root& root,
                                      const CompilerOptions& options) {
  return compile_tree(arena, diagnostics, root, resolve(options, diagnostics));
}

}  // namespace vueloce::templates
