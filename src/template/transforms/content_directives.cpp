// `v-html`, `v-text` and `v-show`.
#include "template/transforms/transforms.h"

namespace vueloce::templates {
namespace {

void drop_children(Element& element, const Directive& directive, Error error, Context& context) {
  if (element.children.empty()) return;
  context.error(error, directive.loc, "v-", directive.name, " replaces the element's content. Leave it empty.");
  element.children.clear();
}

}  // namespace

DirectiveProps transform_v_html(Directive& directive, Element& element, Context& context) {
  const bool has_value = require_expression(directive, Error::VHtmlNoExpression, context);
  drop_children(element, directive, Error::VHtmlWithChildren, context);
  return Property{context.string("innerHTML", directive.loc), has_value ? directive.exp : context.string("")};
}

DirectiveProps transform_v_text(Directive& directive, Element& element, Context& context) {
  const bool has_value = require_expression(directive, Error::VTextNoExpression, context);
  drop_children(element, directive, Error::VTextWithChildren, context);
  Node* text = has_value ? directive.exp : context.string("");
  if (has_value && directive.exp->constancy == Constancy::NotConstant) {
    text = context.call(Helper::ToDisplayString, {text}, directive.loc);
  }
  return context.property("textContent", text);
}

DirectiveProps transform_v_show(Directive& directive, Element& /*element*/, Context& context) {
  require_expression(directive, Error::VShowNoExpression, context);
  directive.runtime = Helper::VShow;
  context.helpers.add(directive.runtime);
  return {};
}

}  // namespace vueloce::templates
