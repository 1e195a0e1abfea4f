#pragma once

#include <algorithm>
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

/// Finds lines and columns in a text. Most questions lie just after the one before, and are answered from there.
class Lines {
 public:
  Lines(Arena& arena, string_view text) : arena_(&arena), text_(text), ascii_(is_ascii(text)) {
    starts_.reserve(arena, text.size() / 24 + 2);
    starts_.push(arena, 0);
    const char* end = text.data() + text.size();
    for (const char* at = text.data(); (at = find_any<'\n'>(at, end)) != end;) starts_.push(arena, ++at - text.data());
    starts_.push(arena, UINT32_MAX);
  }

  LineColumn locate(uint32_t offset) {
    offset = std::min(offset, Span::all_of(text_).end);
    if (offset >= starts_[line_ + 1]) ++line_;
    if (offset < starts_[line_] || offset >= starts_[line_ + 1]) {
      line_ = std::upper_bound(starts_.begin(), starts_.end(), offset) - starts_.begin() - 1;
    }
    const uint32_t start = starts_[line_];
    return {static_cast<int32_t>(line_), static_cast<int32_t>(ascii_ ? offset - start : units_between(start, offset))};
  }

 private:
  static constexpr uint32_t kStride = 64;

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
  List<uint32_t> starts_;
  List<uint32_t> checkpoints_;
  uint32_t line_ = 0;
};

}  // namespace vueloce
