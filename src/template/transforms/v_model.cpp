#include "js/identifier.h"
#include "template/element_rules.h"
#include "template/expression_shape.h"
#include "template/queries.h"
#include "template/transforms/transforms.h"

namespace vueloce::templates {
namespace {

string_view message_for(Error error) {
  switch (error) {
    case Error::VModelMalformedExpression: return "v-model needs something to assign to: a variable or a member.";
    case Error::VModelOnScopeVariable:
      return "v-model cannot assign to a variable of v-for or v-slot. Bind a member instead, as in items[index].";
    case Error::VModelOnProps: return "v-model cannot assign to a prop. Use defineModel(), or emit an event.";
    case Error::VModelOnConst: return "v-model cannot assign to a constant. Make it a ref.";
    case Error::VModelOnInvalidElement: return "v-model works on <input>, <textarea>, <select> and components.";
    case Error::VModelArgumentOnElement: return "v-model takes an argument only on a component.";
    case Error::VModelOnFileInput: return "A file input cannot be set, so it takes no v-model. Listen to @change.";
    default: return "v-model already sets the value. Remove this.";
  }
}

/// What a `v-model` assigns to.
struct Model {
  Expression* exp;
  string_view written;  // As in the source, without prefixes.
  BindingType binding;
  bool is_inline_ref;
};

std::optional<Error> find_fault(const Model& model, const Context& context) {
  if (model.binding == BindingType::Props || model.binding == BindingType::PropsAliased) return Error::VModelOnProps;
  if (model.binding == BindingType::LiteralConst || model.binding == BindingType::SetupConst)
    return Error::VModelOnConst;
  if (!model.is_inline_ref && shape_of(*model.exp, ExpressionRole::Value, context) != Shape::Path) {
    return Error::VModelMalformedExpression;
  }
  const bool is_scope_variable = context.scope.has(model.exp->is_compound ? model.written : model.exp->content);
  return is_scope_variable ? std::optional(Error::VModelOnScopeVariable) : std::nullopt;
}

Expression* assign_event(const Model& model, Context& context) {
  const string_view event = context.event_parameter();
  if (!model.is_inline_ref) return context.compose(event, " => ((", model.exp, ") = $event)");
  const Expression* name = context.code(model.written, Constancy::NotConstant, model.exp->loc);
  if (model.binding == BindingType::SetupRef) return context.compose(event, " => ((", name, ").value = $event)");
  const string_view otherwise =
      model.binding == BindingType::SetupLet ? context.join(model.written, " = $event") : "null";
  return context.compose(event, " => (", context.use(Helper::IsRef), "(", model.written, ") ? (", name,
                         ").value = $event : ", otherwise, ")");
}

Property update_handler(const Model& model, const Expression* arg, Context& context) {
  Node* handler = assign_event(model, context);
  const CompilerOptions& options = context.options;
  if (options.prefix_identifiers && options.cache_handlers && !context.in_v_once &&
      !context.scope.is_mentioned_in(model.exp)) {
    handler = context.cache(handler);
  }
  if (!arg) return context.property("onUpdate:modelValue", handler);
  if (!arg->is_static) return {context.compose("\"onUpdate:\" + ", arg), handler};
  return context.property(context.join("onUpdate:", camelize(context.arena, arg->content)), handler);
}

Property modifiers_prop(const Directive& directive, Context& context) {
  Buffer flags(context.arena);
  Separator comma(", ");
  for (const Expression* modifier : directive.modifiers) {
    const string_view name = modifier->content;
    flags.append(comma(), js::is_simple_identifier(name) ? name : context.join(Quoted{name}), ": true");
  }
  Expression* value = context.code(context.join("{ ", flags.view(), " }"), Constancy::CanCache, directive.loc);
  const Expression* arg = directive.arg;
  if (arg && !arg->is_static) return {context.compose(arg, " + \"Modifiers\""), value};
  return context.property(context.join(arg ? arg->content : "model", "Modifiers"), value);
}

Helper text_directive(const Element& element, Context& context) {
  const Directive* first_bind = find_directive(element, DirectiveKind::Bind);
  if (first_bind && is_static_named(first_bind->arg, "value") && !context.options.production) {
    report_v_model_error(Error::VModelUnnecessaryValue, first_bind->loc, context);
  }
  return Helper::VModelText;
}

/// The runtime directive that keeps this kind of form control and the model in step.
Helper runtime_directive(const Directive& directive, const Element& element, Context& context) {
  if (element.tag != "input" && !is_custom_element(element.tag, context.options)) {
    if (element.tag == "select") return Helper::VModelSelect;
    if (element.tag == "textarea") return text_directive(element, context);
    report_v_model_error(Error::VModelOnInvalidElement, directive.loc, context);
    return Helper::None;
  }
  const Prop* type = find_prop(element, "type");
  if (type ? type->kind == NodeType::Directive : has_dynamic_key_v_bind(element)) return Helper::VModelDynamic;
  const string_view name = type ? as<Attribute>(type).value : "text";
  if (name == "radio") return Helper::VModelRadio;
  if (name == "checkbox") return Helper::VModelCheckbox;
  if (name != "file") return text_directive(element, context);
  report_v_model_error(Error::VModelOnFileInput, directive.loc, context);
  return Helper::None;
}

}  // namespace

void report_v_model_error(Error error, Span loc, Context& context) { context.error(error, loc, message_for(error)); }

DirectiveProps transform_v_model(Directive& directive, Element& element, Context& context) {
  if (!require_expression(directive, Error::VModelNoExpression, context)) return {};
  Model model{directive.exp, trim(directive.exp->loc.in(context.root.source))};
  model.binding = context.binding_type(model.written);
  model.is_inline_ref = context.options.is_inline && may_be_ref(model.binding);
  if (const std::optional<Error> fault = find_fault(model, context)) {
    report_v_model_error(*fault, model.exp->loc, context);
    return {};
  }

  const bool is_component = element.tag_type == ElementType::Component;
  Expression* name = directive.arg ? directive.arg : context.string("modelValue");
  DirectiveProps props;
  if (is_component || name->content != "modelValue") props.add({name, model.exp});
  props.add(update_handler(model, directive.arg, context));
  if (is_component) {
    if (!directive.modifiers.empty()) props.add(modifiers_prop(directive, context));
    return props;
  }
  if (directive.arg) report_v_model_error(Error::VModelArgumentOnElement, directive.arg->loc, context);
  directive.runtime = runtime_directive(directive, element, context);
  if (directive.runtime != Helper::None) context.helpers.add(directive.runtime);
  return props;
}

}  // namespace vueloce::templates
