#pragma once

#include <functional>

#include "template/context.h"

namespace vueloce::templates {

/// What one slot of a component is made from.
struct SlotContent {
  Expression* params;
  Directive* v_for;
  Nodes children;
};

using SlotCompiler = std::function<Function*(const SlotContent&)>;

struct Slots {
  Node* code;
  bool is_dynamic;  // Whether the component must update whenever its parent does.
};

/// Sorts a component's children into its slots. `compile_slot` makes the function of each.
Slots build_slots(const Element& component, Context& context, const SlotCompiler& compile_slot);

}  // namespace vueloce::templates
