#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "base/span.h"

// Text is UTF-8 throughout. JavaScript counts in UTF-16 units, which are worked out only where a user sees a position.
namespace vueloce {

class Buffer;

constexpr char32_t kReplacementCharacter = 0xFFFD;

struct CodePoint {
  char32_t value;
  uint32_t size;  // In bytes.
};

constexpr bool is_surrogate(char32_t c) { return c >= 0xD800 && c <= 0xDFFF; }
constexpr bool is_continuation_byte(char c) { return (static_cast<uint8_t>(c) & 0xC0) == 0x80; }

/// A malformed sequence reads as a replacement character of one byte, so that every loop moves on.
CodePoint decode_multibyte(string_view text);

/// `text` must not be empty.
inline CodePoint first_code_point(string_view text) {
  const auto byte = static_cast<uint8_t>(text[0]);
  return byte < 0x80 ? CodePoint{byte, 1} : decode_multibyte(text);
}

/// `text` must not be empty.
CodePoint last_code_point(string_view text);

void append_code_point(Buffer& out, char32_t value);

size_t utf16_length(string_view text);

/// The byte at which the UTF-16 unit `index` lies, or the end of the text.
uint32_t byte_offset(string_view text, size_t index);

/// `boundaries` holds, in order, the first code point of each range and the one after its last.
bool is_in_ranges(std::span<const char32_t> boundaries, char32_t c);

/// What `\s` matches in a JavaScript regular expression.
constexpr bool is_js_space(char32_t c) {
  if (c < 0x80) return c == ' ' || (c >= '\t' && c <= '\r');
  return c == 0xA0 || c == 0x1680 || (c >= 0x2000 && c <= 0x200A) || c == 0x2028 || c == 0x2029 || c == 0x202F ||
         c == 0x205F || c == 0x3000 || c == 0xFEFF;
}

}  // namespace vueloce
