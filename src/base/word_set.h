#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "base/text.h"

namespace vueloce {

/// A fixed set of words, hashed at compile time: `constexpr WordSet kVoidTags("area base br");`.
template <size_t kLength>
class WordSet {
 public:
  constexpr explicit WordSet(const char (&words)[kLength]) : words_(words) {
    for (size_t begin = 0, end = 0; begin < kLength - 1; begin = end + 1) {
      for (end = begin; words[end] != ' ' && words[end] != '\0';) ++end;
      const size_t hash = hash_of({words + begin, end - begin});
      filter_[hash / 64] |= uint64_t{1} << hash % 64;
      size_t index = hash % kSlots;
      while (slots_[index].size) index = (index + 1) % kSlots;
      slots_[index] = {static_cast<uint16_t>(begin), static_cast<uint16_t>(end - begin)};
    }
  }

  constexpr bool contains(string_view word) const {
    const size_t hash = hash_of(word);
    if (!(filter_[hash / 64] >> hash % 64 & 1)) return false;
    for (size_t index = hash % kSlots; slots_[index].size; index = (index + 1) % kSlots) {
      if (same_text({words_ + slots_[index].begin, slots_[index].size}, word)) return true;
    }
    return false;
  }

 private:
  struct Slot {
    uint16_t begin = 0;
    uint16_t size = 0;
  };
  // A word takes two characters at least, so some slots always stay empty.
  static constexpr size_t kSlots = std::bit_ceil(kLength / 2 + 1);
  static constexpr size_t kHashes = kSlots * 16;

  static constexpr size_t hash_of(string_view word) { return rough_hash(word) % kHashes; }

  const char* words_;
  std::array<Slot, kSlots> slots_{};
  // A bit for each hash. So few are set that the processor rightly expects a stranger to be turned away here.
  std::array<uint64_t, (kHashes + 63) / 64> filter_{};
};

}  // namespace vueloce
