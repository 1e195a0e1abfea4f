#pragma once

#include "vue2/template/ast.h"
#include "vue2/template/code_writer.h"

namespace vueloce::vue2 {

/// Some modifiers become part of the event's name, and are marked as dealt with.
void add_handler(Arena& arena, Element& element, string_view event, Handler handler);

/// The value of `on` or `nativeOn`.
void write_listeners(CodeWriter& out, const Events& events);

}  // namespace vueloce::vue2
