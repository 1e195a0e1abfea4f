#pragma once

#include "base/arena.h"

// What Vue 2 knows of tags and attributes. Its lists are older and shorter than those in html/tags.h.
namespace vueloce::vue2 {

bool is_unary_tag(string_view tag);
/// Whether the start tag `next` closes the open element `current`, as `<li>` closes an `<li>`.
bool closes_implicitly(string_view current, string_view next);

bool is_svg_tag(Arena& arena, string_view tag);
/// A tag of HTML or SVG, which cannot name a component.
bool is_reserved_tag(Arena& arena, string_view tag);
/// `slot` and `component`.
bool is_built_in_tag(string_view tag);

/// Whether a binding has to set the DOM property, because the attribute holds only its first value.
bool must_use_prop(string_view tag, string_view type, string_view attribute);
bool is_boolean_attribute(string_view name);
/// Whether the server writes a DOM property of this name as an attribute.
bool is_renderable_attribute(string_view name);

}  // namespace vueloce::vue2
