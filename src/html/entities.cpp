#include "html/entities.h"

#include <algorithm>

#include "base/scan.h"
#include "base/unicode.h"
#include "base/word_set.h"
#include "html/entity_table.h"

namespace vueloce::html {
namespace {

constexpr WordSet kLegacyEntities(kLegacyEntityNames);
constexpr size_t kLongestLegacyName = 6;

/// References from 128 to 159 mean what those bytes mean in Windows-1252.
constexpr std::u32string_view kWindows1252 =
    U"\u20AC\x81\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\x8D\u017D\x8F"
    U"\x90\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\x9D\u017E\u0178";

/// The text of the entity `name`, or nothing. A binary search that backs up to the start of a record at each step.
string_view find_entity(string_view name) {
  string_view records(kEntityTable, sizeof kEntityTable - 1);
  while (!records.empty()) {
    const size_t begin = records.rfind('\0', records.size() / 2);
    const size_t end = std::min(records.find('\0', begin + 1), records.size());
    const string_view record = records.substr(begin + 1, end - begin - 1);
    const int order = name.compare(record.substr(0, record.find(';')));
    if (order == 0) return record.substr(name.size() + 1);
    records = order < 0 ? records.substr(0, begin) : records.substr(end);
  }
  return {};
}

char32_t character_for(uint32_t number) {
  if (number == 0 || number > 0x10FFFF || is_surrogate(number)) return kReplacementCharacter;
  return number >= 0x80 && number < 0xA0 ? kWindows1252[number - 0x80] : number;
}

// Each of these reads what follows an `&`, and returns how many bytes it decoded.

size_t decode_numeric(Buffer& out, string_view text) {
  const int base = text.size() > 1 && to_lower(text[1]) == 'x' ? 16 : 10;
  const size_t first = base == 16 ? 2 : 1;
  size_t end = first;
  uint32_t number = 0;
  for (; end < text.size() && hex_value(text[end]) >= 0 && hex_value(text[end]) < base; ++end) {
    number = std::min<uint32_t>(number * base + hex_value(text[end]), 0x110000);
  }
  if (end == first) return 0;
  append_code_point(out, character_for(number));
  return text.substr(end).starts_with(';') ? end + 1 : end;
}

size_t decode_named(Buffer& out, string_view text, EntityContext context) {
  size_t end = 0;
  while (end < text.size() && (is_letter(text[end]) || is_digit(text[end]))) ++end;
  const string_view rest = text.substr(end);
  if (const string_view value = rest.starts_with(';') ? find_entity(text.substr(0, end)) : ""; !value.empty()) {
    out.append(value);
    return end + 1;
  }
  for (size_t size = std::min(end, kLongestLegacyName); size > 0; --size) {
    if (!kLegacyEntities.contains(text.substr(0, size))) continue;
    if (context == EntityContext::Attribute && (size < end || rest.starts_with('='))) return 0;
    out.append(find_entity(text.substr(0, size)));
    return size;
  }
  return 0;
}

string_view escape_of(char c) {
  switch (c) {
    case '"': return "&quot;";
    case '\'': return "&#39;";
    case '&': return "&amp;";
    case '<': return "&lt;";
    default: return "&gt;";
  }
}

}  // namespace

string_view decode_entities(Arena& arena, string_view text, EntityContext context) {
  size_t ampersand = text.find('&');
  if (ampersand == string_view::npos) return text;
  Buffer out(arena, text.size());
  for (; ampersand != string_view::npos; ampersand = text.find('&')) {
    out.append(text.substr(0, ampersand));
    text.remove_prefix(ampersand + 1);
    const size_t decoded = text.starts_with('#') ? decode_numeric(out, text) : decode_named(out, text, context);
    if (decoded == 0) out.append('&');
    text.remove_prefix(decoded);
  }
  out.append(text);
  return out.view();
}

string_view escape_html(Arena& arena, string_view text) {
  const char* at = text.data();
  const char* const end = at + text.size();
  const auto next_special = [&] { return find_any<'"', '\'', '&', '<', '>'>(at, end); };
  const char* special = next_special();
  if (special == end) return text;
  Buffer out(arena, text.size() + 16);
  for (; special != end; special = next_special()) {
    out.append(string_view(at, special - at), escape_of(*special));
    at = special + 1;
  }
  out.append(string_view(at, end - at));
  return out.view();
}

}  // namespace vueloce::html
