#pragma once

#include <cassert>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <span>
#include <type_traits>

#include "base/arena.h"

namespace vueloce {

/// A growing array in an arena. Copying a list copies the handle, not the items: use `clone` before changing a copy.
template <class T>
class List {
 public:
  List() = default;
  /// Takes over items that already live in an arena.
  explicit List(std::span<T> items)
      : items_(items.data()), size_(static_cast<uint32_t>(items.size())), capacity_(size_) {}
  List(Arena& arena, std::initializer_list<T> items) : List(arena.copy(items.begin(), items.size())) {}

  uint32_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T* data() const { return items_; }
  T* begin() const { return items_; }
  T* end() const { return items_ + size_; }
  T& front() const { return (*this)[0]; }
  T& back() const { return (*this)[size_ - 1]; }
  T& operator[](size_t index) const {
    assert(index < size_);
    return items_[index];
  }
  std::span<T> from(size_t index) const { return {items_ + index, size_ - index}; }
  List clone(Arena& arena) const { return List(arena.copy(items_, size_)); }

  [[gnu::always_inline]] void push(Arena& arena, T item) {
    if (size_ == capacity_) [[unlikely]] {
      reserve(arena, capacity_ < 2 ? 4 : capacity_ * 2);
    }
    items_[size_++] = item;
  }

  void push_all(Arena& arena, std::span<const T> items) {
    for (const T& item : items) push(arena, item);
  }

  void insert(Arena& arena, size_t index, T item) {
    push(arena, item);
    std::memmove(static_cast<void*>(items_ + index + 1), items_ + index, (size_ - 1 - index) * sizeof(T));
    items_[index] = item;
  }

  void erase(size_t index, size_t count = 1) {
    if (count == 0) return;
    std::memmove(static_cast<void*>(items_ + index), items_ + index + count, (size_ - index - count) * sizeof(T));
    size_ -= static_cast<uint32_t>(count);
  }

  template <class Predicate>
  void erase_if(Predicate unwanted) {
    uint32_t kept = 0;
    for (const T& item : *this) {
      if (!unwanted(item)) items_[kept++] = item;
    }
    size_ = kept;
  }

  T pop() { return items_[--size_]; }
  void truncate(size_t size) { size_ = static_cast<uint32_t>(size); }
  void clear() { size_ = 0; }

  void reserve(Arena& arena, size_t capacity) {
    static_assert(std::is_trivially_copyable_v<T>);  // Checked here so that a `T` may hold a list of its own kind.
    if (capacity <= capacity_) return;
    const size_t size = capacity * sizeof(T);
    items_ = static_cast<T*>(items_ ? arena.grow(items_, capacity_ * sizeof(T), size) : arena.allocate(size));
    capacity_ = static_cast<uint32_t>(capacity);
  }

  bool contains(const T& wanted) const {
    for (const T& item : *this) {
      if (item == wanted) return true;
    }
    return false;
  }

 private:
  T* items_ = nullptr;
  uint32_t size_ = 0;
  uint32_t capacity_ = 0;
};

}  // namespace vueloce
