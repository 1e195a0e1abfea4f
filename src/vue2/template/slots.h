#pragma once

#include "vue2/template/context.h"

namespace vueloce::vue2 {

class Generator;

/// Reads which slot an element fills: `slot`, `slot-scope`, `scope` and `v-slot`.
void read_slot_content(Context& context, Element& element);

/// `scopedSlots:_u([…])`
void write_scoped_slots(Generator& generator, Element& element);

/// `_t(name, …)`, for a `<slot>`.
void write_slot_outlet(Generator& generator, Element& element);

}  // namespace vueloce::vue2
