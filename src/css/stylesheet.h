#pragma once

#include <cstdint>

#include "base/arena.h"

namespace vueloce::css {

struct Block;
struct Value;

enum class NodeKind : uint8_t { Rule, AtRule, Declaration, Comment };

/// One statement. In the source it reads: `before`, text that holds `name` and `value` and stops at `head_end`, then a
/// block, a semicolon or nothing.
struct Node {
  NodeKind kind;
  bool has_comment = false;    // Inside the statement, ahead of any block.
  bool has_semicolon = false;  // At `head_end`.
  bool is_generated = false;   // A rule that is not in the source, and has no spans.
  bool is_custom_property = false;
  uint32_t head_end = 0;
  Span before;  // White space, stray semicolons, and the prefix of a hack such as `*zoom: 1`.
  Span name;    // A property, or an at-rule's name without the `@`.
  Span value;   // A selector, an at-rule's parameters, or all that follows a declaration's colon.
  Node* next = nullptr;
  Block* block = nullptr;
  const Value* replacement = nullptr;

  bool is_rule_or_at_rule() const { return kind == NodeKind::Rule || kind == NodeKind::AtRule; }
};

struct Block {
  Node* first = nullptr;
  Span after;                        // Between the last child and the `}`.
  Span close;                        // The `}`, and a stray semicolon after a rule.
  bool ends_with_semicolon = false;  // Whether its last statement had one.
};

/// A selector, parameters or a declaration's value as PostCSS hands them to a plugin: without the space around them,
/// `!important` and most comments.
struct Value {
  Span span;
  string_view text;
};

/// A parsed style sheet. Transforms relink its nodes and replace their values, and the rest prints as it was written.
struct Stylesheet {
  Arena& arena;
  string_view source;
  Span range;
  uint32_t first_offset;  // After any byte-order mark.
  Block root;

  string_view name_of(const Node& node) const { return node.name.in(source); }

  Value value_of(const Node& node) const;

  /// `old` is what `value_of` gave. A value that does not change keeps its comments.
  void replace_value(Node& node, const Value& old, string_view text) {
    if (text != old.text) node.replacement = arena.make<Value>(old.span, text);
  }
};

/// The first node under `block` that `matches`, in the order they print.
template <class Predicate>
Node* find_node(const Block& block, const Predicate& matches) {
  for (Node* node = block.first; node; node = node->next) {
    if (matches(*node)) return node;
    if (Node* found = node->block ? find_node(*node->block, matches) : nullptr) return found;
  }
  return nullptr;
}

template <class Visit>
void for_each_declaration(const Block& block, const Visit& visit) {
  find_node(block, [&](Node& node) {
    if (node.kind == NodeKind::Declaration) visit(node);
    return false;
  });
}

}  // namespace vueloce::css
