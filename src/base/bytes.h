#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

// A sanitizer would report the bytes that `read_ahead` reads past a text.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_HWADDRESS__) || defined(__SANITIZE_THREAD__)
#define VUELOCE_EXACT_READS
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(hwaddress_sanitizer) || __has_feature(thread_sanitizer)
#define VUELOCE_EXACT_READS
#endif
#endif

// Reading, comparing and copying the few bytes of a name. A call to the C library costs more than the work does, and so
// does a branch on the length, which the processor cannot foresee. So a short text is read at a fixed length, and what
// lies past its end is masked off or later overwritten.
namespace vueloce {

static_assert(std::endian::native == std::endian::little);

template <class Word>
[[gnu::always_inline]] inline Word load(const char* bytes) {
  Word word;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

struct ShortText {
  static constexpr size_t kSize = 16;

  uint64_t low;
  uint64_t high;

  bool operator==(const ShortText& other) const { return ((low ^ other.low) | (high ^ other.high)) == 0; }
};

[[gnu::cold]] ShortText read_exactly(const char* text, size_t size);

/// Whether `size` bytes may be read at `text`, however short the text is.
///
/// Memory is protected by the page, so it is safe to read on within the page that holds a byte of the text. A pointer
/// to the very start of a page proves nothing: it may be null, or the end of an empty text.
[[gnu::always_inline]] inline bool can_read_ahead([[maybe_unused]] const char*& text, [[maybe_unused]] size_t size) {
#if defined(__GNUC__) && !defined(VUELOCE_EXACT_READS)
  constexpr uintptr_t kSmallestPage = 4096;
  asm("" : "+r"(text));  // The optimizer must not know where the text ends.
  return __builtin_expect((reinterpret_cast<uintptr_t>(text) - 1) % kSmallestPage < kSmallestPage - size, true);
#else
  return false;
#endif
}

/// Sixteen bytes, of which the first `size` are the text's and the rest may be anything.
template <class Word>
[[gnu::always_inline]] inline Word read_ahead(const char* text, size_t size) {
  return can_read_ahead(text, sizeof(Word)) ? load<Word>(text) : std::bit_cast<Word>(read_exactly(text, size));
}

/// The first `size` bytes, and then zeros.
[[gnu::always_inline]] inline ShortText cut_to(ShortText bytes, size_t size) {
  static constexpr uint64_t kOnesThenZeros[] = {UINT64_MAX, UINT64_MAX, 0, 0};
  const auto mask = load<ShortText>(reinterpret_cast<const char*>(kOnesThenZeros) + ShortText::kSize - size);
  return {bytes.low & mask.low, bytes.high & mask.high};
}

/// For a text of at most sixteen bytes.
[[gnu::always_inline]] inline ShortText zero_padded(const char* text, size_t size) {
  return cut_to(read_ahead<ShortText>(text, size), size);
}

inline bool same_bytes(const char* a, const char* b, size_t size) {
  return size > ShortText::kSize ? std::memcmp(a, b, size) == 0 : zero_padded(a, size) == zero_padded(b, size);
}

constexpr size_t kCopySlack = 2 * ShortText::kSize;

/// There must be room for `kCopySlack` bytes at `to`, even if `size` is less.
[[gnu::always_inline]] inline void copy_with_slack(char* to, const char* from, size_t size) {
  if (size <= kCopySlack && can_read_ahead(from, kCopySlack)) {
    std::memmove(to, from, ShortText::kSize);
    std::memmove(to + ShortText::kSize, from + ShortText::kSize, ShortText::kSize);
  } else {
    std::copy_n(from, size, to);
  }
}

}  // namespace vueloce
