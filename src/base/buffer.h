#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "base/arena.h"
#include "base/text.h"

namespace vueloce {

/// Appends as a JSON string, in double quotes and with the escapes that `JSON.stringify` uses.
struct Quoted {
  string_view text;
};

/// Appends as JavaScript's `String(number)` writes it.
struct JsNumber {
  double value;
};

/// Text that grows in an arena. What `view` returns outlives the buffer.
class Buffer {
 public:
  explicit Buffer(Arena& arena, size_t capacity = 64)
      : arena_(&arena),
        begin_(static_cast<char*>(arena.allocate(capacity + kCopySlack))),
        end_(begin_),
        limit_(begin_ + capacity) {}

  /// Takes text, characters, unsigned numbers, `Quoted` and `JsNumber`.
  template <class... Parts>
#ifdef __wasm__
  [[gnu::noinline]]  // It would swell the frames of the printers, whose recursion has to fit JavaScript's stack.
#else
  [[gnu::always_inline]]
#endif
  void
  append(const Parts&... parts) {
    if constexpr ((requires { size_of(parts); } && ...)) {
      char* at = extend((size_of(parts) + ...));
      (write(at, parts), ...);
    } else {
      (append_part(parts), ...);
    }
  }

  void repeat(char c, size_t count) { std::memset(extend(count), c, count); }

  /// Makes the text `count` bytes longer, and returns where the caller is to write them.
  [[gnu::always_inline]] char* extend(size_t count) {
    if (count > static_cast<size_t>(limit_ - end_)) [[unlikely]] {
      grow(count);
    }
    return std::exchange(end_, end_ + count);
  }

  void truncate(size_t size) { end_ = begin_ + size; }
  uint32_t size() const { return static_cast<uint32_t>(end_ - begin_); }
  bool empty() const { return begin_ == end_; }
  string_view view() const { return {begin_, size()}; }
  Arena& arena() const { return *arena_; }

 protected:
  /// Leaves the text where it is, and goes on in the room after it as an empty buffer.
  void keep_written() { begin_ = end_; }

 private:
  // Parts whose size is known before they are written share one test for room.
  static constexpr size_t size_of(std::same_as<char> auto /*c*/) { return 1; }
  template <size_t kSize>
  static constexpr size_t size_of(const char (& /*literal*/)[kSize]) {
    return kSize - 1;
  }
  static constexpr size_t size_of(std::same_as<string_view> auto text) { return text.size(); }

  [[gnu::always_inline]] static void write(char*& at, char c) { *at++ = c; }
  template <size_t kSize>
  [[gnu::always_inline]] static void write(char*& at, const char (&literal)[kSize]) {
    std::memcpy(std::exchange(at, at + kSize - 1), literal, kSize - 1);
  }
  [[gnu::always_inline]] static void write(char*& at, string_view text) {
    copy_with_slack(std::exchange(at, at + text.size()), text.data(), text.size());
  }

  [[gnu::always_inline]] void append_part(char c) { append(c); }
  template <size_t kSize>
  [[gnu::always_inline]] void append_part(const char (&literal)[kSize]) {
    append(literal);
  }
  void append_part(string_view text) { append(text); }
  void append_part(uint32_t number);
  void append_part(Quoted quoted);
  void append_part(JsNumber number);
  void append_escaped(string_view text);
  [[gnu::noinline]] void grow(size_t count);

  Arena* arena_;
  char* begin_;
  char* end_;
  char* limit_;  // `kCopySlack` more bytes follow.
};

/// Joins whatever `Buffer::append` takes into one text in the arena.
template <class... Parts>
string_view concat(Arena& arena, const Parts&... parts) {
  Buffer out(arena, 32);
  out.append(parts...);
  return out.view();
}

/// Gives nothing the first time and the separator after that: `for (name : names) out.append(comma(), name);`.
class Separator {
 public:
  explicit Separator(string_view text) : text_(text) {}
  string_view operator()() { return std::exchange(next_, text_); }

 private:
  string_view text_;
  string_view next_;
};

}  // namespace vueloce
