#pragma once

#include <array>

#include "base/scan.h"

namespace vueloce::js {

bool is_identifier_start(char32_t c);
bool is_identifier_part(char32_t c);

inline constexpr auto kAsciiIdentifierParts = [] {
  std::array<bool, 256> table{};
  for (char c = 0; c < 0x7F; ++c) table[c] = is_word_char(c) || c == '$';
  return table;
}();

constexpr bool is_ascii_identifier_part(char c) { return kAsciiIdentifierParts[static_cast<uint8_t>(c)]; }

bool is_rest_of_simple_identifier(string_view text);

/// Vue's quick test for a lone name. It lets through reserved words, and every character from U+00A0 up.
inline bool is_simple_identifier(string_view text) {
  if (text.empty() || is_digit(text[0])) return false;
  const char* const end = text.data() + text.size();
  const char* other =
      find_marked(text.data(), end, [](Chunk chunk) { return chunk.word_characters().marks() ^ kAllMarks; });
  return other == end || (!is_ascii(*other) && is_rest_of_simple_identifier({other, end}));
}

}  // namespace vueloce::js
