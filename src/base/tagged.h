#pragma once

#include <cassert>

// Checked casts for trees whose nodes carry a `kind`. Each node type says which kinds it stands for, in `covers`.
//
// A node must have no `bool` bit-fields. From -O2 on, GCC 12 reads one as the whole byte where another node type has a
// plain `bool` at the same offset, and one function reads both.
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
