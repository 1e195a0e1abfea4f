#pragma once

#include "base/name_map.h"
#include "js/walk.h"

namespace vueloce::js {

/// The scopes around the node of a walk, by JavaScript's own rules and not by Vue's. Few names are ever looked up, so a
/// scope is read only when a search reaches it.
class Scopes {
 public:
  explicit Scopes(Arena& arena) : arena_(arena), walker_(arena) {}

  /// For a function, class, block, loop, `switch`, `catch` or program.
  void enter(Node* node) { scopes_.push(arena_, {node}); }
  /// For an enum or a namespace, with all the declarations that merge with it. Its scope holds their members.
  void enter_container(Node* node, List<Node*> parts);
  void leave(const Node* node) {
    if (scopes_.empty() || scopes_.back().node != node) return;
    if (!scopes_.pop().parts.empty()) --containers_;
  }

  bool is_in_container() const { return containers_ > 0; }
  /// The parts of the innermost enum or namespace.
  List<Node*> container_parts() const;

  /// The innermost node that gives `name` a value, or null if it is imported or global.
  const Node* find(string_view name);

 private:
  struct Scope {
    Node* node;
    List<Node*> parts;
    bool is_read = false;
    NameSet names;
  };

  void read(Scope& scope, const Node* outer);
  void read_members(Scope& scope, Node* container);
  void read_statements(Nodes statements, bool is_namespace);
  void read_vars(Node* body);

  Arena& arena_;
  Walker walker_;
  List<Scope> scopes_;
  List<Identifier*> found_;
  uint32_t containers_ = 0;
};

}  // namespace vueloce::js
