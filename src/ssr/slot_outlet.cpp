#include <algorithm>

#include "ssr/transforms.h"
#include "template/queries.h"

namespace vueloce::ssr {
namespace {

/// A transition unwraps the fragment of a slot that is its only element, so the markup must have none either.
bool is_all_of_a_transition(const Context& context) {
  const Parent* owner = context.parent->kind == NodeType::IfBranch ? context.grandparent : context.parent;
  const auto* plan = is_element_of(owner, ElementType::Component) ? match<ComponentPlan>(owner->codegen) : nullptr;
  if (!plan || (plan->type.built_in != Helper::Transition && plan->type.built_in != Helper::TransitionGroup)) {
    return false;
  }
  const Nodes& siblings = context.parent->children;
  return std::none_of(siblings.begin(), siblings.end(),
                      [&](const Node* node) { return node != context.current && match<Element>(node); });
}

}  // namespace

/// `ssrRenderSlot(slots, name, props, fallback, push, parent, scopeId)`. The second pass fills in the fallback.
bool plan_slot_outlet(Node* node, Context& context) {
  if (!is_element_of(node, ElementType::Slot)) return false;
  auto& element = as<Element>(node);
  const SlotOutlet outlet = read_slot_outlet(element, context);
  Nodes arguments =
      context.nodes({context.raw("_ctx.$slots"), outlet.name, outlet.props ? outlet.props : context.raw("{}"),
                     context.raw("null"), context.raw("_push"), context.raw("_parent")});
  const bool has_scope_id = !context.options.scope_id.empty() && context.options.slotted;
  if (has_scope_id)
    arguments.push(context.arena, context.raw(context.join(Quoted{context.join(context.options.scope_id, "-s")})));
  const bool is_inner = is_all_of_a_transition(context);
  if (is_inner && !has_scope_id) arguments.push(context.arena, context.raw("null"));
  if (is_inner) arguments.push(context.arena, context.raw("true"));
  element.codegen = context.call(is_inner ? Helper::SsrRenderSlotInner : Helper::SsrRenderSlot, arguments, element.loc);
  return false;
}

}  // namespace vueloce::ssr
