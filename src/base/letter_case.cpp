#include "base/letter_case.h"

#include <algorithm>

#include "base/case_tables.h"
#include "base/unicode.h"

namespace vueloce {
namespace {

struct CaseTable {
  std::span<const CaseRun> runs;
  std::span<const CaseExpansion> expansions;

  char32_t single(char32_t c) const {
    const auto run = std::ranges::lower_bound(runs, c, {}, &CaseRun::last);
    return run != runs.end() && c >= run->first && (c - run->first) % run->step == 0 ? c + run->distance : c;
  }

  /// Empty for all but a few letters, such as `ß`, whose capital is `SS`.
  std::span<const char16_t> several(char32_t c) const {
    const auto found = std::ranges::lower_bound(expansions, c, {}, &CaseExpansion::letter);
    if (found == expansions.end() || found->letter != c) return {};
    return {found->letters, std::ranges::find(found->letters, 0)};
  }
};

constexpr CaseTable kToUpper{kUpperRuns, kUpperExpansions};
constexpr CaseTable kToLower{kLowerRuns, kLowerExpansions};

bool has_case(char32_t c) { return kToUpper.single(c) != c || kToLower.single(c) != c || !kToUpper.several(c).empty(); }

bool ends_word(string_view before, string_view after) {
  return !before.empty() && has_case(last_code_point(before).value) &&
         (after.empty() || !has_case(first_code_point(after).value));
}

}  // namespace

string_view in_case(Arena& arena, string_view text, LetterCase wanted) {
  constexpr char32_t kSigma = 0x3C3;
  constexpr char32_t kFinalSigma = 0x3C2;
  const CaseTable& table = wanted == LetterCase::Upper ? kToUpper : kToLower;
  Buffer out(arena, text.size());
  for (size_t at = 0; at < text.size();) {
    const auto [c, size] = first_code_point(text.substr(at));
    if (const char32_t other = table.single(c); other != c) {
      const bool is_final = other == kSigma && ends_word(text.substr(0, at), text.substr(at + size));
      append_code_point(out, is_final ? kFinalSigma : other);
    } else if (const auto letters = table.several(c); !letters.empty()) {
      for (const char16_t letter : letters) append_code_point(out, letter);
    } else {
      out.append(text.substr(at, size));
    }
    at += size;
  }
  return out.view();
}

string_view with_initial_in_case(Arena& arena, string_view text, LetterCase wanted) {
  if (text.empty()) return text;
  const CodePoint initial = first_code_point(text);
  if (initial.value > 0xFFFF) return text;  // `charAt` gives half of such a letter, and half has no case.
  return concat(arena, in_case(arena, text.substr(0, initial.size), wanted), text.substr(initial.size));
}

}  // namespace vueloce
