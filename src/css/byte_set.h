#pragma once

#include <array>
#include <cstdint>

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
    for (; end - at >= 4; at += 4) {
      if (contains(at[0])) return at;
      if (contains(at[1])) return at + 1;
      if (contains(at[2])) return at + 2;
      if (contains(at[3])) return at + 3;
    }
    while (at < end && !contains(*at)) ++at;
    return at;
  }

 private:
  std::array<bool, 256> members_{};
};

}  // namespace vueloce::css
