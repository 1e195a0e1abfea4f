#include "template/scope.h"

#include <algorithm>

#include "js/scope.h"

namespace vueloce::templates {

void Scope::change(string_view name, int by) {
  counts_.at(arena_, name) += by;
  size_ += by;
}

void Scope::change(const Expression* params, int by) {
  if (!params) return;
  if (params->syntax == Syntax::Identifier) return change(params->content, by);
  const auto* function = match<js::Function>(params->ast);
  if (!function) return;
  List<js::Identifier*> declared;
  for (js::Node* parameter : function->signature.parameters) js::collect_declared(arena_, parameter, declared);
  for (const js::Identifier* id : declared) change(id->name, by);
}

void Scope::change(const ForParts& parts, int by) {
  for (const Expression* params : {parts.value, parts.key, parts.index}) change(params, by);
}

template <class T>
bool Scope::search_all(const List<T*>& nodes) const {
  return std::any_of(nodes.begin(), nodes.end(), [&](const Node* node) { return search(node); });
}

bool Scope::search(const Node* node) const {
  switch (node->kind) {
    case NodeType::Element: return search(as<Element>(node));
    case NodeType::Expression: return search(as<Expression>(node));
    case NodeType::Interpolation: return search(*as<Interpolation>(node).content);
    case NodeType::TextCall: return search(as<TextCall>(node).content);
    case NodeType::TextRun: return search_all(as<TextRun>(node).parts);
    case NodeType::If: return search_all(as<If>(node).branches);
    case NodeType::IfBranch:
      return is_mentioned_in(as<IfBranch>(node).condition) || search_all(as<IfBranch>(node).children);
    case NodeType::For: return search(*as<For>(node).parts.source) || search_all(as<For>(node).children);
    case NodeType::Directive:
      return is_mentioned_in(as<Directive>(node).arg) || is_mentioned_in(as<Directive>(node).exp);
    default: return false;
  }
}

bool Scope::search(const Expression& expression) const {
  if (!expression.is_compound) return !expression.is_static && has(expression.content);
  if (!expression.rewritten) return false;
  const std::span<const string_view> names = expression.rewritten->scope_names;
  return std::any_of(names.begin(), names.end(), [&](string_view name) { return has(name); });
}

bool Scope::search(const Element& element) const {
  return (!element.directives.empty() && search_all(element.props)) || search_all(element.children);
}

}  // namespace vueloce::templates
