#pragma once

#include <cstdint>

#include "base/list.h"

namespace vueloce {

/// A place as Vue reports it: line and column from 1, offset from 0, all in UTF-16 units. Only `\n` ends a line.
struct TextPosition {
  uint32_t offset;
  uint32_t line;
  uint32_t column;
};

/// Turns byte offsets into positions. It reads the source only as far as it is asked about, and only once.
class Locator {
 public:
  Locator(Arena& arena, string_view source) : arena_(&arena), source_(source) {}

  TextPosition position(uint32_t offset);

 private:
  /// Positions are remembered at this distance, so that a very long line costs no more than many short ones.
  static constexpr uint32_t kStride = 128;

  TextPosition advance(TextPosition from, Span over) const;

  Arena* arena_;
  string_view source_;
  List<TextPosition> checkpoints_;
};

}  // namespace vueloce
