#pragma once

#include "base/chunk.h"

// Searches that look at sixteen bytes a step. In each, `marks` takes a `Chunk` and gives the bits of the bytes sought.
namespace vueloce {

/// The first byte in [at, end) that is sought, or `end`.
template <class Marks>
[[gnu::always_inline]] inline const char* find_marked(const char* at, const char* end, Marks marks) {
  for (; end - at > Chunk::kSize; at += Chunk::kSize) {
    if (const uint32_t found = marks(Chunk::at(at))) return at + std::countr_zero(found);
  }
  if (at > end) return at;
  return at + std::countr_zero(marks(Chunk::starting_with({at, end})) | 1U << (end - at));
}

template <class Marks>
[[gnu::always_inline]] inline bool has_marked(string_view text, Marks marks) {
  if (text.size() <= Chunk::kSize) return marks(Chunk::starting_with(text)) & ((1U << text.size()) - 1);
  const char* const last = text.data() + text.size() - Chunk::kSize;
  for (const char* at = text.data(); at < last; at += Chunk::kSize) {
    if (marks(Chunk::at(at))) return true;
  }
  return marks(Chunk::at(last));
}

template <char... kWanted>
const char* find_any(const char* at, const char* end) {
  return find_marked(at, end, [](Chunk chunk) { return chunk.any_of<kWanted...>().marks(); });
}

/// The first byte in [at, end) that is none of `kSkipped`, or `end`.
template <char... kSkipped>
[[gnu::always_inline]] inline const char* skip_all(const char* at, const char* end) {
  return find_marked(at, end, [](Chunk chunk) { return chunk.any_of<kSkipped...>().marks() ^ kAllMarks; });
}

inline const char* find_beyond_ascii(const char* at, const char* end) {
  return find_marked(at, end, [](Chunk chunk) { return chunk.beyond_ascii().marks(); });
}

template <char... kWanted>
bool contains_any(string_view text) {
  return has_marked(text, [](Chunk chunk) { return chunk.any_of<kWanted...>().marks(); });
}

}  // namespace vueloce
