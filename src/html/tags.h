#pragma once

#include <cstdint>

#include "base/span.h"

// The tags and attributes that Vue knows. Names are case-sensitive here, as they are in a template.
namespace vueloce::html {

enum class Namespace : uint8_t { Html, Svg, MathMl };

bool is_html_tag(string_view tag);
bool is_svg_tag(string_view tag);
/// A tag of HTML, SVG or MathML.
bool is_native_tag(string_view tag);
bool is_void_tag(string_view tag);

bool is_known_attribute(string_view name, Namespace ns);
/// An attribute whose presence is its value, such as `disabled`.
bool is_boolean_attribute(string_view name);

/// Whether a browser leaves `child` inside `parent` when it parses HTML.
bool is_valid_nesting(string_view parent, string_view child);

}  // namespace vueloce::html
