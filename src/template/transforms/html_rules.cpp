// What is particular to HTML's own tags and attributes.
#include "html/inline_style.h"
#include "template/queries.h"
#include "template/transforms/transforms.h"

namespace vueloce::templates {

bool drop_side_effect_tag(Node* node, Context& context) {
  const auto& element = as<Element>(node);
  if (context.in_ssr || element.tag_type != ElementType::Element || !is_one_of(element.tag, "script", "style")) {
    return false;
  }
  if (!context.options.production) {
    context.error(Error::IgnoredSideEffectTag, element.loc, "A <", element.tag,
                  "> inside a template is left out. Make it a block of the file, beside the <template>.");
  }
  context.remove_current();
  return false;
}

bool check_html_nesting(Node* node, Context& context) {
  if (context.options.production) return false;
  if (!is_element_of(node, ElementType::Element) || !is_element_of(context.parent, ElementType::Element)) return false;
  const string_view parent = as<Element>(context.parent).tag;
  const string_view child = as<Element>(node).tag;
  if (html::is_valid_nesting(parent, child)) return false;
  context.diagnostics.warn(Error::InvalidHtmlNesting, node->loc, "HTML does not allow <", child, "> directly inside <",
                           parent, ">. A browser would move it, so a page rendered on the server would not hydrate.");
  return false;
}

/// `style="color: red"` becomes `:style='{"color":"red"}'`, which merges with other styles and needs no parsing.
bool bind_static_style(Node* node, Context& context) {
  auto& element = as<Element>(node);
  if (!element.has_style_attribute) return false;
  for (Prop*& prop : element.props) {
    const auto* style = match<Attribute>(prop);
    if (!style || style->name != "style" || !style->has_value) continue;
    const string_view json = html::inline_style_as_json(context.arena, style->value);
    prop = context.v_bind(context.string("style", style->loc), context.code(json, Constancy::CanStringify, style->loc),
                          style->loc);
    element.directives.add(DirectiveKind::Bind);
  }
  return false;
}

}  // namespace vueloce::templates
