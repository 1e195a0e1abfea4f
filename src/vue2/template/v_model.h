#pragma once

#include "vue2/template/context.h"

namespace vueloce::vue2 {

/// `v-model` does something else for each type of input. So one whose type is bound becomes a chain of `v-if`, with a
/// checkbox, a radio button and the rest, whose first element is returned. Any other input is returned as it is.
Element& expand_dynamic_input(Context& context, Element& input);

/// Gives a form control the DOM property and the listeners of its `v-model`. For a component it does nothing, and says
/// no.
bool apply_model(Context& context, Element& element, const Directive& model);

/// The `model` of a component's data.
string_view component_model(Arena& arena, const Directive& model);

}  // namespace vueloce::vue2
