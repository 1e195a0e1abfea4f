#include "base/buffer.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "base/scan.h"
#include "base/unicode.h"

namespace vueloce {
namespace {

/// For each byte: 0 if JSON leaves it alone, else the letter of its escape.
constexpr std::array<char, 256> kJsonEscapes = [] {
  std::array<char, 256> escapes{};
  for (int c = 0; c < 0x20; ++c) escapes[c] = 'u';
  for (const char* pair : {"\bb", "\ff", "\nn", "\rr", "\tt", "\"\"", "\\\\"}) {
    escapes[static_cast<uint8_t>(pair[0])] = pair[1];
  }
  return escapes;
}();

/// An escape in a JavaScript string can make half a surrogate pair. Its first byte is this, and UTF-8 has no place for
/// it.
constexpr char kSurrogateLead = '\xED';

constexpr auto may_need_escape = [](Chunk chunk) {
  return (chunk.between(0, 0x1F) | chunk.any_of<'"', '\\', kSurrogateLead>()).marks();
};

void append_unicode_escape(Buffer& out, char32_t unit) {
  out.append("\\u");
  for (int shift = 12; shift >= 0; shift -= 4) out.append("0123456789abcdef"[unit >> shift & 15]);
}

/// Lays out the digits of 0.DIGITS × 10^point by the rules of ECMAScript's Number::toString.
void append_decimal(Buffer& out, string_view digits, int point) {
  const int count = static_cast<int>(digits.size());
  if (count <= point && point <= 21) {
    out.append(digits);
    out.repeat('0', point - count);
  } else if (0 < point && point <= 21) {
    out.append(digits.substr(0, point), '.', digits.substr(point));
  } else if (-6 < point && point <= 0) {
    out.append("0.");
    out.repeat('0', -point);
    out.append(digits);
  } else {
    out.append(digits[0], count > 1 ? "." : "", digits.substr(1));
    out.append(point > 0 ? "e+" : "e-", static_cast<uint32_t>(std::abs(point - 1)));
  }
}

}  // namespace

void Buffer::append_part(uint32_t number) {
  if (number < 10) return append_part(static_cast<char>('0' + number));
  constexpr size_t kMostDigits = 10;
  char* digits = extend(kMostDigits);
  end_ = std::to_chars(digits, digits + kMostDigits, number).ptr;
}

void Buffer::append_part(Quoted quoted) {
  const string_view text = quoted.text;
  has_marked(text, may_need_escape) ? append_escaped(text) : append('"', text, '"');
}

void Buffer::append_escaped(string_view text) {
  const char* const end = text.data() + text.size();
  const char* copied = text.data();
  append('"');
  for (const char* at = nullptr; (at = find_marked(copied, end, may_need_escape)) != end;) {
    const auto [value, size] = first_code_point({at, end});
    const char escape = is_surrogate(value) ? 'u' : kJsonEscapes[static_cast<uint8_t>(*at)];
    append(string_view(copied, escape ? at : at + size));
    if (escape == 'u') append_unicode_escape(*this, value);
    if (escape && escape != 'u') append('\\', escape);
    copied = at + size;
  }
  append(string_view(copied, end), '"');
}

void Buffer::append_part(JsNumber number) {
  if (std::isnan(number.value)) return append("NaN");
  if (number.value < 0) append('-');
  if (std::isinf(number.value)) return append("Infinity");

  // The shortest digits that read back the same, as `d.ddde+xx`.
  std::array<char, 32> text{};
  char* end = std::to_chars(text.data(), &text.back(), std::abs(number.value), std::chars_format::scientific).ptr;
  char* exponent_mark = std::find(text.data(), end, 'e');
  int exponent = 0;
  std::from_chars(exponent_mark + (exponent_mark[1] == '+' ? 2 : 1), end, exponent);
  const char* digits_end = std::remove(text.data(), exponent_mark, '.');
  append_decimal(*this, {text.data(), static_cast<size_t>(digits_end - text.data())}, exponent + 1);
}

void Buffer::grow(size_t count) {
  constexpr size_t kLeastGrownCapacity = 256;  // After `keep_written`, there may be next to nothing to double.
  const size_t used = end_ - begin_;
  const size_t capacity = limit_ - begin_;
  const size_t larger = std::max({capacity * 2, used + count, kLeastGrownCapacity});
  begin_ = static_cast<char*>(arena_->grow(begin_, capacity + kCopySlack, larger + kCopySlack));
  end_ = begin_ + used;
  limit_ = begin_ + larger;
}

}  // namespace vueloce
