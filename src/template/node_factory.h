#pragma once

#include <initializer_list>

#include "template/codegen_ast.h"

namespace vueloce::templates {

/// Makes the nodes of generated code.
class NodeFactory {
 public:
  explicit NodeFactory(Arena& arena) : arena(arena) {}

  template <class T>
  T* make(Span loc = {}) const {
    return make_node<T>(arena, loc);
  }

  /// For changing a node that other trees may share.
  template <class T>
  T* copy(const T& node) const {
    return arena.make<T>(node);
  }

  template <class... Parts>
  string_view join(const Parts&... parts) const {
    return concat(arena, parts...);
  }

  Raw* raw(string_view code) const {
    auto* node = make<Raw>();
    node->code = code;
    return node;
  }

  /// An expression that is ready to be written.
  Expression* code(string_view content, Constancy constancy = Constancy::NotConstant, Span loc = {}) const {
    auto* node = make<Expression>(loc);
    node->is_processed = true;
    node->constancy = constancy;
    node->content = content;
    return node;
  }

  /// An expression whose identifiers have yet to be prefixed.
  Expression* unprocessed(string_view content, Span loc = {}) const {
    Expression* node = code(content, Constancy::NotConstant, loc);
    node->is_processed = false;
    return node;
  }

  /// A string, or the name of a property.
  Expression* string(string_view text, Span loc = {}) const {
    Expression* node = code(text, Constancy::CanStringify, loc);
    node->is_static = true;
    return node;
  }

  Property property(string_view name, Node* value) const { return {string(name), value}; }

  Object* object(List<Property> properties) const {
    auto* node = make<Object>();
    node->properties = properties;
    return node;
  }
  Object* object(std::initializer_list<Property> properties) const { return object({arena, properties}); }

  Array* array(Nodes elements) const {
    auto* node = make<Array>();
    node->elements = elements;
    return node;
  }

  Children* children_of(const Parent& parent) const {
    auto* node = make<Children>();
    node->parent = &parent;
    return node;
  }

  Function* function(Nodes params, Node* returns) const {
    auto* node = make<Function>();
    node->params = params;
    node->returns = returns;
    return node;
  }

  Function* function_with_body(Nodes params, Node* body) const {
    Function* node = function(params, nullptr);
    node->body = body;
    return node;
  }

  Return* return_of(Node* value) const {
    auto* node = make<Return>();
    node->value = value;
    return node;
  }

  Block* block(Nodes statements) const {
    auto* node = make<Block>();
    node->statements = statements;
    return node;
  }

  Conditional* conditional(Node* test, Node* consequent, Node* alternate) const {
    auto* node = make<Conditional>();
    node->test = test;
    node->consequent = consequent;
    node->alternate = alternate;
    return node;
  }

  Conditional* multiline_conditional(Node* test, Node* consequent, Node* alternate) const {
    Conditional* node = conditional(test, consequent, alternate);
    node->is_multiline = true;
    return node;
  }

  Assignment* assignment(string_view target, Node* value) const {
    auto* node = make<Assignment>();
    node->target = target;
    node->value = value;
    return node;
  }

  /// `:arg="exp"`, or without `arg`, `v-bind="exp"`.
  Directive* v_bind(Expression* arg, Expression* exp, Span loc) const {
    auto* node = make<Directive>(loc);
    node->name = "bind";
    node->which = DirectiveKind::Bind;
    node->arg = arg;
    node->exp = exp;
    return node;
  }

  /// Adds `more` to `value`, which becomes an array if it is not one yet.
  void merge_as_array(Node*& value, Node* more) const {
    if (value->kind != NodeType::Array) value = array({arena, {value}});
    as<Array>(value).elements.push(arena, more);
  }

  Nodes nodes(std::initializer_list<Node*> items) const { return {arena, items}; }

  Arena& arena;
};

}  // namespace vueloce::templates
