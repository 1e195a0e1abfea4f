#pragma once

#include "template/ast.h"
#include "template/options.h"

// What an element's tag and place make of it.
namespace vueloce::templates {

html::Namespace namespace_of(string_view tag, const Element* parent, html::Namespace root_namespace);

ElementType type_of(const Element& element, const ParserOptions& options);

inline bool is_custom_element(string_view tag, const ParserOptions& options) {
  return options.is_custom_element && (*options.is_custom_element)(tag);
}

inline bool is_void_tag(string_view tag, const ParserOptions& options) {
  return options.is_void_tag ? (*options.is_void_tag)(tag) : html::is_void_tag(tag);
}

inline bool is_pre(const Element& element, const ParserOptions& options) {
  if (element.ns != html::Namespace::Html) return false;
  return options.is_pre_tag ? (*options.is_pre_tag)(element.tag) : element.tag == "pre";
}

/// `is="vue:name"` makes any element the component `name`.
inline bool is_vue_cast(const Attribute& attribute) {
  return attribute.name == "is" && has_prefix(attribute.value, "vue:");
}

}  // namespace vueloce::templates
