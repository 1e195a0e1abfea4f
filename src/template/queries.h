#pragma once

#include "base/text.h"
#include "template/ast.h"

// Questions about the template tree that many transforms ask.
namespace vueloce::templates {

/// Whether a directive or attribute without a value counts as found.
enum class Empty : bool { Skip, Allow };

Directive* find_directive_among(const Element& element, DirectiveSet kinds, Empty empty);

inline Directive* find_directive(const Element& element, DirectiveSet kinds, Empty empty = Empty::Skip) {
  return element.directives.has_any(kinds) ? find_directive_among(element, kinds, empty) : nullptr;
}

/// Removes the first directive of these kinds from its element. Null if there is none.
Directive* take_directive(Element& element, DirectiveSet kinds);

/// The attribute `name`, or the `v-bind` of that name.
Prop* find_prop(const Element& element, string_view name, Empty empty = Empty::Skip);

/// Whether some `v-bind` sets props whose names are not known until run time.
bool has_dynamic_key_v_bind(const Element& element);

inline bool is_static_named(const Expression* arg, string_view name) {
  return arg && arg->is_static && arg->content == name;
}

inline bool is_bind_of(const Directive& directive, string_view name) {
  return directive.which == DirectiveKind::Bind && is_static_named(directive.arg, name);
}

/// Whether an expression is missing, or nothing but white space.
inline bool is_blank(const Expression* expression) {
  return !expression || (expression->syntax == Syntax::Unparsed && is_all_js_spaces(expression->content));
}

bool has_modifier(const Directive& directive, string_view name);

inline bool is_element_of(const Node* node, ElementType type) {
  return node && node->kind == NodeType::Element && static_cast<const Element*>(node)->tag_type == type;
}

/// `<template v-slot>`, whose `v-if` and `v-for` apply to the slot and not to its content.
inline bool is_slot_template(const Node* node) {
  return is_element_of(node, ElementType::Template) && as<Element>(node).directives.has(DirectiveKind::Slot);
}

/// The runtime has to see such an element on its way to any node inside, to know that node's namespace.
inline bool changes_namespace(string_view tag) { return is_one_of(tag, "svg", "foreignObject", "math"); }

inline bool is_component_tag(string_view tag) { return tag == "component" || tag == "Component"; }

/// `Teleport`, `Suspense`, `KeepAlive`, `BaseTransition`, `Transition`, `TransitionGroup`, or `None`.
Helper built_in_component(string_view tag);

inline bool is_text(const Node* node) { return node->kind == NodeType::Text || node->kind == NodeType::Interpolation; }
inline bool is_text_or_run(const Node* node) { return is_text(node) || node->kind == NodeType::TextRun; }
bool is_blank_text(const Node* node);
inline bool is_comment_or_blank(const Node* node) { return node->kind == NodeType::Comment || is_blank_text(node); }
uint32_t count_non_comments(const Nodes& nodes);

/// From the start of the first node to the end of the last.
inline Span span_of_all(const Nodes& nodes) { return {nodes.front()->loc.begin, nodes.back()->loc.end}; }

}  // namespace vueloce::templates
