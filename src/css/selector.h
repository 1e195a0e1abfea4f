#pragma once

#include <cstdint>

#include "base/buffer.h"
#include "base/list.h"

namespace vueloce::css {

enum class PartKind : uint8_t {
  Plain,       // Types, classes and ids in a row, an attribute, `&`, a string or a comment.
  Universal,   // `*`
  Pseudo,      // `:hover`, `::before`, `:is(a, b)`
  Descendant,  // White space as a combinator.
  Combinator,
};

struct Part;
using Selector = List<Part>;
using SelectorList = List<Selector>;

/// One piece of a selector, with what prints on either side of it: as parsed, white space.
struct Part {
  PartKind kind;
  string_view text;
  string_view before;
  string_view after;
  SelectorList arguments;  // Of a pseudo. Empty parentheses hold one empty selector.
};

struct ParsedSelectors {
  SelectorList selectors;
  bool has_trailing_comma = false;
  string_view error;  // A message, if the text is refused.
};

/// Parses a rule's selector list, accepting what postcss-selector-parser accepts.
ParsedSelectors parse_selectors(Arena& arena, string_view text);

void print_selectors(Buffer& out, const SelectorList& selectors);

Selector clone_selector(Arena& arena, const Selector& selector);

}  // namespace vueloce::css
