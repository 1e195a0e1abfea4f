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

[[gnu::always_inline]] inline const char* skip_spaces(const char* at, const char* end) {
  return find_marked(at, end, [](Chunk chunk) { return chunk.spaces().marks() ^ kAllMarks; });
}

inline const char* find_beyond_ascii(const char* at, const char* end) {
  return find_marked(at, end, [](Chunk chunk) { return chunk.beyond_ascii().marks(); });
}

/// As `text.find(sought, from)`, which stops at each byte that is like the first. This looks for the last byte too.
inline size_t find_text(string_view text, string_view sought, size_t from = 0) {
  for (; from + sought.size() + Chunk::kSize <= text.size(); from += Chunk::kSize) {
    const char* at = text.data() + from;
    uint32_t candidates = Chunk::at(at).equal_to(sought.front()).marks() &
                          Chunk::at(at + sought.size() - 1).equal_to(sought.back()).marks();
    for (; candidates; candidates &= candidates - 1) {
      const size_t offset = std::countr_zero(candidates);
      if (same_bytes(at + offset, sought.data(), sought.size())) return from + offset;
    }
  }
  return text.find(sought, from);
}

template <char... kWanted>
bool contains_any(string_view text) {
  return has_marked(text, [](Chunk chunk) { return chunk.any_of<kWanted...>().marks(); });
}

}  // namespace vueloce
