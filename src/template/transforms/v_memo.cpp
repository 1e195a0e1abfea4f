#include "template/queries.h"
#include "template/transforms/transforms.h"
#include "template/vnode.h"

namespace vueloce::templates {

bool enter_v_memo(Node* node, Context& context) {
  auto& element = as<Element>(node);
  if (element.memo_entered || context.in_ssr || !find_directive(element, DirectiveKind::Memo)) return false;
  element.memo_entered = true;
  return true;
}

/// Beside a `v-for`, which has done its own memoizing by now, this only takes an import and a place in the cache.
void exit_v_memo(Node* node, Context& context) {
  auto& element = as<Element>(node);
  auto* vnode = match<VNodeCall>(element.codegen ? element.codegen : as<Parent>(context.current).codegen);
  if (!vnode) return;
  if (element.tag_type != ElementType::Component) set_block(*vnode, true, context);
  element.codegen =
      context.call(Helper::WithMemo, {find_directive(element, DirectiveKind::Memo)->exp, context.function({}, vnode),
                                      context.raw("_cache"), context.raw(context.join(context.cache_size++))});
}

}  // namespace vueloce::templates
