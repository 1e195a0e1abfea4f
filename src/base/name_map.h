#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "base/chunk.h"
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

  Value* find(string_view name) const { return empty() ? nullptr : find(name, hash_of(name)); }

  /// The value for `name`, or an empty one.
  Value get(string_view name) const {
    const Value* found = find(name);
    return found ? *found : Value{};
  }

  /// Adds `name` unless it is there already, and says whether it did.
  bool add(Arena& arena, string_view name, Value value = {}) {
    const uint32_t hash = hash_of(name);
    if (find(name, hash)) return false;
    append(arena, name, hash) = value;
    return true;
  }

  /// The value for `name`, which is added as an empty one if need be.
  Value& at(Arena& arena, string_view name) {
    const uint32_t hash = hash_of(name);
    Value* found = find(name, hash);
    return found ? *found : append(arena, name, hash);
  }

  /// A name that is set again keeps its place in the order.
  void set(Arena& arena, string_view name, Value value) { at(arena, name) = value; }

  /// Keeps the room for the entries.
  void clear() { entries_.clear(); }

 private:
  static constexpr uint32_t kMostWithoutIndex = 2 * Chunk::kSize;

  bool is_indexed() const { return size() > kMostWithoutIndex; }
  uint32_t hash_of(string_view name) const { return is_indexed() ? hash_name(name) : rough_hash(name); }

  Value* find(string_view name, uint32_t hash) const {
    if (is_indexed()) return find_indexed(name, hash);
    const auto marks_from = [&](size_t first) { return Chunk::at(&tags_[first]).equal_to(tag_of(hash)).marks(); };
    uint32_t candidates = (marks_from(0) | marks_from(Chunk::kSize) << Chunk::kSize) & ((uint64_t{1} << size()) - 1);
    for (; candidates; candidates &= candidates - 1) {
      Entry& entry = entries_[std::countr_zero(candidates)];
      if (same_text(entry.name, name)) return &entry.value;
    }
    return nullptr;
  }

  static char tag_of(uint32_t hash) { return static_cast<char>(hash); }

  Value* find_indexed(string_view name, uint32_t hash) const {
    const uint32_t mask = slot_mask(size());
    for (uint32_t at = hash & mask; slots_[at]; at = (at + 1) & mask) {
      if ((slots_[at] ^ hash) > mask) continue;
      Entry& entry = entries_[(slots_[at] & mask) - 1];
      if (same_text(entry.name, name)) return &entry.value;
    }
    return nullptr;
  }

  /// At most a quarter of the slots are in use, and their number grows fourfold.
  static uint32_t slot_mask(uint32_t count) {
    return (uint32_t{4} << (std::bit_width((count - 1) | 63) + 1) / 2 * 2) - 1;
  }

  Value& append(Arena& arena, string_view name, uint32_t hash) {
    tags_[size() % kMostWithoutIndex] = tag_of(hash);
    entries_.push(arena, {name, Value{}});
    if (is_indexed()) index_last(arena, hash);
    return entries_.back().value;
  }

  void index_last(Arena& arena, uint32_t last_hash) {
    const uint32_t mask = slot_mask(size());
    const auto index = [&](uint32_t number, uint32_t hash) {
      uint32_t at = hash & mask;
      while (slots_[at]) at = (at + 1) & mask;
      slots_[at] = (hash & ~mask) | number;
    };
    if (size() > kMostWithoutIndex + 1 && mask == slot_mask(size() - 1)) return index(size(), last_hash);
    slots_ = arena.make_array<uint32_t>(size_t{mask} + 1).data();
    for (uint32_t number = 1; number <= size(); ++number) index(number, hash_name(entries_[number - 1].name));
  }

  List<Entry> entries_;
  // A small map has a byte of each name's hash, and compares them all at once. A larger one has slots instead.
  std::array<char, kMostWithoutIndex> tags_{};
  uint32_t* slots_ = nullptr;  // Each is zero, or an entry's index plus one, below the upper bits of its hash.
};

using NameSet = NameMap<bool>;

}  // namespace vueloce
