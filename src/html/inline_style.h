#pragma once

#include "base/buffer.h"
#include "base/name_map.h"

// The `style` attribute, read and written as Vue's runtime does.
namespace vueloce::html {

using Declarations = NameMap<string_view>;

/// Cuts at the semicolons between declarations.
List<string_view> split_inline_style(Arena& arena, string_view style);

/// Adds the declarations of `style`, without comments. A property that is set again keeps its first place.
void parse_inline_style(Arena& arena, string_view style, Declarations& declarations);

/// The declarations of `style` as a JSON object.
string_view inline_style_as_json(Arena& arena, string_view style);
string_view declarations_as_json(Arena& arena, const Declarations& declarations);

/// Appends `property:value;`, with a property such as `fontSize` or `webkitFlex` in its CSS spelling.
void append_declaration(Buffer& out, string_view property, string_view value);

}  // namespace vueloce::html
