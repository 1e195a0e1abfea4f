#pragma once

#include "base/name_map.h"
#include "template/ast.h"

namespace vueloce::templates {

/// The variables that `v-for` and `v-slot` have declared around the node being transformed.
class Scope {
 public:
  explicit Scope(Arena& arena) : arena_(arena) {}

  bool has(string_view name) const { return size_ > 0 && counts_.get(name) > 0; }

  void add(string_view name) { change(name, 1); }
  void remove(string_view name) { change(name, -1); }

  /// These take parameters that have been parsed, or null.
  void add(const Expression* params) { change(params, 1); }
  void remove(const Expression* params) { change(params, -1); }

  void add(const ForParts& parts) { change(parts, 1); }
  void remove(const ForParts& parts) { change(parts, -1); }

  /// Whether a processed expression or a transformed node mentions any of the variables. `node` may be null.
  bool is_mentioned_in(const Node* node) const { return size_ > 0 && node && search(node); }

 private:
  void change(string_view name, int by);
  void change(const Expression* params, int by);
  void change(const ForParts& parts, int by);
  bool search(const Node* node) const;
  bool search(const Expression& expression) const;
  bool search(const Element& element) const;
  template <class T>
  bool search_all(const List<T*>& nodes) const;

  Arena& arena_;
  NameMap<int> counts_;
  int size_ = 0;
};

}  // namespace vueloce::templates
