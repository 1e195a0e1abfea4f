#pragma once

#include <cstdint>
#include <span>

#include "base/buffer.h"
#include "base/list.h"

namespace vueloce {

/// Ties a byte of generated code to a byte of the source. Lines and columns come later, when a map is encoded.
struct Mapping {
  uint32_t generated;
  uint32_t original;
  uint32_t copied;  // How many bytes from here on are the source's own. Each word among them is mapped.
};

/// Generated text, and where it came from if a source map was asked for.
struct Code {
  string_view text;
  std::span<const Mapping> mappings;  // In order of `generated`.
};

/// A buffer that notes mappings while it is written to.
class Output : public Buffer {
 public:
  Output(Arena& arena, size_t capacity, bool with_map) : Buffer(arena, capacity), with_map_(with_map) {}

  bool with_map() const { return with_map_; }

  /// Says that what is written next comes from `original`.
  void map_to(uint32_t original, uint32_t copied = 0) {
    if (with_map_) mappings_.push(arena(), {size(), original, copied});
  }

  void copy(string_view source, Span span) {
    if (span.empty()) return;
    map_to(span.begin, span.size());
    append(span.in(source));
  }

  void append_code(const Code& code) {
    if (with_map_) {
      for (const Mapping& mapping : code.mappings) {
        mappings_.push(arena(), {size() + mapping.generated, mapping.original, mapping.copied});
      }
    }
    append(code.text);
  }

  Code code() const { return {view(), mappings_}; }

  /// Gives what has been written, and starts afresh.
  Code take() {
    const Code taken = code();
    keep_written();
    mappings_ = {};
    return taken;
  }

 private:
  List<Mapping> mappings_;
  bool with_map_;
};

}  // namespace vueloce
