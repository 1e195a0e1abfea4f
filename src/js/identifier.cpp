#include "js/identifier.h"

#include <utility>

#include "base/unicode.h"
#include "js/identifier_tables.h"

namespace vueloce::js {
bool is_identifier_start(char32_t c) {
  if (c >= 0x80) return is_in_ranges(kIdentifierStartRanges, c);
  return is_ascii_identifier_part(static_cast<char>(c)) && !is_digit(static_cast<char>(c));
}

bool is_identifier_part(char32_t c) {
  if (c < 0x80) return is_ascii_identifier_part(static_cast<char>(c));
  return is_in_ranges(kIdentifierStartRanges, c) || is_in_ranges(kIdentifierRestRanges, c);
}

bool is_rest_of_simple_identifier(string_view text) {
  char previous = 0;
  for (const char c : text) {
    const bool is_control = std::exchange(previous, c) == '\xC2' && static_cast<uint8_t>(c) < 0xA0;
    if (is_ascii(c) ? !is_ascii_identifier_part(c) : is_control) return false;
  }
  return true;
}

}  // namespace vueloce::js
