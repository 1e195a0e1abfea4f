#include "vue2/template/optimizer.h"

#include <algorithm>

#include "vue2/template/tags.h"

namespace vueloce::vue2 {
namespace {

/// Copies of such an element are siblings, and would share one vnode.
bool is_item_of_template_for(const Element& element) {
  for (const Element* around = element.parent; around && around->tag == "template"; around = around->parent) {
    if (around->has_for()) return true;
  }
  return false;
}

bool has_only_static_attributes(const Element& element) {
  const bool has_structure = element.loop || element.has_if() || element.follows_if() || element.is_once;
  const bool has_slots = !element.slot_target.empty() || !element.slot_scope.empty() || !element.scoped_slots.empty();
  return !element.is_dynamic && !has_structure && !has_slots && !element.is_inline_template && element.key.empty() &&
         element.ref.empty() && element.component.empty() && element.class_binding.empty() &&
         element.style_binding.empty() && element.dom_props.empty();
}

/// Without regard to its children.
bool is_static_itself(const Element& element) {
  return element.is_pre || (element.is_reserved && !element.is_foreign && !element.is_forbidden &&
                            has_only_static_attributes(element) && !is_item_of_template_for(element));
}

bool mark_static(Node& node) {
  auto* element = match<Element>(&node);
  if (!element) return node.kind != NodeKind::Interpolation;
  element->is_static = is_static_itself(*element);
  // A component may change the content of its slots.
  if (element->is_reserved || element->tag == "slot" || element->attributes.find("inline-template")) {
    for (Node* child : element->children) element->is_static &= mark_static(*child);
    for (const Branch& branch : element->later_branches()) element->is_static &= mark_static(*branch.element);
  }
  return element->is_static;
}

/// An element with no more than some text is cheaper to render afresh.
bool is_worth_hoisting(const Element& element) {
  if (element.children.size() != 1) return !element.children.empty();
  return element.children.front()->kind == NodeKind::Element;
}

void mark_roots(Element& element, bool is_in_for) {
  element.is_static_in_for = is_in_for && (element.is_static || element.is_once);
  element.is_static_root = element.is_static && is_worth_hoisting(element);
  if (element.is_static_root) return;
  for (Node* child : element.children) {
    if (auto* inner = match<Element>(child)) mark_roots(*inner, is_in_for || element.has_for());
  }
  for (const Branch& branch : element.later_branches()) mark_roots(*branch.element, is_in_for);
}

bool needs_vnodes_throughout(const Element& element) {
  // Which option is selected is known only at run time.
  const bool is_bound_select =
      element.tag == "select" && std::ranges::count(element.directives, string_view("model"), &Directive::name);
  return element.may_be_component() || is_bound_select;
}

bool is_custom(const Directive& directive) {
  return !is_one_of(directive.name, "text", "html", "show", "on", "bind", "model", "pre", "cloak", "once");
}

void group_siblings(Arena& arena, Element& parent) {
  Element* group = nullptr;
  for (Node* child : std::exchange(parent.children, {})) {
    if (child->stringifiable != Stringifiable::All) {
      group = nullptr;
      parent.children.push(arena, child);
      continue;
    }
    if (!group) {
      group = &make_element(arena, "template", &parent, child->place);
      group->stringifiable = Stringifiable::All;
      parent.children.push(arena, group);
    }
    group->children.push(arena, child);
  }
}

/// Says whether all of the node can be a string.
bool mark_for_server(Arena& arena, Node& node, bool is_root) {
  using enum Stringifiable;
  auto* element = match<Element>(&node);
  if (element && needs_vnodes_throughout(*element)) return false;
  node.stringifiable = All;
  if (!element) return true;

  bool all_inside = true;
  for (Node* child : element->children) all_inside &= mark_for_server(arena, *child, false);
  for (const Branch& branch : element->later_branches()) all_inside &= mark_for_server(arena, *branch.element, is_root);
  const bool needs_vnode = is_root || std::ranges::any_of(element->directives, is_custom);
  const bool has_own_content =
      !element->attributes.value("v-html").empty() || !element->attributes.value("v-text").empty();
  if ((all_inside && !needs_vnode) || (has_own_content && !is_root)) return true;

  node.stringifiable = !needs_vnode ? Tags : all_inside ? Children : SomeChildren;
  group_siblings(arena, *element);
  return false;
}

}  // namespace

void mark_static_roots(Element& root) {
  mark_static(root);
  mark_roots(root, false);
}

void mark_stringifiable(Arena& arena, Element& root) { mark_for_server(arena, root, true); }

}  // namespace vueloce::vue2
