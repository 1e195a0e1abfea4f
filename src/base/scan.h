#pragma once

#include <bit>
#include <cstdint>

#include "base/text.h"

// Searches that look at eight bytes a step, for long runs such as text, comments, strings and indentation.
namespace vueloce {
namespace scan_detail {

static_assert(std::endian::native == std::endian::little);

constexpr uint64_t kOnes = 0x0101010101010101;
constexpr uint64_t kHighBits = kOnes * 0x80;

/// Marks the bytes of `word` that are zero. Only the lowest mark is exact, and only that one is used.
constexpr uint64_t zero_bytes(uint64_t word) { return (word - kOnes) & ~word & kHighBits; }

}  // namespace scan_detail

/// The first byte in [at, end) that is one of `kWanted`, or `end`.
template <char... kWanted>
const char* find_any(const char* at, const char* end) {
  using scan_detail::kOnes;
  for (; end - at >= 8; at += 8) {
    const auto word = load<uint64_t>(at);
    const uint64_t found = (scan_detail::zero_bytes(word ^ (kOnes * static_cast<uint8_t>(kWanted))) | ...);
    if (found) return at + std::countr_zero(found) / 8;
  }
  while (at < end && ((*at != kWanted) && ...)) ++at;
  return at;
}

/// The first byte in [at, end) that is not `kSkipped`, or `end`.
template <char kSkipped>
const char* skip_all(const char* at, const char* end) {
  for (; end - at >= 8; at += 8) {
    const uint64_t others = load<uint64_t>(at) ^ (scan_detail::kOnes * static_cast<uint8_t>(kSkipped));
    if (others) return at + std::countr_zero(others) / 8;
  }
  while (at < end && *at == kSkipped) ++at;
  return at;
}

template <char... kWanted>
bool contains_any(string_view text) {
  return find_any<kWanted...>(text.data(), text.data() + text.size()) != text.data() + text.size();
}

}  // namespace vueloce
