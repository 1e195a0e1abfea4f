#include "template/queries.h"

#include <algorithm>

#include "base/text.h"

namespace vueloce::templates {

Directive* find_directive_among(const Element& element, DirectiveSet kinds, Empty empty) {
  for (Prop* prop : element.props) {
    auto* directive = match<Directive>(prop);
    if (directive && kinds.has(directive->which) && (directive->exp || empty == Empty::Allow)) return directive;
  }
  return nullptr;
}

Directive* take_directive(Element& element, DirectiveSet kinds) {
  Directive* taken = find_directive(element, kinds, Empty::Allow);
  if (!taken) return nullptr;
  element.props.erase_if([&](const Prop* prop) { return prop == taken; });
  if (!find_directive_among(element, taken->which, Empty::Allow)) element.directives.remove(taken->which);
  return taken;
}

Prop* find_prop(const Element& element, string_view name, Empty empty) {
  for (Prop* prop : element.props) {
    if (const auto* attribute = match<Attribute>(prop)) {
      if (same_text(attribute->name, name) && (attribute->has_value || empty == Empty::Allow)) return prop;
    } else if (const auto& directive = as<Directive>(prop); is_bind_of(directive, name)) {
      if (directive.exp || empty == Empty::Allow) return prop;
    }
  }
  return nullptr;
}

bool has_dynamic_key_v_bind(const Element& element) {
  return element.directives.has(DirectiveKind::Bind) &&
         std::any_of(element.props.begin(), element.props.end(), [](const Prop* prop) {
           const auto* directive = match<Directive>(prop);
           return directive && directive->which == DirectiveKind::Bind &&
                  !(directive->arg && directive->arg->is_static);
         });
}

bool has_modifier(const Directive& directive, string_view name) {
  return std::any_of(directive.modifiers.begin(), directive.modifiers.end(),
                     [&](const Expression* modifier) { return modifier->content == name; });
}

Helper built_in_component(string_view tag) {
  if (is_one_of(tag, "Transition", "transition")) return Helper::Transition;
  if (is_one_of(tag, "TransitionGroup", "transition-group")) return Helper::TransitionGroup;
  if (is_one_of(tag, "Teleport", "teleport")) return Helper::Teleport;
  if (is_one_of(tag, "Suspense", "suspense")) return Helper::Suspense;
  if (is_one_of(tag, "KeepAlive", "keep-alive")) return Helper::KeepAlive;
  if (is_one_of(tag, "BaseTransition", "base-transition")) return Helper::BaseTransition;
  return Helper::None;
}

bool is_blank_text(const Node* node) {
  if (const auto* call = match<TextCall>(node)) node = call->content;
  const auto* text = match<Text>(node);
  return text && text->is_blank;
}

uint32_t count_non_comments(const Nodes& nodes) {
  return std::count_if(nodes.begin(), nodes.end(), [](const Node* node) { return node->kind != NodeType::Comment; });
}

}  // namespace vueloce::templates
