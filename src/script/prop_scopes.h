#pragma once

#include "base/name_map.h"
#include "js/walk.h"

namespace vueloce::script {

struct Context;

/// Follows a walk of `<script setup>`, to tell which destructured props are hidden by variables of the same name.
/// Unlike the scopes of template expressions, these lift `var` to its function.
class PropScopes {
 public:
  explicit PropScopes(const Context& context);

  void enter(js::Node* node, js::Node* parent);
  void leave(const js::Node* node) {
    if (!scopes_.empty() && scopes_.back().node == node) close();
  }

  /// The key of the prop that `id` would stand for here, or nothing.
  string_view key_of(const js::Identifier* id) const {
    const Local* local = locals_.find(id->name);
    return local && local->times_hidden == 0 && local->declaration != id ? local->key : string_view{};
  }

 private:
  struct Local {
    string_view key;
    const js::Identifier* declaration;
    uint32_t times_hidden;
  };
  /// Only a scope that hides a prop is kept.
  struct Scope {
    const js::Node* node;
    uint32_t first_hidden;
  };

  void declare_function(const js::Function& function);
  void declare_loop(js::Node* head, js::Node* body);
  void declare_statements(js::Nodes statements);
  void declare_vars(js::Node* body);
  void declare_variables(const js::VariableDeclaration* declaration);
  void declare(js::Node* pattern);
  void close();

  Arena& arena_;
  NameMap<Local> locals_;
  List<Local*> hidden_;
  List<Scope> scopes_;
  List<js::Identifier*> names_;
  js::Walker var_walker_;
};

}  // namespace vueloce::script
