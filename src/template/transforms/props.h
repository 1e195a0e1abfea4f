#pragma once

#include "template/context.h"

namespace vueloce::templates {

struct PropsOwner {
  bool is_component = false;
  bool is_dynamic_component = false;
  bool is_markup = false;  // The props will be written as attributes on the server, so handlers are left out.
};

struct BuiltProps {
  Node* props = nullptr;
  List<Directive*> directives;  // Those that do their work at run time.
  int32_t patch_flag = 0;
  NameSet dynamic_names;
  bool wants_block = false;
  bool must_be_block = false;
  bool needs_patch = false;
};

/// Turns attributes and directives into the props of a vnode, and notes which of them can change.
BuiltProps build_props(Element& element, const List<Prop*>& props, Context& context, PropsOwner owner);

void report_misplaced_v_slot(const Directive& directive, Context& context);

}  // namespace vueloce::templates
