#include "js/identifier.h"

#include <algorithm>
#include <span>

#include "js/identifier_tables.h"

namespace vueloce::js {
namespace {

bool in_ranges(std::span<const char32_t> boundaries, char32_t c) {
  return (std::upper_bound(boundaries.begin(), boundaries.end(), c) - boundaries.begin()) % 2 == 1;
}

}  // namespace

bool is_identifier_start(char32_t c) {
  if (c >= 0x80) return in_ranges(kIdentifierStartRanges, c);
  return is_ascii_identifier_part(static_cast<char>(c)) && !is_digit(static_cast<char>(c));
}

bool is_identifier_part(char32_t c) {
  if (c < 0x80) return is_ascii_identifier_part(static_cast<char>(c));
  return in_ranges(kIdentifierStartRanges, c) || in_ranges(kIdentifierRestRanges, c);
}

}  // namespace vueloce::js
