#pragma once

#include <cstdint>
#include <span>

#include "base/list.h"
#include "base/text.h"

namespace vueloce {

/// A map from names to values, in an arena. It iterates in order of insertion, because that order shows in the output.
/// The names are borrowed. A pointer to a value lasts until the next insertion.
template <class Value>
class NameMap {
 public:
  struct Entry {
    string_view name;
    Value value;
  };

  uint32_t size() const { return entries_.size(); }
  bool empty() const { return entries_.empty(); }
  Entry* begin() const { return entries_.begin(); }
  Entry* end() const { return entries_.end(); }
  bool contains(string_view name) const { return find(name) != nullptr; }

  Value* find(string_view name) const {
    if (slots_.empty()) {
      for (Entry& entry : entries_) {
        if (same_text(entry.name, name)) return &entry.value;
      }
      return nullptr;
    }
    const uint32_t number = slot_for(name);
    return number ? &entries_[number - 1].value : nullptr;
  }

  /// The value for `name`, or an empty one.
  Value get(string_view name) const {
    const Value* found = find(name);
    return found ? *found : Value{};
  }

  /// Adds `name` unless it is there already, and says whether it did.
  bool add(Arena& arena, string_view name, Value value = {}) {
    if (contains(name)) return false;
    append(arena, name, value);
    return true;
  }

  /// The value for `name`, which is added as an empty one if need be.
  Value& at(Arena& arena, string_view name) {
    Value* found = find(name);
    return found ? *found : append(arena, name, Value{});
  }

  /// A name that is set again keeps its place in the order.
  void set(Arena& arena, string_view name, Value value) { at(arena, name) = value; }

 private:
  static constexpr uint32_t kMostWithoutIndex = 8;

  uint32_t& slot_for(string_view name) const {
    const size_t mask = slots_.size() - 1;
    size_t index = hash_name(name) & mask;
    while (slots_[index] && !same_text(entries_[slots_[index] - 1].name, name)) index = (index + 1) & mask;
    return slots_[index];
  }

  Value& append(Arena& arena, string_view name, Value value) {
    entries_.push(arena, {name, value});
    if (size() <= kMostWithoutIndex) return entries_.back().value;
    if (size() * 2 > slots_.size()) {
      slots_ = arena.make_array<uint32_t>(slots_.empty() ? 64 : slots_.size() * 4);
      for (uint32_t i = 0; i + 1 < size(); ++i) slot_for(entries_[i].name) = i + 1;
    }
    slot_for(name) = size();
    return entries_.back().value;
  }

  List<Entry> entries_;
  std::span<uint32_t> slots_;  // Each holds an entry's index plus one, or zero.
};

using NameSet = NameMap<bool>;

}  // namespace vueloce
