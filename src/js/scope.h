#pragma once

#include <span>

#include "base/name_map.h"
#include "js/walk.h"

// Which identifiers refer to variables, and which scopes declare them. These are Vue's rules, which are simpler than
// JavaScript's, and the output depends on their quirks. `ancestors` is outermost first, and ends with the parent.
namespace vueloce::js {

/// The expression inside any `as`, `satisfies`, `!`, `<T>` and type arguments.
inline Node* unwrap_types(Node* node) {
  while (auto* typed = match<TypedExpression>(node)) node = typed->expression;
  return node;
}

inline const Node* unwrap_types(const Node* node) { return unwrap_types(const_cast<Node*>(node)); }

/// `constructor(private a)`, which to Vue is a piece of TypeScript and not a parameter.
inline bool is_parameter_property(const Parameter& parameter) {
  const Modifiers modifiers = parameter.modifiers;
  return modifiers.has_accessibility || modifiers.is_readonly || modifiers.is_override;
}

/// Adds the identifiers that a pattern or a `Parameter` binds.
void collect_declared(Arena& arena, Node* pattern, List<Identifier*>& declared);

bool is_referenced(const Identifier* id, std::span<Node* const> ancestors);

/// As `a` is in `({ a } = b)` and `[a] = b`.
bool is_in_destructure_assignment(std::span<Node* const> ancestors);

/// As `a` is in `new a.b()`, and also in `new B(a)`.
bool is_in_new_expression(std::span<Node* const> ancestors);

/// Visits the identifiers of a tree, outside types, and keeps track of the names declared around each.
/// One walker serves any number of walks, one at a time.
class IdentifierWalker {
 public:
  explicit IdentifierWalker(Arena& arena) : arena_(arena), walker_(arena) {}

  /// Calls `on_identifier(id, is_referenced, is_local)`. `known` counts the scopes that declare each name. It has the
  /// same counts afterwards, but may have gained names with a count of zero. A `Parameter` as root declares its names.
  template <class F>
  void walk(Node* root, NameMap<uint32_t>& known, F on_identifier) {
    walker_.walk(root, [&](Node* node) {
      while (!scopes_.empty() && scopes_.back().depth >= ancestors().size())
        forget_from(scopes_.pop().first_name, known);
      if (node->kind != Kind::Identifier) return match<Member>(node) || enter(node, known);
      auto* id = static_cast<Identifier*>(node);
      on_identifier(id, is_referenced(id, ancestors()), known.get(id->name) != 0);
      return false;
    });
    scopes_.clear();
    if (!names_.empty()) forget_from(0, known);
  }

  std::span<Node* const> ancestors() const { return walker_.ancestors(); }
  Node* parent() const { return walker_.parent(); }

 private:
  struct Scope {
    size_t depth;  // How many ancestors its node has.
    uint32_t first_name;
  };

  bool enter(Node* node, NameMap<uint32_t>& known);
  bool is_first_expression_of_program() const;
  void forget_from(uint32_t first_name, NameMap<uint32_t>& known);

  Arena& arena_;
  Walker walker_;
  List<Scope> scopes_;
  List<Identifier*> names_;
};

}  // namespace vueloce::js
