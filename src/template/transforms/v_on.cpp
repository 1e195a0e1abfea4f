#include <algorithm>

#include "template/expression_shape.h"
#include "template/prefix.h"
#include "template/queries.h"
#include "template/transforms/transforms.h"

namespace vueloce::templates {
namespace {

struct Handler {
  Node* code;
  bool is_cacheable;
};

string_view static_prop_name(const Expression& event, const Element& element, Context& context) {
  string_view name = event.content;
  if (has_prefix(name, "vnode") && !context.options.production) {
    context.error(Error::VNodeHooks, event.loc, "Lifecycle events start with vue:, as in @vue:mounted.");
  }
  if (has_prefix(name, "vue:")) name = context.join("vnode-", name.substr(string_view("vue:").size()));
  // A custom element may have events with capitals in their names, which `on:` preserves.
  const bool keeps_case = element.tag_type == ElementType::Element && !has_prefix(name, "vnode") &&
                          std::any_of(name.begin(), name.end(), is_upper);
  if (keeps_case) return context.join("on:", name);
  return context.join("on", capitalize(context.arena, camelize(context.arena, name)));
}

Expression* prop_name(const Expression* event, const Element& element, Context& context) {
  if (event->is_static) return context.string(static_prop_name(*event, element, context), event->loc);
  return context.compose(context.use(Helper::ToHandlerKey), "(", event, ")");
}

bool can_cache(const Expression* handler, Shape shape, const Element& element, const Context& context) {
  if (!context.options.prefix_identifiers) return false;
  if (!handler->is_compound && handler->constancy > Constancy::NotConstant) return false;
  // A component may look at how many parameters its handler takes, which a wrapper would hide.
  if (is_path(shape) && element.tag_type == ElementType::Component) return false;
  return !context.scope.is_mentioned_in(handler);
}

Handler make_handler(Directive& directive, const Element& element, Context& context) {
  if (!directive.exp && directive.modifiers.empty()) {
    report_missing_expression(directive, Error::VOnNoExpression, context);
  }
  const bool caches = context.options.cache_handlers && !context.in_v_once;
  if (is_blank(directive.exp)) return {context.code("() => {}", Constancy::NotConstant, directive.loc), caches};

  const Shape shape = shape_of(*directive.exp, ExpressionRole::Handler, context);
  const bool is_inline_statement = !is_path(shape) && shape != Shape::Function;
  const bool needs_braces =
      shape == Shape::Statements || (!directive.exp->ast && contains(directive.exp->content, ';'));
  if (is_inline_statement) context.scope.add("$event");
  Expression* exp = directive.exp = prefix_expression(directive.exp, context, ExpressionRole::Handler);
  if (is_inline_statement) context.scope.remove("$event");

  const bool is_cacheable = caches && can_cache(exp, shape, element, context);
  const string_view open = needs_braces ? " => {" : " => (";
  const string_view close = needs_braces ? "}" : ")";
  if (is_inline_statement) return {context.compose(context.event_parameter(), open, exp, close), is_cacheable};
  if (shape == Shape::Function || !is_cacheable) return {exp, is_cacheable};
  // The path may lead to another function later, so the cached handler looks it up on each call.
  if (is_bare(*exp, js::Kind::As) || is_bare(*exp, js::Kind::Satisfies)) exp = context.compose("(", exp, ")");
  const string_view parameters = context.options.is_ts ? "\n//@ts-ignore\n(...args)" : "(...args)";
  return {context.compose(parameters, open, exp, " && ", exp, "(...args)", close), true};
}

/// The modifiers of one `v-on`, by what carries them out.
struct Modifiers {
  List<string_view> guards;  // `withModifiers`
  List<string_view> keys;    // `withKeys`
  string_view options;       // `addEventListener`, by way of the end of the prop's name.
};

bool is_keyboard_event(const Expression& name) {
  return equals_ignoring_case(name.content, "onkeyup") || equals_ignoring_case(name.content, "onkeydown") ||
         equals_ignoring_case(name.content, "onkeypress");
}

Modifiers sort_modifiers(const Directive& directive, const Expression& name, Context& context) {
  Modifiers sorted;
  for (const Expression* written : directive.modifiers) {
    const string_view modifier = written->content;
    if (is_one_of(modifier, "passive", "once", "capture")) {
      sorted.options = context.join(sorted.options, capitalize(context.arena, modifier));
    } else if (is_one_of(modifier, "stop", "prevent", "self", "ctrl", "shift", "alt", "meta", "exact", "middle")) {
      sorted.guards.push(context.arena, modifier);
    } else {
      // These are arrow keys or mouse buttons, and with a dynamic event they may be either.
      const bool may_be_button = is_one_of(modifier, "left", "right") && !(name.is_static && is_keyboard_event(name));
      if (may_be_button) sorted.guards.push(context.arena, modifier);
      if (!name.is_static || is_keyboard_event(name)) sorted.keys.push(context.arena, modifier);
    }
  }
  return sorted;
}

/// The right and middle buttons fire no `click`.
Expression* replace_click(Expression* name, string_view replacement, Context& context) {
  if (name->is_static) return equals_ignoring_case(name->content, "onclick") ? context.string(replacement) : name;
  return context.compose("(", name, ") === \"onClick\" ? \"", replacement, "\" : (", name, ")");
}

Node* guarded(Node* handler, Helper guard, const List<string_view>& modifiers, Context& context) {
  if (modifiers.empty()) return handler;
  Buffer list(context.arena, 32);
  Separator comma(",");
  list.append('[');
  for (const string_view modifier : modifiers) list.append(comma(), Quoted{modifier});
  list.append(']');
  return context.call(guard, {handler, context.raw(list.view())});
}

void apply_modifiers(const Directive& directive, Property& property, Context& context) {
  Expression*& name = property.key;
  const Modifiers modifiers = sort_modifiers(directive, *name, context);
  if (modifiers.guards.contains("right")) name = replace_click(name, "onContextmenu", context);
  if (modifiers.guards.contains("middle")) name = replace_click(name, "onMouseup", context);
  property.value = guarded(property.value, Helper::WithModifiers, modifiers.guards, context);
  property.value = guarded(property.value, Helper::WithKeys, modifiers.keys, context);
  if (modifiers.options.empty()) return;
  name = name->is_static ? context.string(context.join(name->content, modifiers.options))
                         : context.compose("(", name, ") + \"", modifiers.options, "\"");
}

Property handler_prop(Directive& directive, const Element& element, bool with_modifiers, Context& context) {
  Property property{.key = prop_name(directive.arg, element, context), .is_handler = true};
  const Handler handler = make_handler(directive, element, context);
  property.value = handler.code;
  if (with_modifiers) apply_modifiers(directive, property, context);
  if (handler.is_cacheable) property.value = context.cache(property.value);
  return property;
}

}  // namespace

DirectiveProps transform_v_on(Directive& directive, Element& element, Context& context) {
  return handler_prop(directive, element, !directive.modifiers.empty(), context);
}

DirectiveProps transform_bare_v_on(Directive& directive, Element& element, Context& context) {
  return handler_prop(directive, element, false, context);
}

}  // namespace vueloce::templates
