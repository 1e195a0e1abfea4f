#pragma once

#include <span>

#include "base/list.h"
#include "js/ast.h"

namespace vueloce::js {

/// Visits a tree in source order, without recursion: a sum of 20,000 terms is a tree 20,000 deep.
/// One walker serves any number of walks, one at a time.
class Walker {
 public:
  explicit Walker(Arena& arena, bool with_types = false) : arena_(arena), with_types_(with_types) {}

  /// `enter(node)` says whether to go into the node's children. If it does, `leave(node)` follows them.
  template <class Enter, class Leave>
  void walk(Node* root, Enter enter, Leave leave) {
    pending_.push(arena_, root);
    while (!pending_.empty()) {
      Node* node = pending_.pop();
      if (!node) {
        leave(ancestors_.pop());
      } else if (enter(node)) {
        descend(node);
      }
    }
  }

  template <class Enter>
  void walk(Node* root, Enter enter) {
    walk(root, enter, [](Node*) {});
  }

  /// The nodes around the one being entered or left, outermost first.
  std::span<Node* const> ancestors() const { return ancestors_; }
  Node* parent() const { return ancestors_.empty() ? nullptr : ancestors_.back(); }

 private:
  void descend(Node* node);

  Arena& arena_;
  bool with_types_;
  List<Node*> pending_;  // A null marks the place where an ancestor is left.
  List<Node*> ancestors_;
};

}  // namespace vueloce::js
