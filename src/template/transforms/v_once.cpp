#include "template/transforms/transforms.h"

namespace vueloce::templates {

bool enter_v_once(Node* node, Context& context) {
  auto& element = as<Element>(node);
  if (element.once_entered || context.in_v_once || context.in_ssr) return false;
  element.once_entered = context.in_v_once = true;
  context.helpers.add(Helper::SetBlockTracking);
  return true;
}

/// With `v-if` or `v-for` on the same element, it is the whole chain or list that is rendered once.
void exit_v_once(Node* /*node*/, Context& context) {
  context.in_v_once = false;
  auto* chain = match<If>(context.current);
  Node*& codegen = chain ? chain->codegen : as<Parent>(context.current).codegen;
  if (!codegen) return;
  Cache* cache = context.cache(codegen);
  cache->is_v_once = true;
  codegen = cache;
}

}  // namespace vueloce::templates
