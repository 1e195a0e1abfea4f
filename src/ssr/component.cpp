#include <tuple>

#include "ssr/transforms.h"
#include "template/client.h"
#include "template/queries.h"
#include "template/transforms/v_slot.h"

namespace vueloce::ssr {
namespace {

/// Copies all that transforms change in place. Text, attributes and expressions are shared.
Element* clone(const Element& original, const Context& context) {
  Element* element = context.copy(original);
  element->props = original.props.clone(context.arena);
  for (Prop*& prop : element->props) {
    if (prop->kind != NodeType::Directive) continue;
    Directive* directive = context.copy(as<Directive>(prop));
    if (directive->for_parts) directive->for_parts = context.copy(*directive->for_parts);
    prop = directive;
  }
  element->children = original.children.clone(context.arena);
  for (Node*& child : element->children) {
    if (const auto* inner = match<Element>(child)) child = clone(*inner, context);
    if (const auto* interpolation = match<Interpolation>(child)) child = context.copy(*interpolation);
  }
  return element;
}

/// Each component's slots are written a second time, as vnodes, so the output grows with size times depth.
bool has_repeated_too_much(const Context& context) {
  return context.repeated_bytes > (size_t{8} << 20) + context.root.source.size() * 4;
}

bool may_repeat(const Element& component, Context& context) {
  if (has_repeated_too_much(context)) return false;
  context.repeated_bytes += component.loc.size();
  if (!has_repeated_too_much(context)) return true;
  context.error(templates::Error::NestingTooDeep, Span::at(component.loc.begin),
                "So much content inside so many components makes too much code for the server. "
                "Move some of it into a component of its own.");
  return false;
}

/// A `<template v-slot>` that declares what the slot declares, and holds its content.
Element* slot_template(const SlotContent& content, const Context& context) {
  auto* v_slot = context.make<Directive>();
  v_slot->which = DirectiveKind::Slot;
  v_slot->exp = content.params;
  auto* element = context.make<Element>();
  element->tag_type = ElementType::Template;
  element->children = content.children.clone(context.arena);
  for (Directive* directive : {v_slot, content.v_for}) {
    if (!directive) continue;
    element->props.push(context.arena, directive);
    element->directives.add(directive->which);
  }
  return element;
}

/// Runs the client's transforms over the content of a slot, in the midst of the server's.
Node* vnode_branch(const SlotContent& content, Context& context) {
  Element* element = slot_template(content, context);
  const auto outer = std::tuple(context.target, context.current, context.parent, context.grandparent);
  context.target = &kClient;
  context.cache_size = 0;
  kClient.traverse(element, context);
  std::tie(context.target, context.current, context.parent, context.grandparent) = outer;
  return context.return_of(context.array(element->children));
}

void plan_suspense(const Element& element, ComponentPlan& plan, Context& context) {
  if (element.children.empty()) return;
  plan.slots = build_slots(element, context, [&](const SlotContent& content) {
                 plan.slot_plans.push(context.arena, {context.function({}, nullptr), content.children});
                 return plan.slot_plans.back().function;
               }).code;
}

/// With a `tag`, the group renders an element, which gets its other props.
void plan_transition_group(Element& element, ComponentPlan& plan, Context& context) {
  const Prop* tag = find_prop(element, "tag");
  if (!tag) return;
  List<Prop*> others = element.props.clone(context.arena);
  others.erase_if([&](const Prop* prop) { return prop == tag; });
  const BuiltProps built = build_props(element, others, context, {.is_component = true, .is_markup = true});
  if (!built.props && built.directives.empty()) return;
  context.helpers.add(Helper::SsrRenderAttrs);  // It comes first in the import.
  plan.props = context.call(Helper::SsrRenderAttrs, {props_with_directives(built, context)});
}

/// For vnode branches, Vue copies its scope into a plain object, whose inherited members then pass for variables.
/// So there, a slot that calls `n.toString()` is dynamic.
constexpr string_view kObjectMembers[] = {"toString",      "valueOf",     "hasOwnProperty", "toLocaleString",
                                          "isPrototypeOf", "constructor", "__proto__"};

Nodes vnode_branches(const ComponentPlan& plan, Context& context) {
  Nodes branches;
  if (!plan.untransformed || has_repeated_too_much(context)) return branches;
  for (const string_view name : kObjectMembers) context.scope.add(name);
  build_slots(*plan.untransformed, context, [&](const SlotContent& content) {
    branches.push(context.arena, vnode_branch(content, context));
    return context.function({}, nullptr);
  });
  for (const string_view name : kObjectMembers) context.scope.remove(name);
  return branches;
}

Node* plan_slots(const Element& element, ComponentPlan& plan, const Nodes& branches, Context& context) {
  if (element.children.empty()) return context.raw("null");
  return build_slots(element, context,
                     [&](const SlotContent& content) {
                       Node* params = is_blank(content.params) ? context.code("_") : content.params;
                       Function* function =
                           context.function(context.nodes({params, context.raw("_push, _parent, _scopeId")}), nullptr);
                       function->is_slot = true;
                       const uint32_t index = plan.slot_plans.size();
                       plan.slot_plans.push(context.arena, {function, content.children,
                                                            index < branches.size() ? branches[index] : nullptr});
                       return function;
                     })
      .code;
}

void plan_user_component(Element& element, ComponentPlan& plan, Context& context) {
  const Nodes branches = vnode_branches(plan, context);
  const BuiltProps built = build_props(element, element.props, context, {true, plan.type.is_dynamic()});
  Node* props = props_with_directives(built, context);
  if (!props) props = context.raw("null");
  Node* slots = plan_slots(element, plan, branches, context);
  Raw* parent = context.raw("_parent");
  if (!plan.type.is_dynamic()) {
    plan.render = context.call(Helper::SsrRenderComponent, {plan.type.code, props, slots, parent}, element.loc);
    return;
  }
  Call* vnode = context.call(Helper::CreateVNode, {plan.type.code, props, slots}, element.loc);
  plan.render = context.call(Helper::SsrRenderVNode, {context.raw("_push"), vnode, parent});
}

}  // namespace

bool begin_component(Node* node, Context& context) {
  if (!is_element_of(node, ElementType::Component)) return false;
  auto& element = as<Element>(node);
  auto* plan = context.make<ComponentPlan>();
  plan->type = resolve_component(element, context);
  if (plan->type.code && !element.children.empty() && may_repeat(element, context)) {
    plan->untransformed = clone(element, context);
  }
  element.codegen = plan;
  return true;
}

void plan_component(Node* node, Context& context) {
  auto& element = as<Element>(node);
  ComponentPlan& plan = plan_of_component(element);
  if (plan.type.code) plan_user_component(element, plan, context);
  if (plan.type.built_in == Helper::Suspense) plan_suspense(element, plan, context);
  if (plan.type.built_in == Helper::TransitionGroup) plan_transition_group(element, plan, context);
}

/// An element's static style stays text unless it has to be merged.
bool bind_component_style(Node* node, Context& context) {
  return !is_element_of(node, ElementType::Element) && bind_static_style(node, context);
}

}  // namespace vueloce::ssr
