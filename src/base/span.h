#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>
#include <type_traits>

namespace vueloce {

using std::string_view;

constexpr size_t kNotFound = string_view::npos;

// A literal's length is known at compile time, so these come down to a comparison or two of whole numbers. Left to the
// standard's own, a build calls `strlen` and `memcmp` wherever it chooses not to inline.
template <size_t kSize>
[[gnu::always_inline]] constexpr bool has_prefix(string_view text, const char (&literal)[kSize]) {
  if (std::is_constant_evaluated()) return text.starts_with(literal);
  return text.size() >= kSize - 1 && std::memcmp(text.data(), literal, kSize - 1) == 0;
}

template <size_t kSize>
[[gnu::always_inline]] constexpr bool operator==(string_view text, const char (&literal)[kSize]) {
  return text.size() == kSize - 1 && (kSize == 1 || has_prefix(text, literal));
}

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
