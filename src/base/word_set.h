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
      size_t index = first_slot({words + begin, end - begin});
      while (slots_[index].size) index = (index + 1) % kSlots;
      slots_[index] = {static_cast<uint16_t>(begin), static_cast<uint16_t>(end - begin)};
    }
  }

  constexpr bool contains(string_view word) const {
    if (word.empty()) return false;
    for (size_t index = first_slot(word); slots_[index].size; index = (index + 1) % kSlots) {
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

  // The words are ours, so a hash of three characters and the length spreads them well enough.
  static constexpr size_t first_slot(string_view word) {
    const auto byte = [&](size_t index) { return size_t{static_cast<uint8_t>(word[index])}; };
    return (byte(0) * 31 + byte(word.size() / 2) * 7 + byte(word.size() - 1) * 131 + word.size() * 17) % kSlots;
  }

  const char* words_;
  std::array<Slot, kSlots> slots_{};
};

}  // namespace vueloce
