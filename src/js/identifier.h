#pragma once

#include <array>

#include "base/text.h"

namespace vueloce::js {

bool is_identifier_start(char32_t c);
bool is_identifier_part(char32_t c);

inline constexpr auto kAsciiIdentifierParts = [] {
  std::array<bool, 256> table{};
  for (char c = 0; c < 0x7F; ++c) table[c] = is_word_char(c) || c == '$';
  return table;
}();

constexpr bool is_ascii_identifier_part(char c) { return kAsciiIdentifierParts[static_cast<uint8_t>(c)]; }

/// Vue's quick test for a lone name. It lets through reserved words, and every character from U+00A0 up.
inline bool is_simple_identifier(string_view text) {
  if (text.empty() || is_digit(text[0])) return false;
  char previous = 0;
  for (const char c : text) {
    if (is_ascii_identifier_part(c)) continue;
    const bool is_control = previous == '\xC2' && static_cast<uint8_t>(c) < 0xA0;
    if (is_ascii(c) || is_control) return false;
    previous = c;
  }
  return true;
}

}  // namespace vueloce::js
