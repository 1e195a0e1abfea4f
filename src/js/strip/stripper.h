#pragma once

#include "js/strip/declarations.h"
#include "js/strip/scopes.h"
#include "js/strip_types.h"
#include "js/tokens.h"

namespace vueloce::js {

/// One walk over a tree, whose functions are spread over this folder by topic.
class Stripper : Tokens {
 public:
  Stripper(Arena& arena, string_view source, Node* root, NameMap<bool>& imports)
      : Tokens(source, root->span.end),
        arena_(arena),
        source_(source),
        root_(root),
        imports_(imports),
        walker_(arena),
        scopes_(arena) {}

  Stripped strip();

 private:
  // annotations.cpp
  bool enter(Node* node);
  bool enter_statement(Node* node);
  void strip_function(Function& function);
  void strip_parameter(const Parameter& parameter);
  void strip_after_name(uint32_t name_end, const Node* type, uint32_t end);
  void strip_typed_expression(const TypedExpression& node);
  void strip_assertion(const TypedExpression& node);
  void keep_grouping(const Binary& binary);
  void erase_statement(const Node* statement);
  void read_name(const Identifier* id);
  void read_jsx_tag(const JsxElement& element);
  const Node* read_variable(string_view name);

  // classes.cpp
  void strip_class(Class& node);
  bool strip_member(const ClassMember& member);
  void strip_modifiers(uint32_t begin, uint32_t end);
  void compile_parameter_properties(const Class& node, const Function& constructor);

  // containers.cpp
  void open_container(Node* node);
  void close_container(const Node* node);
  List<Node*> merged_parts(Node* node, Nodes siblings, bool is_member);
  void compile_enum_members(const Enum& node);
  void qualify(const Identifier* id, const Node* container);
  void compile_namespace_export(const ModuleItem& item, const Node* space);
  const Node* exporting_namespace() const;
  string_view object_of(const Node* container);

  // modules.cpp
  bool strip_export(const ModuleItem& item);
  bool strip_export_list(const ModuleItem& item);
  bool is_value(string_view name);
  void note_aliases(Nodes statements);
  void compile_alias(const ImportEquals& alias);
  void compile_used_aliases();

  template <class... Parts>
  void replace(Span span, const Parts&... text) {
    patches_.push(arena_, {span, concat(arena_, text...)});
  }
  template <class... Parts>
  void insert(uint32_t offset, const Parts&... text) {
    replace(Span::at(offset), text...);
  }
  void erase(Span span) { patches_.push(arena_, {span}); }
  void erase(const Node* node) {
    if (node) erase(node->span);
  }

  Arena& arena_;
  string_view source_;
  Node* root_;
  NameMap<bool>& imports_;
  Walker walker_;
  Scopes scopes_;
  List<Patch> patches_;
  List<const ImportEquals*> aliases_;
  Stripped result_;
};

}  // namespace vueloce::js
