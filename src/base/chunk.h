#pragma once

#include <bit>
#include <cstdint>

#include "base/bytes.h"
#include "base/span.h"

#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>
#define VUELOCE_SSE2
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

namespace vueloce {

/// Sixteen bytes that are compared all at once. A comparison gives a chunk whose matching bytes are marked.
/// Only this class knows the processor: every x86-64 has SSE2, and elsewhere the compiler picks the instructions.
class Chunk {
 public:
  static constexpr ptrdiff_t kSize = 16;

  static Chunk at(const char* bytes) { return Chunk(load<Lanes>(bytes)); }

  /// A text of at most sixteen bytes. The marks of the bytes after it mean nothing.
  [[gnu::always_inline]] static Chunk starting_with(string_view text) {
    return Chunk(read_ahead<Lanes>(text.data(), text.size()));
  }

  template <char... kWanted>
  Chunk any_of() const {
    return (equal_to(kWanted) | ...);
  }

  /// From `first` to `last`, which must be ASCII.
  Chunk between(char first, char last) const {
    return plus(static_cast<char>(0x80 - first)).less_than(static_cast<char>(0x81 + last - first));
  }

  /// As it is, a chunk has the bytes beyond ASCII marked.
  Chunk beyond_ascii() const { return *this; }

  /// As `is_space` has it.
  Chunk spaces() const { return any_of<' ', '\n', '\t', '\r', '\f'>(); }

  /// Letters, digits, `_` and `$`.
  Chunk word_characters() const {
    return (*this | filled(0x20)).between('a', 'z') | between('0', '9') | any_of<'_', '$'>();
  }

#ifdef VUELOCE_SSE2
  Chunk equal_to(char c) const { return Chunk(_mm_cmpeq_epi8(lanes_, _mm_set1_epi8(c))); }
  Chunk operator|(Chunk other) const { return Chunk(_mm_or_si128(lanes_, other.lanes_)); }

  /// One bit for each byte, from the lowest up, which is set if the byte is marked.
  uint32_t marks() const { return static_cast<uint32_t>(_mm_movemask_epi8(lanes_)); }

 private:
  using Lanes = __m128i;

  static Chunk filled(char c) { return Chunk(_mm_set1_epi8(c)); }
  Chunk plus(char c) const { return Chunk(_mm_add_epi8(lanes_, _mm_set1_epi8(c))); }
  Chunk less_than(char c) const { return Chunk(_mm_cmplt_epi8(lanes_, _mm_set1_epi8(c))); }
#else
  Chunk equal_to(char c) const { return Chunk(Lanes(lanes_ == filled(c).lanes_)); }
  Chunk operator|(Chunk other) const { return Chunk(lanes_ | other.lanes_); }

  uint32_t marks() const {
#ifdef __wasm_simd128__
    return wasm_i8x16_bitmask(v128_t(lanes_));
#else
    // The product gathers the high bits of eight bytes in its top byte.
    const auto gather = [](uint64_t half) {
      return static_cast<uint32_t>((half & 0x8080808080808080) * 0x0002040810204081 >> 56);
    };
    return gather(Halves(lanes_)[0]) | gather(Halves(lanes_)[1]) << 8;
#endif
  }

 private:
  using Lanes [[gnu::vector_size(16)]] = uint8_t;
  using SignedLanes [[gnu::vector_size(16)]] = int8_t;
  using Halves [[gnu::vector_size(16)]] = uint64_t;

  static Chunk filled(char c) { return Chunk(Lanes{} + static_cast<uint8_t>(c)); }
  Chunk plus(char c) const { return Chunk(lanes_ + filled(c).lanes_); }
  Chunk less_than(char c) const { return Chunk(Lanes(SignedLanes(lanes_) < SignedLanes(filled(c).lanes_))); }
#endif

  explicit Chunk(Lanes lanes) : lanes_(lanes) {}

  Lanes lanes_;
};

/// The marks of a chunk in which every byte is marked.
constexpr uint32_t kAllMarks = 0xFFFF;

}  // namespace vueloce
