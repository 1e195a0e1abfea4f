#include "vue2/template/slots.h"

#include <algorithm>

#include "base/object_keys.h"
#include "vue2/template/attributes.h"
#include "vue2/template/generator.h"
#include "vue2/template/tags.h"

namespace vueloce::vue2 {
namespace {

constexpr string_view kDefaultSlot = "\"default\"";

bool is_bound(const Element& element, Bindable attribute) {
  return !element.attributes.value(attribute.shorthand()).empty() ||
         !element.attributes.value(attribute.longhand).empty();
}

/// This is asked before `is` has been read.
bool may_take_slots(Arena& arena, const Element& element) {
  if (is_bound(element, {"v-bind:is"})) return true;
  const string_view is = element.attributes.value("is");
  return is.empty() ? !element.is_reserved : !is_reserved_tag(arena, is);
}

void read_old_scope(Context& context, Element& element) {
  const bool is_template = element.tag == "template";
  if (is_template) element.slot_scope = element.attributes.take_value("scope");
  if (!element.slot_scope.empty()) {
    return context.report.tip(Error::ScopeAttribute, element.place_of("scope"), "`scope` is deprecated. Use v-slot.");
  }
  element.slot_scope = element.attributes.take_value("slot-scope");
  if (is_template || element.slot_scope.empty() || element.attributes.value("v-for").empty()) return;
  context.report.tip(Error::SlotScopeBesideFor, element.place_of("slot-scope"),
                     "This v-for runs outside the slot, and cannot see its scope. Put slot-scope on a <template>.");
}

void read_old_target(Arena& arena, Element& element) {
  constexpr Bindable kSlot{"v-bind:slot"};
  const string_view target = take_binding_or_static(arena, element, kSlot);
  if (target.empty()) return;
  element.slot_target = target == "\"\"" ? kDefaultSlot : target;
  element.has_dynamic_slot_target = is_bound(element, kSlot);
  // It stays an attribute too, for the slots of a native shadow tree.
  if (element.tag != "template" && element.slot_scope.empty()) element.attrs.push(arena, {"slot", target});
}

void apply_v_slot(Context& context, const Attribute& directive, Element& slot) {
  const bool is_shorthand = directive.name[0] == '#';
  string_view name =
      directive.name.substr(std::min(directive.name.size(), is_shorthand ? 1 : string_view("v-slot:").size()));
  if (name.empty() && is_shorthand) {
    context.report.error(Error::UnnamedSlotShorthand, Place::whole(directive.span),
                         "`#` needs a name, as in #default.");
  } else if (name.empty()) {
    name = "default";
  }
  slot.has_dynamic_slot_target = unwrap_dynamic_name(name);
  slot.slot_target = slot.has_dynamic_slot_target ? name : quote(context.arena, name);
  slot.slot_scope = directive.value.empty() ? kEmptySlotScope : directive.value;
}

void check_one_syntax(Report& report, const Element& element) {
  if (element.slot_target.empty() && element.slot_scope.empty()) return;
  report.error(Error::MixedSlotSyntax, element.place, "v-slot cannot stand beside `slot` or `slot-scope`.");
}

void read_v_slot_of_template(Context& context, Element& element, const Attribute& directive) {
  check_one_syntax(context.report, element);
  if (element.parent && !may_take_slots(context.arena, *element.parent)) {
    context.report.error(Error::MisplacedSlot, element.place,
                         "<template v-slot> has to be a direct child of a component.");
  }
  apply_v_slot(context, directive, element);
}

/// The children move into a `<template>` that is made for them.
void read_v_slot_of_component(Context& context, Element& element, const Attribute& directive) {
  const Place place = Place::whole(directive.span);
  if (!may_take_slots(context.arena, element)) {
    context.report.error(Error::MisplacedSlot, place, "v-slot belongs on a component or on a <template>.");
  }
  check_one_syntax(context.report, element);
  if (!element.scoped_slots.empty()) {
    context.report.error(Error::AmbiguousDefaultSlot, place,
                         "Beside named slots, the default slot needs a <template v-slot> of its own.");
  }

  Element& slot = make_element(context.arena, "template", &element, Place::untold(element.place.span));
  apply_v_slot(context, directive, slot);
  element.scoped_slots.set(context.arena, slot.slot_target, &slot);
  for (Node* child : std::exchange(element.children, {})) {
    if (auto* inner = match<Element>(child)) {
      if (!inner->slot_scope.empty()) continue;
      inner->parent = &slot;
    }
    slot.children.push(context.arena, child);
  }
}

bool contains_slot_outlet(const Node* node) {
  const auto* element = match<Element>(node);
  return element && (element->tag == "slot" || std::ranges::any_of(element->children, contains_slot_outlet));
}

bool has_slot_parameters(const Element& element) { return !is_one_of(element.slot_scope, "", kEmptySlotScope); }

/// Whether the slots may change without anything changing that the child itself reads.
bool needs_forced_update(const Element& element) {
  for (const auto& [target, slot] : element.scoped_slots) {
    if (slot->has_dynamic_slot_target || slot->has_if() || slot->has_for() || contains_slot_outlet(slot)) return true;
  }
  for (const Element* around = element.parent; around; around = around->parent) {
    if (has_slot_parameters(*around) || around->has_for()) return true;
  }
  return element.has_for();
}

/// Another branch may reuse the component, with other slots.
bool is_conditional(const Element* element) {
  while (element && !element->has_if()) element = element->parent;
  return element != nullptr;
}

/// Bernstein's hash of the UTF-16 units, from the last to the first.
uint32_t content_hash(string_view code) {
  uint32_t hash = 5381;
  while (!code.empty()) {
    const auto [value, size] =
        is_ascii(code.back()) ? CodePoint{static_cast<char32_t>(code.back()), 1} : last_code_point(code);
    if (value > 0xFFFF) hash = (hash * 33) ^ (0xDC00 + (value & 0x3FF));
    hash = (hash * 33) ^ (value > 0xFFFF ? 0xD800 + ((value - 0x10000) >> 10) : value);
    code.remove_suffix(size);
  }
  return hash;
}

/// With `slot-scope`, a `v-if` is inside the slot and can read its scope.
void write_slot_body(Generator& generator, Element& slot, bool is_old_syntax) {
  if (slot.tag != "template") return generator.element(slot);
  const bool is_conditional = is_old_syntax && slot.has_if();
  if (is_conditional) generator.condition(slot.condition);
  generator.children_or(slot, "undefined");
  if (is_conditional) generator.out.append(":undefined");
}

void write_scoped_slot(Generator& generator, Element& slot) {
  const auto again = [&](Element& element) { write_scoped_slot(generator, element); };
  const bool is_old_syntax = !slot.attributes.value("slot-scope").empty();
  if (slot.has_if() && !slot.if_entered && !is_old_syntax) return generator.branches(slot, again, "null");
  if (slot.has_for() && !slot.for_entered) return generator.loop(slot, again);

  CodeWriter& out = generator.out;
  const bool takes_props = slot.slot_scope != kEmptySlotScope;
  out.origin = slot.place.span;
  out.append("{key:");
  out.value(slot.slot_target.empty() ? kDefaultSlot : slot.slot_target);
  out.append(",fn:");
  // A `v-else` after a slot is generated as one, even if it names none.
  out.function(!takes_props              ? ""
               : slot.slot_scope.empty() ? "undefined"
                                         : slot.slot_scope,
               [&] { write_slot_body(generator, slot, is_old_syntax); });
  out.append(takes_props ? "}" : ",proxy:true}");
}

}  // namespace

void read_slot_content(Context& context, Element& element) {
  read_old_scope(context, element);
  read_old_target(context.arena, element);
  for (Attribute& attribute : element.attributes) {
    if (attribute.is_taken || !is_slot_name(attribute.name)) continue;
    element.attributes.take(attribute);
    if (element.tag == "template") return read_v_slot_of_template(context, element, attribute);
    return read_v_slot_of_component(context, element, attribute);
  }
}

void write_scoped_slots(Generator& generator, Element& element) {
  CodeWriter& out = generator.out;
  out.append("scopedSlots:");
  out.helper("_u([");
  const uint32_t begin = out.size();
  Separator comma(",");
  for (const auto& [target, slot] : in_object_order(out.arena(), element.scoped_slots)) {
    out.append(comma());
    write_scoped_slot(generator, *slot);
  }
  if (needs_forced_update(element)) return out.append("],null,true)");
  if (!is_conditional(&element)) return out.append("])");
  out.append("],null,false,", content_hash(out.view().substr(begin)), ')');
}

void write_slot_outlet(Generator& generator, Element& element) {
  CodeWriter& out = generator.out;
  List<Prop> props = element.attrs;
  props.push_all(out.arena(), element.dynamic_attrs);
  for (Prop& prop : props) prop.name = camelize(out.arena(), prop.name);
  const string_view spread = element.attributes.value("v-bind");

  out.helper("_t(");
  out.expression(element.slot_name.empty() ? kDefaultSlot : element.slot_name);
  if (!element.children.empty()) {
    out.append(",function(){return ");
    generator.children_or(element, "");
    out.append('}');
  } else if (!props.empty() || !spread.empty()) {
    out.append(",null");
  }
  out.origin = element.place.span;
  if (!props.empty()) {
    out.append(',');
    write_props(out, props);
  }
  if (!spread.empty()) {
    out.append(props.empty() ? ",null," : ",");
    out.expression(spread);
  }
  out.append(')');
}

}  // namespace vueloce::vue2
