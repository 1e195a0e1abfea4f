#pragma once

#include <optional>

#include "base/arena.h"
#include "js/ast.h"

// The values of literals, which the parser has checked but not decoded.
namespace vueloce::js {

/// Borrowed from the source where there is no escape.
string_view string_value(Arena& arena, const Literal* literal);

double number_value(const Literal* literal);

/// The text that a part of a template literal stands for.
string_view cooked(Arena& arena, string_view raw_quasi);

/// Whether Babel's name for the node ends in "Literal", as it does for every template literal and regular expression.
bool is_literal(const Node* node);

/// The name of a property whose key is a string, a number, or an identifier without square brackets.
std::optional<string_view> static_key(Arena& arena, const Node* key, bool computed);

struct HexEscape {
  char32_t value;
  uint32_t size;  // Zero if the escape is malformed.
};

/// Reads `x41`, `u0041` or `u{41}` from the start of `text`, which follows a backslash.
HexEscape read_hex_escape(string_view text);

}  // namespace vueloce::js
