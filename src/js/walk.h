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
    run(root, enter, [&](uint32_t depth) {
      while (ancestors_.size() > depth) leave(ancestors_.pop());
    });
  }

  template <class Enter>
  void walk(Node* root, Enter enter) {
    run(root, enter, [&](uint32_t depth) { ancestors_.truncate(depth); });
  }

  /// The nodes around the one being entered or left, outermost first.
  std::span<Node* const> ancestors() const { return ancestors_; }
  Node* parent() const { return ancestors_.empty() ? nullptr : ancestors_.back(); }

 private:
  struct Pending {
    Node* node;
    uint32_t depth;
  };
  class ChildCollector;

  template <class Enter, class Ascend>
  void run(Node* root, Enter enter, Ascend ascend_to) {
    for (Node* node = root; node;) {
      if (enter(node)) {
        ancestors_.push(arena_, node);
        // Half of all nodes with children are these.
        if (const auto* member = match<Member>(node)) {
          pending_.push(arena_, {member->property, ancestors_.size()});
          node = member->object;
          continue;
        }
        add_children(node);
      }
      const Pending next = pending_.empty() ? Pending{} : pending_.pop();
      ascend_to(next.depth);
      node = next.node;
    }
  }

  void add_children(const Node* node);

  Arena& arena_;
  bool with_types_;
  List<Pending> pending_;
  List<Node*> ancestors_;
};

}  // namespace vueloce::js
