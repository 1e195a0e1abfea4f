#include "vue2/template/ast.h"

#include "vue2/template/tags.h"

namespace vueloce::vue2 {
namespace {

const Attribute* take_bound(Element& element, Bindable attribute) {
  const Attribute* shorthand = element.attributes.take(attribute.shorthand());
  return shorthand && !shorthand->value.empty() ? shorthand : element.attributes.take(attribute.longhand);
}

}  // namespace

const Attribute* Attributes::find_last(string_view name) const {
  for (uint32_t i = all_.size(); i > 0; --i) {
    if (same_text(all_[i - 1].name, name)) return &all_[i - 1];
  }
  return nullptr;
}

const Attribute* Attributes::take_first(string_view name) {
  for (Attribute& attribute : all_) {
    if (attribute.is_taken || !same_text(attribute.name, name)) continue;
    take(attribute);
    break;
  }
  return find_last(name);
}

Place Element::place_of(string_view attribute) const {
  const Attribute* found = attributes.find(attribute);
  return found && !is_input_variant ? Place::whole(found->span) : Place::untold(found ? found->span : place.span);
}

Place Element::place_of(Bindable attribute) const {
  if (attributes.find(attribute.shorthand())) return place_of(attribute.shorthand());
  return place_of(attributes.find(attribute.longhand) ? attribute.longhand : attribute.name());
}

Element& make_element(Arena& arena, string_view tag, Element* parent, Place place) {
  Element& element = *arena.make<Element>();
  element.place = place;
  element.tag = tag;
  element.parent = parent;
  element.is_reserved = is_reserved_tag(arena, tag);
  return element;
}

string_view take_binding(Arena& arena, Element& element, Bindable attribute) {
  const Attribute* bound = take_bound(element, attribute);
  return bound ? apply_filters(arena, bound->value) : string_view{};
}

string_view take_binding_or_static(Arena& arena, Element& element, Bindable attribute) {
  if (const Attribute* bound = take_bound(element, attribute)) return apply_filters(arena, bound->value);
  const Attribute* written = element.attributes.take(attribute.name());
  return written ? quote(arena, written->value) : string_view{};
}

}  // namespace vueloce::vue2
