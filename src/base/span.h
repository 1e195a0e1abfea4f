#pragma once

#include <cstdint>
#include <string_view>

namespace vueloce {

using std::string_view;

/// A range of bytes in a source file. All stages of one component count from the start of the whole file.
struct Span {
  uint32_t begin = 0;
  uint32_t end = 0;

  static constexpr Span at(uint32_t offset) { return {offset, offset}; }
  static constexpr Span all_of(string_view source) { return {0, static_cast<uint32_t>(source.size())}; }

  constexpr uint32_t size() const { return end - begin; }
  constexpr bool empty() const { return begin == end; }
  constexpr string_view in(string_view source) const { return {source.data() + begin, size()}; }
  constexpr bool operator==(const Span&) const = default;
};

}  // namespace vueloce
