#include "base/arena.h"

#include <algorithm>
#include <vector>

#include "base/mutex.h"

namespace vueloce {
namespace {

constexpr size_t kSmallestBlock = size_t{4} << 10;
constexpr size_t kLargestKeptBlock = size_t{4} << 20;
constexpr size_t kMostSpareArenas = 16;

struct Spares {
  Mutex mutex;
  std::vector<std::unique_ptr<Arena>> arenas;
};

/// Never destroyed, since other threads may still be compiling when the process exits.
Spares& spares() {
  static Spares& instance = *new Spares;
  return instance;
}

/// A page costs nothing until it is touched, and then as much as compiling 200 bytes. In one block, no file touches a
/// new page unless it needs more than all before it.
std::unique_ptr<Arena> spare_or_new_arena() {
  const Lock lock(spares().mutex);
  if (spares().arenas.empty()) return std::make_unique<Arena>(kLargestKeptBlock);
  std::unique_ptr<Arena> arena = std::move(spares().arenas.back());
  spares().arenas.pop_back();
  return arena;
}

}  // namespace

Arena::~Arena() {
  while (block_) ::operator delete(std::exchange(block_, block_->previous));
}

void* Arena::grow(void* memory, size_t old_size, size_t new_size) {
  char* begin = static_cast<char*>(memory);
  if (begin && begin + room_for(old_size) == next_ && room_for(new_size) <= static_cast<size_t>(limit_ - begin)) {
    next_ = begin + room_for(new_size);
    poison(memory, old_size);
    unpoison(memory, new_size);
    return memory;
  }
  void* moved = allocate(new_size);
  copy_with_slack(static_cast<char*>(moved), begin, old_size);
  return moved;
}

void Arena::reset() {
  // Later blocks are larger, so the first one that is small enough is the best to keep.
  while (block_ && block_->size > kLargestKeptBlock) ::operator delete(std::exchange(block_, block_->previous));
  next_ = limit_ = nullptr;
  if (!block_) return;
  while (block_->previous) ::operator delete(std::exchange(block_->previous, block_->previous->previous));
  use_block(block_);
}

void Arena::add_block(size_t needed) {
  const size_t doubled = block_ ? std::min(block_->size * 2, kLargestKeptBlock) : kSmallestBlock;
  const size_t size = std::max(doubled, needed);
  use_block(new (::operator new(sizeof(Block) + size + kCopySlack)) Block{block_, size});
}

void Arena::use_block(Block* block) {
  block_ = block;
  next_ = reinterpret_cast<char*>(block + 1);
  limit_ = next_ + block->size;
  poison(next_, block->size);
}

ArenaLease::ArenaLease() : arena_(spare_or_new_arena()) {}

ArenaLease::~ArenaLease() {
  arena_->reset();
  const Lock lock(spares().mutex);
  if (spares().arenas.size() < kMostSpareArenas) spares().arenas.push_back(std::move(arena_));
}

}  // namespace vueloce
