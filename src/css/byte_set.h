#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "base/span.h"

namespace vueloce::css {

/// A fixed set of bytes, as a table built at compile time.
class ByteSet {
 public:
  constexpr explicit ByteSet(string_view bytes) {
    for (const char c : bytes) members_[static_cast<uint8_t>(c)] = true;
  }

  constexpr bool contains(char c) const { return members_[static_cast<uint8_t>(c)]; }

  /// The first member in [at, end), or `end`.
  const char* find(const char* at, const char* end) const {
    // Runs in CSS are short and uneven, so a branch for each byte would often be mispredicted.
    for (; end - at >= 8; at += 8) {
      if (const unsigned found = members_among(at, std::make_index_sequence<8>())) return at + std::countr_zero(found);
    }
    while (at < end && !contains(*at)) ++at;
    return at;
  }

 private:
  template <size_t... kIndex>
  unsigned members_among(const char* bytes, std::index_sequence<kIndex...>) const {
    return ((static_cast<unsigned>(contains(bytes[kIndex])) << kIndex) + ...);
  }

  std::array<bool, 256> members_{};
};

}  // namespace vueloce::css
