#include "template/queries.h"
#include "template/transforms/props.h"
#include "template/transforms/transforms.h"

namespace vueloce::templates {
namespace {

/// The slot's content receives its props as variables, so `item-id` becomes `itemId`.
Prop* camelized(Prop* prop, Context& context) {
  if (auto* directive = match<Directive>(prop)) {
    const Expression* arg = directive->arg;
    if (directive->which == DirectiveKind::Bind && arg && arg->is_static) {
      directive->arg = context.string(camelize(context.arena, arg->content), arg->loc);
    }
    return directive;
  }
  Attribute* attribute = context.copy(as<Attribute>(prop));
  attribute->name = camelize(context.arena, attribute->name);
  return attribute;
}

}  // namespace

SlotOutlet read_slot_outlet(Element& element, Context& context) {
  SlotOutlet outlet{context.raw("\"default\""), nullptr};
  List<Prop*> passed;
  for (Prop* prop : element.props) {
    const auto* attribute = match<Attribute>(prop);
    if (attribute && !attribute->has_value) continue;
    if (attribute && attribute->name == "name") {
      outlet.name = context.string(attribute->value);
    } else if (!attribute && is_bind_of(as<Directive>(prop), "name")) {
      outlet.name = as<Directive>(prop).exp;
    } else {
      passed.push(context.arena, camelized(prop, context));
    }
  }
  if (passed.empty()) return outlet;
  const BuiltProps built = build_props(element, passed, context, {});
  outlet.props = built.props;
  if (!built.directives.empty()) {
    context.error(Error::DirectiveOnSlotOutlet, built.directives.front()->loc,
                  "A <slot> renders no element, so this directive has nothing to act on.");
  }
  return outlet;
}

bool generate_slot_outlet(Node* node, Context& context) {
  if (!is_element_of(node, ElementType::Slot)) return false;
  auto& element = as<Element>(node);
  const CompilerOptions& options = context.options;
  const SlotOutlet outlet = read_slot_outlet(element, context);
  Node* fallback = element.children.empty() ? nullptr : context.function({}, context.children_of(element));
  const bool omits_slotted_id = !options.scope_id.empty() && !options.slotted;

  Nodes arguments = context.nodes({context.raw(options.prefix_identifiers ? "_ctx.$slots" : "$slots"), outlet.name,
                                   outlet.props ? outlet.props : context.raw("{}"),
                                   fallback ? fallback : context.raw("undefined"), context.raw("true")});
  arguments.truncate(omits_slotted_id ? 5 : fallback ? 4 : outlet.props ? 3 : 2);
  element.codegen = context.call(Helper::RenderSlot, arguments, element.loc);
  return false;
}

}  // namespace vueloce::templates
