#pragma once

#include <span>

#include "base/edits.h"

namespace vueloce::js {

/// Text that takes the place of `span`. Where the span is empty, the text belongs to the source on its left.
struct Patch {
  Span span;
  string_view text;
};

/// Changes that do not overlap, in the order of the source. Any node's share of them can be applied on its own.
class Patches {
 public:
  Patches() = default;
  /// Takes them in any order.
  Patches(string_view source, List<Patch> patches);

  bool empty() const { return patches_.empty(); }
  std::span<const Patch> within(Span span) const;

  /// Later edits of the same source override these.
  void apply(Span span, Edits& edits) const;
  string_view patched(Arena& arena, string_view source, Span span) const;

 private:
  List<Patch> patches_;
};

}  // namespace vueloce::js
