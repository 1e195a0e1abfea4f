#pragma once

#include <algorithm>

#include "base/name_map.h"

// Vue keeps names in JavaScript objects, which list whole numbers first. That order shows in the output.
namespace vueloce {

/// The value of a name that JavaScript takes for an array index, or else a greater one.
inline uint64_t index_in(string_view name) {
  constexpr uint64_t kNoIndex = UINT32_MAX;
  if (name.empty() || name.size() > 10 || (name[0] == '0' && name.size() > 1)) return kNoIndex;
  uint64_t index = 0;
  for (const char c : name) {
    if (!is_digit(c)) return kNoIndex;
    index = index * 10 + (c - '0');
  }
  return std::min(index, kNoIndex);
}

template <class Item, class NameOf>
void sort_like_object_keys(std::span<Item> items, NameOf name_of) {
  const auto index_of = [&](const Item& item) { return index_in(name_of(item)); };
  if (!std::ranges::is_sorted(items, {}, index_of)) std::ranges::stable_sort(items, {}, index_of);
}

template <class Value>
NameMap<Value> in_object_order(Arena& arena, const NameMap<Value>& map) {
  using Entry = NameMap<Value>::Entry;
  const auto may_be_index = [](const Entry& entry) { return !entry.name.empty() && is_digit(entry.name[0]); };
  if (std::none_of(map.begin(), map.end(), may_be_index)) return map;
  const std::span<Entry> entries = arena.copy(map.begin(), map.size());
  sort_like_object_keys(entries, [](const Entry& entry) { return entry.name; });
  NameMap<Value> sorted;
  for (const Entry& entry : entries) sorted.add(arena, entry.name, entry.value);
  return sorted;
}

}  // namespace vueloce
