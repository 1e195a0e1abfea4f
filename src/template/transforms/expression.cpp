#include "template/prefix.h"
#include "template/transforms/transforms.h"

namespace vueloce::templates {
namespace {

void prefix_directive(Directive& directive, Context& context) {
  // `v-for` is taken apart first, and a handler may need `$event` in its scope.
  if (directive.which == DirectiveKind::For) return;
  if (directive.which != DirectiveKind::On || !directive.arg) {
    const bool declares = directive.which == DirectiveKind::Slot;
    directive.exp =
        prefix_expression(directive.exp, context, declares ? ExpressionRole::Parameters : ExpressionRole::Value);
  }
  if (directive.arg && !directive.arg->is_static) directive.arg = prefix_expression(directive.arg, context);
}

}  // namespace

bool prefix_expressions(Node* node, Context& context) {
  if (auto* interpolation = match<Interpolation>(node)) {
    interpolation->content = prefix_expression(interpolation->content, context);
  } else if (const auto& element = as<Element>(node); !element.directives.empty()) {
    for (Prop* prop : element.props) {
      if (auto* directive = match<Directive>(prop)) prefix_directive(*directive, context);
    }
  }
  return false;
}

}  // namespace vueloce::templates
