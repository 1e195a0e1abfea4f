#include "js/identifier.h"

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

}  // namespace vueloce::js
