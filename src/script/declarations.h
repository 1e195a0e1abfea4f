#pragma once

#include "base/binding_metadata.h"
#include "js/type_ast.h"
#include "script/imports.h"

namespace vueloce::script {

/// Works out the binding types of what the top-level statements of one block declare.
class Declarations {
 public:
  /// Only a constant that ends up outside `setup` can be a `LiteralConst`.
  Declarations(Arena& arena, const VueAliases& aliases, bool has_literal_constants)
      : arena_(arena), aliases_(aliases), has_literal_constants_(has_literal_constants) {}

  /// Says whether the statement declares nothing but literal constants.
  /// What `props_pattern` declares is left out, because destructured props are no variables.
  bool read(const js::Node* statement, const js::Node* props_pattern = nullptr);

  NameMap<BindingType> bindings;
  /// If set, this alone decides the type of each `const name = init`.
  BindingType (*constant_rule)(const js::Node* init, const VueAliases& aliases) = nullptr;

 private:
  bool read_variables(const js::VariableDeclaration& declaration, const js::Node* props_pattern);
  bool read_enum(const js::Enum& declaration);
  void read_pattern(const js::Node* pattern, bool is_const, BindingType member_type);
  BindingType type_of_constant(const js::Node* init) const;

  Arena& arena_;
  const VueAliases& aliases_;
  bool has_literal_constants_;
};

/// `reactive` is the local name of that function.
bool can_never_be_ref(const js::Node* node, string_view reactive);

/// Whether the statement starts with TypeScript's `declare`.
bool is_ambient(const js::Node* statement);

}  // namespace vueloce::script
