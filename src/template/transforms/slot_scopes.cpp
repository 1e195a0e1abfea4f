// Keeps the variables that a slot declares in scope while its content is transformed.
#include "template/prefix.h"
#include "template/queries.h"
#include "template/transforms/transforms.h"

namespace vueloce::templates {

/// `<template v-for="name in names" #[name]>` keeps its `v-for`, which makes slots and not content.
bool enter_slot_loop(Node* node, Context& context) {
  const Directive* v_for = is_slot_template(node) ? find_directive(as<Element>(node), DirectiveKind::For) : nullptr;
  if (!v_for || !v_for->for_parts) return false;
  *v_for->for_parts = prefix_for_parts(*v_for->for_parts, context);
  context.scope.add(*v_for->for_parts);
  return true;
}

void exit_slot_loop(Node* node, Context& context) {
  context.scope.remove(*find_directive(as<Element>(node), DirectiveKind::For)->for_parts);
}

bool enter_slot_scope(Node* node, Context& context) {
  if (!is_element_of(node, ElementType::Component) && !is_element_of(node, ElementType::Template)) return false;
  const Directive* v_slot = find_directive(as<Element>(node), DirectiveKind::Slot);
  if (!v_slot) return false;
  context.scope.add(v_slot->exp);
  ++context.v_slot_depth;
  return true;
}

void exit_slot_scope(Node* node, Context& context) {
  context.scope.remove(find_directive(as<Element>(node), DirectiveKind::Slot)->exp);
  --context.v_slot_depth;
}

}  // namespace vueloce::templates
