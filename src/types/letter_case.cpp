#include "types/letter_case.h"

#include "base/letter_case.h"
#include "types/values.h"

namespace vueloce::types {
namespace {

string_view with_case(Arena& arena, string_view text, string_view utility) {
  const LetterCase wanted = is_one_of(utility, "Uppercase", "Capitalize") ? LetterCase::Upper : LetterCase::Lower;
  return utility.ends_with("case") ? in_case(arena, text, wanted) : with_initial_in_case(arena, text, wanted);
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
