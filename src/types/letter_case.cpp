#include "types/letter_case.h"

#include "base/unicode.h"
#include "types/values.h"

namespace vueloce::types {
namespace {

/// Capitals from `first` to `last`, whose small letters are `distance` further on. At a distance of 1 they alternate.
struct Capitals {
  char32_t first;
  char32_t last;
  char32_t distance;

  bool has(char32_t c) const { return c >= first && c <= last && (distance > 1 || (c - first) % 2 == 0); }
};

/// The plain pairs of the Latin, Greek and Cyrillic alphabets.
constexpr Capitals kCapitals[] = {
    {'A', 'Z', 32},     {0xC0, 0xD6, 32},   {0xD8, 0xDE, 32},   {0x100, 0x12E, 1},
    {0x132, 0x136, 1},  {0x139, 0x147, 1},  {0x14A, 0x176, 1},  {0x179, 0x17D, 1},
    {0x391, 0x3A1, 32}, {0x3A3, 0x3AB, 32}, {0x400, 0x40F, 80}, {0x410, 0x42F, 32},
};

char32_t in_case(char32_t c, bool upper) {
  for (const Capitals& capitals : kCapitals) {
    if (upper && capitals.has(c - capitals.distance)) return c - capitals.distance;
    if (!upper && capitals.has(c)) return c + capitals.distance;
  }
  return c;
}

string_view with_case(Arena& arena, string_view text, string_view utility) {
  Buffer out(arena, text.size());
  while (!text.empty() && (out.empty() || utility.ends_with("case"))) {
    const CodePoint first = first_code_point(text);
    append_code_point(out, in_case(first.value, is_one_of(utility, "Uppercase", "Capitalize")));
    text.remove_prefix(first.size);
  }
  out.append(text);
  return out.view();
}

}  // namespace

const Value* change_case(Context& context, const Value* texts, string_view utility) {
  if (!texts) return nullptr;
  Values results = alternatives(context, texts).clone(context.arena);
  for (const Value*& item : results) {
    if (item->form != Form::StringLiteral) continue;
    if (!context.spend(item->text.size() / 64)) return nullptr;
    item = literal(context, Form::StringLiteral, with_case(context.arena, item->text, utility));
  }
  return union_of(context, results);
}

}  // namespace vueloce::types
