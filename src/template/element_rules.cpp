#include "template/element_rules.h"

#include <algorithm>

#include "base/text.h"
#include "template/queries.h"

namespace vueloce::templates {
namespace {

using html::Namespace;

template <class Predicate>
bool has_attribute(const Element& element, Predicate wanted) {
  return std::any_of(element.props.begin(), element.props.end(), [&](const Prop* prop) {
    return prop->kind == NodeType::Attribute && wanted(as<Attribute>(prop));
  });
}

/// Whether `tag` is HTML again inside an SVG or MathML `parent`. The HTML standard calls these integration points.
bool returns_to_html(string_view tag, const Element& parent) {
  if (parent.ns == Namespace::Svg) return is_one_of(parent.tag, "foreignObject", "desc", "title");
  if (parent.tag != "annotation-xml") {
    return is_one_of(parent.tag, "mi", "mo", "mn", "ms", "mtext") && !is_one_of(tag, "mglyph", "malignmark");
  }
  return tag == "svg" || has_attribute(parent, [](const Attribute& attribute) {
           return attribute.name == "encoding" && is_one_of(attribute.value, "text/html", "application/xhtml+xml");
         });
}

bool is_component(const Element& element, const ParserOptions& options) {
  const string_view tag = element.tag;
  if (is_custom_element(tag, options)) return false;
  if (is_upper(tag[0])) return true;
  if (!options.is_native_tag) {
    if (!html::is_native_tag(tag)) return true;
  } else if (tag == "component" || built_in_component(tag) != Helper::None || !(*options.is_native_tag)(tag)) {
    return true;
  }
  return element.has_is_attribute && has_attribute(element, is_vue_cast);
}

}  // namespace

Namespace namespace_of(string_view tag, const Element* parent, Namespace root_namespace) {
  const Namespace inherited = parent ? parent->ns : root_namespace;
  if (inherited != Namespace::Html && !(parent && returns_to_html(tag, *parent))) return inherited;
  return tag == "svg" ? Namespace::Svg : tag == "math" ? Namespace::MathMl : Namespace::Html;
}

ElementType type_of(const Element& element, const ParserOptions& options) {
  using enum DirectiveKind;
  if (element.tag == "slot") return ElementType::Slot;
  if (element.tag == "template" && element.directives.has_any({If, ElseIf, Else, For, Slot}))
    return ElementType::Template;
  return is_component(element, options) ? ElementType::Component : ElementType::Element;
}

}  // namespace vueloce::templates
