#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "base/arena.h"

// The functions that lib/wasm/binding.js gives the module.
namespace vueloce::javascript {

/// Stands for a string that JavaScript holds ready: its length in UTF-16 units. `take` must come before the next offer.
enum class Offer : int32_t { Nothing = -1 };

/// What `stat` says of a path. Times are in milliseconds.
struct Stat {
  double changed, now, modified, inode, size;
};
enum class Entry : int32_t { Missing, File, Directory, BrokenLink };

[[clang::import_module("js"), clang::import_name("operation")]] Offer operation();
[[clang::import_module("js"), clang::import_name("options")]] Offer options();
[[clang::import_module("js"), clang::import_name("source")]] Offer source();
[[clang::import_module("js"), clang::import_name("ask")]] Offer ask(uint32_t function, const char* text, size_t size);
[[clang::import_module("js"), clang::import_name("reply")]] void reply(const char* text, size_t size);

[[clang::import_module("js"), clang::import_name("stat")]] Entry stat(const char* path, size_t size, Stat* found);
[[clang::import_module("js"), clang::import_name("read")]] Offer read(const char* path, size_t size);
[[clang::import_module("js"), clang::import_name("realPath")]] Offer real_path(const char* path, size_t size);
/// Each name is followed by a slash, which no name can hold.
[[clang::import_module("js"), clang::import_name("list")]] Offer list(const char* path, size_t size);

/// Writes the string on offer as UTF-8, and returns its size.
[[clang::import_module("js"), clang::import_name("write")]] size_t write(char* text, size_t capacity);

inline std::optional<string_view> take(Arena& arena, Offer offer) {
  if (offer == Offer::Nothing) return std::nullopt;
  const size_t capacity = static_cast<size_t>(offer) * 3 + 1;
  char* text = static_cast<char*>(arena.allocate(capacity));
  const size_t size = write(text, capacity);
  return string_view(static_cast<char*>(arena.grow(text, capacity, size)), size);
}

}  // namespace vueloce::javascript
