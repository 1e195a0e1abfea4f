#pragma once

#include "base/buffer.h"

namespace vueloce::html {

/// In an attribute, `?a=1&copy=2` is left alone; in text, `&copy` is a character even without its semicolon.
enum class EntityContext : uint8_t { Text, Attribute };

/// Returns `text` itself where it has no `&`.
string_view decode_entities(Arena& arena, string_view text, EntityContext context);

/// Escapes `"`, `'`, `&`, `<` and `>`. Returns `text` itself where it has none.
string_view escape_html(Arena& arena, string_view text);

}  // namespace vueloce::html
