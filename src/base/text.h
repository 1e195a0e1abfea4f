#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "base/bytes.h"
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

[[gnu::always_inline]] constexpr bool same_text(string_view a, string_view b) {
  if (std::is_constant_evaluated()) return a == b;
  return a.size() == b.size() && same_bytes(a.data(), b.data(), a.size());
}

template <class... Words>
[[gnu::always_inline]] constexpr bool is_one_of(string_view text, const Words&... words) {
  return ((text == words) || ...);
}

/// The number of `words` if it is none of them.
template <class... Words>
[[gnu::always_inline]] constexpr size_t index_among(string_view text, const Words&... words) {
  size_t index = 0;
  static_cast<void>(((text == words || (++index, false)) || ...));
  return index;
}

constexpr bool contains(string_view text, char c) { return text.find(c) != string_view::npos; }
constexpr bool contains(string_view text, string_view part) { return text.find(part) != string_view::npos; }

/// Of three characters and the length. It is for turning strangers away from a set that is small or that we chose.
constexpr uint32_t rough_hash(string_view name) {
  if (name.empty()) return 0;
  const auto byte = [&](size_t index) { return uint32_t{static_cast<uint8_t>(name[index])}; };
  return byte(0) * 1031 + byte(name.size() / 2) * 67 + byte(name.size() - 1) * 389 +
         static_cast<uint32_t>(name.size()) * 17;
}

inline uint32_t hash_name(string_view name) {
  const auto mix = [](uint64_t hash, ShortText part) {
    const uint64_t sum = (hash ^ part.low) * 0x9E3779B97F4A7C15 + std::rotl(part.high * 0xC2B2AE3D27D4EB4F, 32);
    return sum ^ (sum >> 32);
  };
  uint64_t hash = name.size();
  for (; name.size() > ShortText::kSize; name.remove_prefix(ShortText::kSize)) {
    hash = mix(hash, load<ShortText>(name.data()));
  }
  return static_cast<uint32_t>(mix(hash, zero_padded(name.data(), name.size())) * 0x9E3779B97F4A7C15 >> 32);
}

bool is_ascii(string_view text);
/// Compares ASCII letters without regard to case.
bool equals_ignoring_case(string_view a, string_view b);

/// These trim what JavaScript's `trim` does, which includes no-break spaces and the byte-order mark.
string_view trim_start(string_view text);
string_view trim_end(string_view text);
string_view trim(string_view text);

inline bool is_all_js_spaces(string_view text) {
  const bool starts_visibly = !text.empty() && is_ascii(text[0]) && text[0] > ' ';
  return !starts_visibly && trim_start(text).empty();
}

/// Each returns `text` itself where there is nothing to change.
string_view lowercase(Arena& arena, string_view text);
/// `foo-bar` to `fooBar`.
string_view camelize(Arena& arena, string_view text);
/// `fooBar` to `FooBar`.
string_view capitalize(Arena& arena, string_view text);
/// `fooBar` to `foo-bar`.
string_view hyphenate(Arena& arena, string_view text);

}  // namespace vueloce
