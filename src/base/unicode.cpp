#include "base/unicode.h"

#include <algorithm>
#include <bit>

#include "base/buffer.h"
#include "base/scan.h"

namespace vueloce {

CodePoint decode_multibyte(string_view text) {
  constexpr CodePoint kMalformed{kReplacementCharacter, 1};
  const auto lead = static_cast<uint8_t>(text[0]);
  const auto size = static_cast<uint32_t>(std::countl_one(lead));
  if (size < 2 || size > 4 || size > text.size()) return kMalformed;
  char32_t value = lead & (0x7F >> size);
  for (uint32_t i = 1; i < size; ++i) {
    if (!is_continuation_byte(text[i])) return kMalformed;
    value = value << 6 | (text[i] & 0x3F);
  }
  return {value, size};
}

CodePoint last_code_point(string_view text) {
  size_t size = 1;
  while (size < 4 && size < text.size() && is_continuation_byte(text[text.size() - size])) ++size;
  const CodePoint last = first_code_point(text.substr(text.size() - size));
  return last.size == size ? last : CodePoint{kReplacementCharacter, 1};
}

void append_code_point(Buffer& out, char32_t value) {
  if (value < 0x80) return out.append(static_cast<char>(value));
  const int continuations = value < 0x800 ? 1 : value < 0x10000 ? 2 : 3;
  out.append(static_cast<char>(0xFF80 >> continuations | value >> (6 * continuations)));
  for (int i = continuations - 1; i >= 0; --i) out.append(static_cast<char>(0x80 | (value >> (6 * i) & 0x3F)));
}

size_t utf16_length(string_view text) {
  const char* const end = text.data() + text.size();
  size_t units = text.size();
  for (const char* at = text.data(); (at = find_beyond_ascii(at, end)) != end;) {
    // A four-byte sequence is a surrogate pair.
    for (; at != end && !is_ascii(*at); ++at) units += (static_cast<uint8_t>(*at) >= 0xF0) - is_continuation_byte(*at);
  }
  return units;
}

uint32_t byte_offset(string_view text, size_t index) {
  uint32_t offset = 0;
  for (size_t units = 0; units < index && offset < text.size();) {
    const auto [value, size] = first_code_point(text.substr(offset));
    units += value > 0xFFFF ? 2 : 1;
    offset += size;
  }
  return offset;
}

bool is_in_ranges(std::span<const char32_t> boundaries, char32_t c) {
  return (std::upper_bound(boundaries.begin(), boundaries.end(), c) - boundaries.begin()) % 2 == 1;
}

}  // namespace vueloce
