#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "base/span.h"

// Questions about borrowed UTF-8 text.
namespace vueloce {

class Arena;

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_letter(char c) { return is_lower(c) || is_upper(c); }
constexpr bool is_ascii(char c) { return static_cast<uint8_t>(c) < 0x80; }
/// What `\w` matches in a JavaScript regular expression.
constexpr bool is_word_char(char c) { return is_letter(c) || is_digit(c) || c == '_'; }
/// White space as HTML and CSS define it.
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r' && c != '\v'); }
constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c + 32) : c; }
constexpr char to_upper(char c) { return is_lower(c) ? static_cast<char>(c - 32) : c; }

/// The value of a hexadecimal digit, or -1.
constexpr int hex_value(char c) {
  if (is_digit(c)) return c - '0';
  return to_lower(c) >= 'a' && to_lower(c) <= 'f' ? to_lower(c) - 'a' + 10 : -1;
}

template <class Word>
[[gnu::always_inline]] inline Word load(const char* bytes) {
  Word word;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

/// `memcpy`, without the call that costs more than copying a short name.
inline void copy_bytes(char* to, const char* from, size_t size) {
  const auto copy_ends = [&](size_t width) {
    std::memcpy(to, from, width);
    std::memcpy(to + size - width, from + size - width, width);
  };
  if (size >= 8) {
    if (size > 32) return static_cast<void>(std::memcpy(to, from, size));
    return size > 16 ? copy_ends(16) : copy_ends(8);
  }
  if (size >= 4) return copy_ends(4);
  if (size == 0) return;
  copy_ends(1);
  to[size / 2] = from[size / 2];
}

/// The same for `memcmp`.
inline bool same_bytes(const char* a, const char* b, size_t size) {
  const auto same_ends = [&]<class Word>(Word) {
    const size_t last = size - sizeof(Word);
    return load<Word>(a) == load<Word>(b) && load<Word>(a + last) == load<Word>(b + last);
  };
  if (size >= 8) return size > 16 ? std::memcmp(a, b, size) == 0 : same_ends(uint64_t{});
  if (size >= 4) return same_ends(uint32_t{});
  return size == 0 || (a[0] == b[0] && a[size / 2] == b[size / 2] && a[size - 1] == b[size - 1]);
}

[[gnu::always_inline]] constexpr bool same_text(string_view a, string_view b) {
  if (std::is_constant_evaluated()) return a == b;
  return a.size() == b.size() && same_bytes(a.data(), b.data(), a.size());
}

template <class... Words>
[[gnu::always_inline]] constexpr bool is_one_of(string_view text, const Words&... words) {
  return ((text == words) || ...);
}

constexpr bool contains(string_view text, char c) { return text.find(c) != string_view::npos; }
constexpr bool contains(string_view text, string_view part) { return text.find(part) != string_view::npos; }

inline uint32_t hash_name(string_view name) {
  constexpr uint64_t kMultiplier = 0x9E3779B97F4A7C15;
  const char* bytes = name.data();
  const size_t size = name.size();
  uint64_t hash = size;
  const auto mix = [&](uint64_t word) { hash = ((hash >> 32) ^ hash ^ word) * kMultiplier; };
  if (size >= 8) {
    for (size_t at = 0; at + 8 < size; at += 8) mix(load<uint64_t>(bytes + at));
    mix(load<uint64_t>(bytes + size - 8));
  } else if (size >= 4) {
    mix(uint64_t{load<uint32_t>(bytes)} << 32 | load<uint32_t>(bytes + size - 4));
  } else if (size > 0) {
    mix(load<uint8_t>(bytes) << 24 | load<uint8_t>(bytes + size / 2) << 16 | load<uint8_t>(bytes + size - 1) << 8);
  }
  mix(0);
  return static_cast<uint32_t>(hash >> 32);
}

bool is_ascii(string_view text);
/// Compares ASCII letters without regard to case.
bool equals_ignoring_case(string_view a, string_view b);

/// These trim what JavaScript's `trim` does, which includes no-break spaces and the byte-order mark.
string_view trim_start(string_view text);
string_view trim_end(string_view text);
string_view trim(string_view text);

/// Each returns `text` itself where there is nothing to change.
string_view lowercase(Arena& arena, string_view text);
/// `foo-bar` to `fooBar`.
string_view camelize(Arena& arena, string_view text);
/// `fooBar` to `FooBar`.
string_view capitalize(Arena& arena, string_view text);
/// `fooBar` to `foo-bar`.
string_view hyphenate(Arena& arena, string_view text);

}  // namespace vueloce
