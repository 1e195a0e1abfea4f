#include "base/text.h"

#include "base/buffer.h"
#include "base/letter_case.h"
#include "base/scan.h"
#include "base/unicode.h"

namespace vueloce {

bool is_ascii(string_view text) {
  return !has_marked(text, [](Chunk chunk) { return chunk.beyond_ascii().marks(); });
}

bool equals_ignoring_case(string_view a, string_view b) {
  if (a.size() != b.size()) return false;
  for (size_t i = 0; i < a.size(); ++i) {
    if (to_lower(a[i]) != to_lower(b[i])) return false;
  }
  return true;
}

string_view trim_start(string_view text) {
  while (!text.empty()) {
    const CodePoint first = first_code_point(text);
    if (!is_js_space(first.value)) break;
    text.remove_prefix(first.size);
  }
  return text;
}

string_view trim_end(string_view text) {
  while (!text.empty()) {
    const CodePoint last = last_code_point(text);
    if (!is_js_space(last.value)) break;
    text.remove_suffix(last.size);
  }
  return text;
}

string_view trim(string_view text) { return trim_end(trim_start(text)); }

string_view lowercase(Arena& arena, string_view text) {
  if (!is_ascii(text)) return in_case(arena, text, LetterCase::Lower);
  size_t first = 0;
  while (first < text.size() && !is_upper(text[first])) ++first;
  if (first == text.size()) return text;
  const std::span<char> copy = arena.copy(text.data(), text.size());
  for (char& c : copy.subspan(first)) c = to_lower(c);
  return {copy.data(), copy.size()};
}

string_view camelize(Arena& arena, string_view text) {
  if (!contains_any<'-'>(text)) return text;
  char* const begin = static_cast<char*>(arena.allocate(text.size()));
  char* end = begin;
  for (size_t i = 0; i < text.size(); ++i) {
    const bool starts_word = text[i] == '-' && i + 1 < text.size() && is_word_char(text[i + 1]);
    *end++ = starts_word ? to_upper(text[++i]) : text[i];
  }
  return {begin, end};
}

string_view capitalize(Arena& arena, string_view text) {
  if (text.empty() || !is_ascii(text[0])) return with_initial_in_case(arena, text, LetterCase::Upper);
  return is_lower(text[0]) ? concat(arena, to_upper(text[0]), text.substr(1)) : text;
}

string_view hyphenate(Arena& arena, string_view text) {
  Buffer out(arena, text.size() + 4);
  for (size_t i = 0; i < text.size(); ++i) {
    if (is_upper(text[i]) && i > 0 && is_word_char(text[i - 1])) out.append('-');
    out.append(text[i]);
  }
  return lowercase(arena, out.view());
}

}  // namespace vueloce
