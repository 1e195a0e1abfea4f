#pragma once

#include "template/context.h"

// How the render function reaches the components and directives that a template names.
namespace vueloce::templates {

/// One of the two is set.
struct ComponentType {
  Helper built_in = Helper::None;  // Not yet imported.
  Node* code = nullptr;

  /// `<component :is>`, which may turn out to be an element.
  bool is_dynamic() const { return match<Call>(code) != nullptr; }
};

ComponentType resolve_component(const Element& element, Context& context);

/// `directive, value, argument, modifiers`, as far as there are any.
Nodes directive_arguments(const Directive& directive, Context& context);

/// Appends the name of the variable for a component or directive that is looked up at run time.
void append_asset_id(Buffer& out, string_view type, string_view name);

}  // namespace vueloce::templates
