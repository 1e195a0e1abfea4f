#include "base/locator.h"

#include <algorithm>

#include "base/unicode.h"

namespace vueloce {

TextPosition Locator::position(uint32_t offset) {
  // Vue places a few errors just past the end of the file.
  const uint32_t inside = std::min(offset, Span::all_of(source_).end);
  const uint32_t index = inside / kStride;
  if (checkpoints_.empty()) checkpoints_.push(*arena_, {0, 1, 1});
  while (checkpoints_.size() <= index) {
    const uint32_t end = checkpoints_.size() * kStride;
    checkpoints_.push(*arena_, advance(checkpoints_.back(), {end - kStride, end}));
  }
  const TextPosition found = advance(checkpoints_[index], {index * kStride, inside});
  return {found.offset + (offset - inside), found.line, found.column + (offset - inside)};
}

TextPosition Locator::advance(TextPosition from, Span over) const {
  const string_view text = over.in(source_);
  const auto units = static_cast<uint32_t>(utf16_length(text));
  uint8_t breaks = 0;  // A count in one byte is made sixteen bytes at a time.
  static_assert(kStride <= UINT8_MAX);
  for (const char c : text) breaks += c == '\n';
  if (breaks == 0) return {from.offset + units, from.line, from.column + units};
  const auto column = static_cast<uint32_t>(utf16_length(text.substr(text.rfind('\n'))));
  return {from.offset + units, from.line + breaks, column};
}

}  // namespace vueloce
