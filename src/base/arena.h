#pragma once

#include <cstddef>
#include <cstring>
#include <memory>
#include <new>
#include <span>
#include <type_traits>
#include <utility>

#include "base/poison.h"
#include "base/text.h"

namespace vueloce {

/// Memory for everything that one compilation makes. Nothing is freed on its own and no destructor runs.
class Arena {
 public:
  Arena() = default;
  explicit Arena(size_t first_block_size) { add_block(first_block_size); }
  ~Arena();
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;

  [[gnu::always_inline]] void* allocate(size_t size) {
    const size_t room = room_for(size);
    if (room > static_cast<size_t>(limit_ - next_)) [[unlikely]] {
      add_block(room);
    }
    unpoison(next_, size);
    return std::exchange(next_, next_ + room);
  }

  /// Gives an allocation more room, in place if it is the latest one.
  void* grow(void* memory, size_t old_size, size_t new_size);

  template <class T, class... Args>
  T* make(Args&&... args) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= kAlignment);
    return new (allocate(sizeof(T))) T{std::forward<Args>(args)...};
  }

  /// `count` items, each zero or as its default member initializers say.
  template <class T>
  std::span<T> make_array(size_t count) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= kAlignment);
    T* items = static_cast<T*>(allocate(count * sizeof(T)));
    for (size_t i = 0; i < count; ++i) new (items + i) T{};
    return {items, count};
  }

  template <class T>
  std::span<T> copy(const T* items, size_t count) {
    static_assert(std::is_trivially_copyable_v<T>);
    if (count == 0) return {};
    void* memory = allocate(count * sizeof(T));
    copy_with_slack(static_cast<char*>(memory), reinterpret_cast<const char*>(items), count * sizeof(T));
    return {static_cast<T*>(memory), count};
  }

  string_view copy(string_view text) { return {copy(text.data(), text.size()).data(), text.size()}; }

  /// Frees everything, but keeps one block of moderate size ready for the next file.
  void reset();

 private:
  struct Block {
    Block* previous;
    size_t size;
  };
  static constexpr size_t kAlignment = 8;

  static constexpr size_t room_for(size_t size) { return (size + kRedZone + kAlignment - 1) & ~(kAlignment - 1); }
  [[gnu::cold]] void add_block(size_t needed);
  void use_block(Block* block);

  char* next_ = nullptr;
  char* limit_ = nullptr;  // `kCopySlack` more bytes follow, so that the latest allocation always has that slack.
  Block* block_ = nullptr;
};

/// Lends an arena to one job, and takes it back for the next. Its pages are then warm, even on a thread that has only
/// just started.
class ArenaLease {
 public:
  ArenaLease();
  ~ArenaLease();
  ArenaLease(const ArenaLease&) = delete;
  ArenaLease& operator=(const ArenaLease&) = delete;

  Arena& operator*() const { return *arena_; }

 private:
  std::unique_ptr<Arena> arena_;
};

}  // namespace vueloce
