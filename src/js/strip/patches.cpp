#include "js/strip/patches.h"

#include <algorithm>

#include "js/identifier.h"

namespace vueloce::js {
namespace {

/// Whether two tokens would run into one without what lies between them, as in `a!in b` and `a-<T>-b`.
bool keeps_tokens_apart(string_view source, Span span) {
  if (span.begin == 0 || span.end == source.size()) return false;
  const auto is_in_word = [](char c) { return is_ascii_identifier_part(c) || !is_ascii(c); };
  const char before = source[span.begin - 1];
  const char after = source[span.end];
  return (is_in_word(before) && is_in_word(after)) || (before == after && contains("+-/", before));
}

bool comes_before(const Patch& a, const Patch& b) {
  return a.span.begin != b.span.begin ? a.span.begin < b.span.begin : a.span.end < b.span.end;
}

}  // namespace

Patches::Patches(string_view source, List<Patch> patches) : patches_(patches) {
  if (!std::is_sorted(patches.begin(), patches.end(), comes_before)) {
    std::stable_sort(patches.begin(), patches.end(), comes_before);
  }
  uint32_t erased_from = 0;  // Where the run of removals that this one ends began.
  const Patch* previous = nullptr;
  for (Patch& patch : patches_) {
    if (!previous || !previous->text.empty() || previous->span.end != patch.span.begin) erased_from = patch.span.begin;
    if (patch.text.empty() && keeps_tokens_apart(source, {erased_from, patch.span.end})) patch.text = " ";
    previous = &patch;
  }
}

std::span<const Patch> Patches::within(Span span) const {
  const Patch* first = std::partition_point(patches_.begin(), patches_.end(),
                                            [&](const Patch& patch) { return patch.span.begin < span.begin; });
  const Patch* last = first;
  while (last != patches_.end() && last->span.end <= span.end) ++last;
  return {first, last};
}

void Patches::apply(Span span, Edits& edits) const {
  for (const Patch& patch : within(span)) {
    patch.span.empty() ? edits.append_left(patch.span.begin, patch.text) : edits.update(patch.span, patch.text);
  }
}

string_view Patches::patched(Arena& arena, string_view source, Span span) const {
  const std::span<const Patch> patches = within(span);
  if (patches.empty()) return span.in(source);
  Buffer out(arena, span.size());
  for (const Patch& patch : patches) {
    out.append(Span{span.begin, patch.span.begin}.in(source), patch.text);
    span.begin = patch.span.end;
  }
  out.append(span.in(source));
  return out.view();
}

}  // namespace vueloce::js
