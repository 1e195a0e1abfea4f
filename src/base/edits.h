#pragma once

#include <cstdint>

#include "base/list.h"
#include "base/output.h"

namespace vueloce {

/// Changes to a source text, recorded against its original offsets and applied all at once by `render`.
///
/// Changes apply in the order they were made. Inserted text clings to one side of its offset: it moves with the source
/// on that side, and a later `remove` or `replace` of that source takes it away too. All text is borrowed.
class Edits {
 public:
  Edits(Arena& arena, string_view source) : Edits(arena, source, Span::all_of(source)) {}
  /// Edits, and renders, only `range` of the source.
  Edits(Arena& arena, string_view source, Span range) : arena_(&arena), source_(source), range_(range) {}

  void remove(Span span) { record(Action::Replace, span, {}); }
  void replace(Span span, string_view text) { record(Action::Replace, span, {text}); }
  /// Like `replace`, but what clings to `span` stays.
  void update(Span span, string_view text) { record(Action::Update, span, {text}); }
  /// Moves `span` to just before the source at `offset`.
  void move(Span span, uint32_t offset) { record(Action::Move, span, {}, offset); }

  /// These cling to the source on the left of `offset`: after, or before, what clings there already.
  void append_left(uint32_t offset, string_view text) { append_left(offset, Code{text}); }
  void append_left(uint32_t offset, const Code& code) { record(Action::AppendLeft, Span::at(offset), code); }
  void prepend_left(uint32_t offset, string_view text) { record(Action::PrependLeft, Span::at(offset), {text}); }

  /// These cling to the source on the right of `offset`.
  void append_right(uint32_t offset, string_view text) { append_right(offset, Code{text}); }
  void append_right(uint32_t offset, const Code& code) { record(Action::AppendRight, Span::at(offset), code); }
  void prepend_right(uint32_t offset, string_view text) { record(Action::PrependRight, Span::at(offset), {text}); }

  /// These add to the very start and the very end.
  void prepend(string_view text) { prepend(Code{text}); }
  void prepend(const Code& code) { record(Action::PrependLeft, Span::at(range_.begin), code); }
  void append(string_view text) { append_right(range_.end, text); }

  /// No less than `render` writes.
  size_t size_bound() const { return range_.size() + inserted_; }
  void render(Output& out) const;

 private:
  enum class Action : uint8_t { Replace, Update, Move, AppendLeft, PrependLeft, AppendRight, PrependRight };
  struct Edit {
    Action action;
    uint32_t target;
    Span span;
    Code code;
  };
  class Pieces;

  void record(Action action, Span span, const Code& code, uint32_t target = 0) {
    inserted_ += code.text.size();
    edits_.push(*arena_, {action, target, span, code});
  }

  Arena* arena_;
  string_view source_;
  Span range_;
  List<Edit> edits_;
  size_t inserted_ = 0;
};

}  // namespace vueloce
