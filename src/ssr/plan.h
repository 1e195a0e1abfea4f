#pragma once

#include "template/context.h"
#include "template/transforms/resolve.h"

// What the server's transforms leave in `Element::codegen`, for the second pass to turn into statements.
namespace vueloce::ssr {

using namespace templates;  // The server is one more target for the same tree.

/// Text and expressions that are rendered one after the other.
using Markup = List<TemplateLiteral::Part>;

struct ElementPlan : NodeOf<NodeType::ServerPlan> {
  Markup start_tag;               // Without its `>`.
  TemplateLiteral::Part content;  // If there is any, it takes the place of the children.
};

/// A slot function that waits for its body.
struct SlotPlan {
  Function* function;
  Nodes children;
  Node* vnode_branch;  // For a caller that wants vnodes and not a string.
};

struct ComponentPlan : NodeOf<NodeType::ServerPlan> {
  ComponentType type;
  Element* untransformed;  // A copy, from which the vnode branches are made.
  Node* props;
  Node* slots;
  List<SlotPlan> slot_plans;
  Call* render;  // Null for a built-in component.
};

inline ElementPlan& plan_of_element(const Element& element) { return as<ElementPlan>(element.codegen); }
inline ComponentPlan& plan_of_component(const Element& element) { return as<ComponentPlan>(element.codegen); }

}  // namespace vueloce::ssr
