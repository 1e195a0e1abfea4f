#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "base/list.h"
#include "base/scan.h"
#include "base/unicode.h"

namespace vueloce {

/// A line and a UTF-16 column, both from 0.
struct LineColumn {
  int32_t line = 0;
  int32_t column = 0;
};

/// Finds lines and columns in a text. A map asks in no particular order, so no answer takes a search.
class Lines {
 public:
  Lines(Arena& arena, string_view text)
      : arena_(&arena),
        text_(text),
        ascii_(is_ascii(text)),
        stretches_(arena.make_array<Stretch>(text.size() / kStride + 1)) {
    Line line;
    for (uint32_t begin = 0; begin <= text.size(); begin += kStride) {
      const uint64_t breaks = breaks_in(text.substr(begin, kStride));
      stretches_[begin / kStride] = {line, breaks};
      line = after_breaks(line, breaks, begin);
    }
  }

  LineColumn locate(uint32_t offset) {
    offset = std::min(offset, Span::all_of(text_).end);
    const Stretch& stretch = stretches_[offset / kStride];
    const uint64_t passed = stretch.breaks & ((uint64_t{1} << offset % kStride) - 1);
    const auto [line, start] = after_breaks(stretch.first_line, passed, offset - offset % kStride);
    return {static_cast<int32_t>(line), static_cast<int32_t>(ascii_ ? offset - start : units_between(start, offset))};
  }

 private:
  static constexpr uint32_t kStride = 64;

  struct Line {
    uint32_t number = 0;
    uint32_t start = 0;
  };

  struct Stretch {
    Line first_line;
    uint64_t breaks;  // A bit for each of its `kStride` bytes.
  };

  static uint64_t breaks_in(string_view stretch) {
    uint64_t breaks = 0;
    for (size_t at = 0; at < stretch.size(); at += Chunk::kSize) {
      const string_view part = stretch.substr(at, Chunk::kSize);
      breaks |= uint64_t{Chunk::starting_with(part).equal_to('\n').marks() & ((1U << part.size()) - 1)} << at;
    }
    return breaks;
  }

  /// The bits of `breaks` count from `offset`.
  static Line after_breaks(Line line, uint64_t breaks, uint32_t offset) {
    return {line.number + std::popcount(breaks),
            breaks ? offset + static_cast<uint32_t>(std::bit_width(breaks)) : line.start};
  }

  size_t units_between(uint32_t begin, uint32_t end) {
    if (end - begin <= 2 * kStride) return utf16_length(Span{begin, end}.in(text_));
    return units_before(end) - units_before(begin);
  }

  /// Counts from the nearest checkpoint, so that one very long line is not counted again for each word.
  size_t units_before(uint32_t offset) {
    if (checkpoints_.empty()) checkpoints_.push(*arena_, 0);
    while (checkpoints_.size() <= offset / kStride) {
      const string_view stretch = text_.substr((checkpoints_.size() - 1) * kStride, kStride);
      checkpoints_.push(*arena_, checkpoints_.back() + utf16_length(stretch));
    }
    return checkpoints_[offset / kStride] + utf16_length(Span{offset - offset % kStride, offset}.in(text_));
  }

  Arena* arena_;
  string_view text_;
  bool ascii_;
  std::span<Stretch> stretches_;
  List<uint32_t> checkpoints_;
};

}  // namespace vueloce
