#pragma once

#include "vue2/template/context.h"

// Turns the attributes of an element into what the generator needs.
namespace vueloce::vue2 {

inline bool is_directive_name(string_view name) {
  return name[0] == ':' || name[0] == '@' || name[0] == '#' || name.starts_with("v-");
}
inline bool is_listener_name(string_view name) { return name.starts_with('@') || name.starts_with("v-on:"); }
inline bool is_binding_name(string_view name) { return name.starts_with(':') || name.starts_with("v-bind:"); }
inline bool is_slot_name(string_view name) { return name[0] == '#' || name == "v-slot" || name.starts_with("v-slot:"); }

/// Takes the brackets off `[name]`, and says whether it had them.
bool unwrap_dynamic_name(string_view& name);

void check_duplicates(Context& context, const Element& element);

void read_for(Context& context, Element& element);
/// `v-for`, `v-if` and `v-once`, which the children have to know about.
void read_structure(Context& context, Element& element);
/// All the others, once the children are known.
void read_attributes(Context& context, Element& element);
/// Inside `v-pre`, every attribute is static.
void read_raw_attributes(Arena& arena, Element& element);

}  // namespace vueloce::vue2
