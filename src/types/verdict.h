#pragma once

#include <cstdint>

namespace vueloce::types {

/// The answer to a question about types, which may be that one of them could not be worked out.
enum class Verdict : uint8_t { No, Yes, Failed };

constexpr Verdict verdict_of(bool holds) { return holds ? Verdict::Yes : Verdict::No; }

/// The first verdict that is not `usual`.
template <class Items, class Judge>
Verdict unless(Verdict usual, const Items& items, Judge judge) {
  for (const auto& item : items) {
    if (const Verdict verdict = judge(item); verdict != usual) return verdict;
  }
  return usual;
}

template <class Items, class Judge>
Verdict all_of(const Items& items, Judge judge) {
  return unless(Verdict::Yes, items, judge);
}

template <class Items, class Judge>
Verdict any_of(const Items& items, Judge judge) {
  return unless(Verdict::No, items, judge);
}

}  // namespace vueloce::types
