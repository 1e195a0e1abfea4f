#pragma once

#include <utility>

#include "template/context.h"

namespace vueloce::templates {

/// A step that is taken on the way into a node, before its children, and on the way out, after them.
/// On the way in, the transforms of a list run first to last; on the way out, last to first.
struct NodeTransform {
  EnumSet<NodeType> kinds;
  /// If there are any, the transform is only for elements that have one of them.
  DirectiveSet directives{};
  /// May replace or remove the node. Says whether `exit` is to follow, which it always does if there is no `enter`.
  bool (*enter)(Node*, Context&) = nullptr;
  /// Gets the node that was entered. If that has been replaced since, `Context::current` has what replaced it.
  void (*exit)(Node*, Context&) = nullptr;
};

/// Applies a list of transforms to a tree. The list is known at compile time, so a node pays a test of one bit for
/// each transform that does not concern it.
template <const auto& kTransforms>
class Traversal {
 public:
  static Node* visit(Node* node, Context& context) { return visit(node, context, std::make_index_sequence<kCount>()); }

 private:
  static constexpr size_t kCount = std::size(kTransforms);
  static constexpr EnumSet<NodeType> kVisitedKinds = [] {
    EnumSet<NodeType> kinds(NodeType::Element);
    for (const NodeTransform& transform : kTransforms) kinds.add_all(transform.kinds);
    return kinds;
  }();

  template <size_t... kIndexes>
  static Node* visit(Node* node, Context& context, std::index_sequence<kIndexes...>) {
    std::array<Node*, kCount> entered{};
    context.current = node;
    if (!(enter<kIndexes>(node, entered[kIndexes], context) && ...)) return nullptr;
    if (auto* parent = match<Parent>(node)) visit_children(*parent, context);
    // Each later branch is visited when its `v-else` is.
    if (auto* chain = match<If>(node)) visit(chain->branches.front(), context);
    context.current = node;
    (exit<kCount - 1 - kIndexes>(entered[kCount - 1 - kIndexes], context), ...);
    return node;
  }

  /// False if the node has been removed.
  template <size_t kIndex>
  static bool enter(Node*& node, Node*& entered, Context& context) {
    constexpr NodeTransform kTransform = kTransforms[kIndex];
    if (!kTransform.kinds.has(node->kind)) return true;
    if constexpr (!kTransform.directives.empty()) {
      if (!as<Element>(node).directives.has_any(kTransform.directives)) return true;
    }
    if constexpr (kTransform.enter == nullptr) {
      entered = node;
    } else {
      if (kTransform.enter(node, context)) entered = node;
      node = context.current;
    }
    return node != nullptr;
  }

  template <size_t kIndex>
  static void exit(Node* entered, Context& context) {
    if constexpr (kTransforms[kIndex].exit != nullptr) {
      if (entered) kTransforms[kIndex].exit(entered, context);
    }
  }

  static void visit_children(Parent& parent, Context& context) {
    const Nodes children = parent.children;
    Siblings siblings;
    while (siblings.next < children.size()) {
      Node*& place = children[siblings.next++];
      // As in Vue, this is the true grandparent only of a first child. The server's `<slot>` depends on that.
      context.grandparent = std::exchange(context.parent, &parent);
      context.siblings = &siblings;
      Node* result = kVisitedKinds.has(place->kind) ? visit(place, context) : place;
      place = nullptr;
      if (result) children[siblings.kept++] = result;
    }
    context.siblings = nullptr;
    parent.children.truncate(siblings.kept);
  }
};

}  // namespace vueloce::templates
