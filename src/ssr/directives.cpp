// What `v-model` and `v-show` put in the markup.
#include <algorithm>

#include "ssr/transforms.h"
#include "template/element_rules.h"
#include "template/queries.h"

namespace vueloce::ssr {
namespace {

Expression* value_or(const Element& element, string_view missing, const Context& context) {
  const Prop* value = find_prop(element, "value");
  return value ? value_of(*value, context) : context.code(missing);
}

void check_no_value(const Element& element, Context& context) {
  if (const Prop* value = find_prop(element, "value")) {
    report_v_model_error(templates::Error::VModelUnnecessaryValue, value->loc, context);
  }
}

void select_option(const Element& option, Expression* model, Context& context) {
  const auto is_selected = [](const Prop* prop) { return prop->name == "selected"; };
  if (std::any_of(option.props.begin(), option.props.end(), is_selected)) return;
  context.helpers.add(Helper::SsrIncludeBooleanAttr);  // It comes first in the import.
  Expression* value = value_or(option, "null", context);
  Call* among = context.call(Helper::SsrLooseContain, {model, value});
  Call* equal = context.call(Helper::SsrLooseEqual, {model, value});
  Node* matches = context.multiline_conditional(context.call(Helper::IsArray, {model}), among, equal);
  plan_of_element(option).start_tag.push(context.arena, {{}, boolean_attribute("selected", matches, context)});
}

template <class T>
void select_options(const List<T*>& nodes, Expression* model, Context& context) {
  for (const Node* node : nodes) {
    const auto* element = match<Element>(node);
    if (const auto* chain = match<If>(node)) {
      select_options(chain->branches, model, context);
    } else if (element ? element->tag == "optgroup" : match<Parent>(node) != nullptr) {
      select_options(as<Parent>(node).children, model, context);
    } else if (is_element_of(node, ElementType::Element) && element->tag == "option") {
      select_option(*element, model, context);
    }
  }
}

/// Leaves it to the runtime, which knows what each type of input needs.
DirectiveProps model_by_type(Expression* type, Expression* model, const Element& input, Context& context) {
  Call* call = context.call(Helper::SsrRenderDynamicModel, {type, model, value_or(input, "undefined", context)});
  if (const Prop* when_checked = find_prop(input, "true-value")) {
    call->arguments.push(context.arena, value_of(*when_checked, context));
  }
  DirectiveProps props;
  props.markup = call;
  return props;
}

DirectiveProps model_of_input(const Directive& directive, const Element& input, Context& context) {
  Expression* model = directive.exp;
  const Prop* type = find_prop(input, "type");
  if (!type && has_dynamic_key_v_bind(input)) return {};  // The merged props will tell.
  const auto* attribute = match<Attribute>(type);
  const string_view name = attribute ? attribute->value : "";
  if (type && (!attribute || name == "checkbox")) return model_by_type(value_of(*type, context), model, input, context);
  if (name == "radio") {
    return context.property("checked",
                            context.call(Helper::SsrLooseEqual, {model, value_or(input, "undefined", context)}));
  }
  if (name == "file") {
    report_v_model_error(templates::Error::VModelOnFileInput, directive.loc, context);
    return {};
  }
  check_no_value(input, context);
  return context.property("value", model);
}

}  // namespace

DirectiveProps render_v_model(Directive& directive, Element& element, Context& context) {
  if (element.tag_type == ElementType::Component) return transform_v_model(directive, element, context);
  if (!require_expression(directive, templates::Error::VModelNoExpression, context)) return {};
  if (element.tag == "input" || is_custom_element(element.tag, context.options)) {
    return model_of_input(directive, element, context);
  }
  if (element.tag == "textarea") {
    check_no_value(element, context);
    set_text_content(element, directive.exp, context);
  } else if (element.tag == "select") {
    select_options(element.children, directive.exp, context);
  } else {
    report_v_model_error(templates::Error::VModelOnInvalidElement, directive.loc, context);
  }
  return {};
}

DirectiveProps render_v_show(Directive& directive, Element& /*element*/, Context& context) {
  if (!require_expression(directive, templates::Error::VShowNoExpression, context)) return {};
  Object* hidden = context.object({context.property("display", context.string("none"))});
  return context.property("style", context.conditional(directive.exp, context.code("null"), hidden));
}

void set_text_content(Element& element, Expression* value, Context& context) {
  auto* interpolation = context.make<Interpolation>(value->loc);
  interpolation->content = value;
  element.children = context.nodes({interpolation});
}

Node* boolean_attribute(string_view name, Node* value, Context& context) {
  return context.conditional(context.call(Helper::SsrIncludeBooleanAttr, {value}),
                             context.string(context.join(' ', name)), context.string(""));
}

}  // namespace vueloce::ssr
