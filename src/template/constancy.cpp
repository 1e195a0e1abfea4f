#include "template/constancy.h"

#include <algorithm>

#include "template/queries.h"
#include "template/vnode.h"

namespace vueloce::templates {
namespace {

Constancy constancy_of_value(const Node* value) {
  if (const auto* call = match<Call>(value)) {
    const bool is_pure = call->callee == Helper::NormalizeClass || call->callee == Helper::NormalizeStyle;
    return is_pure ? constancy_of_value(call->arguments[0]) : Constancy::NotConstant;
  }
  const auto* expression = match<Expression>(value);
  return expression && !expression->is_compound ? expression->constancy : Constancy::NotConstant;
}

Constancy constancy_of_element(Element& element, VNodeCall& vnode, Context& context) {
  if (vnode.patch_flag || (vnode.is_block && !changes_namespace(element.tag))) return Constancy::NotConstant;
  Constancy least = constancy_of_props(vnode);
  for (Node* child : element.children) {
    if (least == Constancy::NotConstant) return least;
    least = std::min(least, constancy_of(child, context));
  }
  // A binding can be missing from the generated props, where an attribute of its name came first.
  const bool checks_bindings = least > Constancy::CanSkipPatch;
  bool has_directives = false;
  for (const Prop* prop : element.props) {
    const auto* directive = match<Directive>(prop);
    has_directives |= directive != nullptr;
    if (checks_bindings && directive && directive->which == DirectiveKind::Bind && directive->exp) {
      least = std::min(least, directive->exp->constancy);
    }
  }
  if (least == Constancy::NotConstant || (vnode.is_block && has_directives)) return Constancy::NotConstant;
  set_block(vnode, false, context);
  return least;
}

}  // namespace

Constancy constancy_of_text(const Node* node) {
  if (const auto* interpolation = match<Interpolation>(node)) return interpolation->content->constancy;
  Constancy least = Constancy::CanStringify;
  if (const auto* run = match<TextRun>(node)) {
    for (const Node* part : run->parts) least = std::min(least, constancy_of_text(part));
  }
  return least;
}

Constancy constancy_of_props(const VNodeCall& vnode) {
  Constancy least = Constancy::CanStringify;
  if (const auto* object = match<Object>(vnode.props)) {
    for (const Property& property : object->properties) {
      least = std::min({least, property.key->constancy, constancy_of_value(property.value)});
    }
  }
  return least;
}

Constancy constancy_of(Node* node, Context& context) {
  if (node->kind == NodeType::If || node->kind == NodeType::For) return Constancy::NotConstant;
  if (const auto* call = match<TextCall>(node)) return constancy_of_text(call->content);
  auto* element = match<Element>(node);
  if (!element) return constancy_of_text(node);
  if (!element->has_constancy) {
    auto* vnode = element->tag_type == ElementType::Element ? match<VNodeCall>(element->codegen) : nullptr;
    element->constancy = vnode ? constancy_of_element(*element, *vnode, context) : Constancy::NotConstant;
    element->has_constancy = true;
  }
  return element->constancy;
}

}  // namespace vueloce::templates
