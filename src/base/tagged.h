#pragma once

#include <cassert>

// Checked casts for trees whose nodes carry a `kind`. Each node type says which kinds it stands for, in `covers`.
namespace vueloce {

/// `node` as a `T`, or null if it is null or of another kind.
template <class T, class Node>
T* match(Node* node) {
  return node && T::covers(node->kind) ? static_cast<T*>(node) : nullptr;
}

template <class T, class Node>
const T* match(const Node* node) {
  return match<T>(const_cast<Node*>(node));
}

/// For a node whose kind is known, as in a `case`.
template <class T, class Node>
T& as(Node* node) {
  assert(match<T>(node));
  return *static_cast<T*>(node);
}

template <class T, class Node>
const T& as(const Node* node) {
  return as<T>(const_cast<Node*>(node));
}

/// The base of a node type that stands for `kKinds`.
template <class Base, auto... kKinds>
struct Tagged : Base {
  static constexpr bool covers(decltype(Base::kind) kind) { return ((kind == kKinds) || ...); }
};

}  // namespace vueloce
