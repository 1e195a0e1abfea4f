#include "css/hash_sum.h"

#include <charconv>

#include "base/buffer.h"
#include "base/unicode.h"

namespace vueloce::css {
namespace {

/// Mixes in the UTF-16 units of `text`. A result that is negative as a 32-bit number is replaced by twice its size.
uint64_t mix(uint64_t seed, string_view text) {
  if (text.empty()) return seed;
  auto hash = static_cast<uint32_t>(seed);
  while (!text.empty()) {
    auto [unit, size] = first_code_point(text);
    text.remove_prefix(size);
    if (unit > 0xFFFF) {
      hash = hash * 31 + 0xD800 + ((unit - 0x10000) >> 10);
      unit = 0xDC00 + (unit & 0x3FF);
    }
    hash = hash * 31 + unit;
  }
  const int64_t with_sign = static_cast<int32_t>(hash);
  return with_sign < 0 ? with_sign * -2 : with_sign;
}

}  // namespace

string_view hash_sum(Arena& arena, string_view text) {
  constexpr size_t kWidth = 8;
  const uint64_t hash = mix(mix(mix(0, "[object String]"), "string"), text);
  char digits[64];
  const size_t count = std::to_chars(digits, digits + sizeof digits, hash, 16).ptr - digits;
  Buffer out(arena, 2 * kWidth);
  if (count < kWidth) out.repeat('0', kWidth - count);
  out.append(string_view(digits, count));
  return out.view();
}

}  // namespace vueloce::css
