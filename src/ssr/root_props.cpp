// On the client, the runtime adds fallthrough attributes and CSS variables to a component's root. On the server, the
// root's markup has to ask for them.
#include "ssr/transforms.h"
#include "template/queries.h"

namespace vueloce::ssr {
namespace {

bool is_rendered(const Node* node) { return node && !is_comment_or_blank(node); }

bool has_single_child(const Parent& parent) {
  uint32_t count = 0;
  for (const Node* child : parent.children) {
    if (is_rendered(child) && ++count > 1) return false;
  }
  return count == 1;
}

bool takes_props(const Node* node) {
  return is_element_of(node, ElementType::Element) || is_element_of(node, ElementType::Component);
}

void spread_onto(Element& element, string_view object, Context& context) {
  element.props.push(context.arena, context.v_bind(nullptr, context.code(object), {}));
  element.directives.add(DirectiveKind::Bind);
}

void add_attrs(Node* node, Context& context) {
  if (takes_props(node) && !find_directive(as<Element>(node), DirectiveKind::For)) {
    spread_onto(as<Element>(node), "_attrs", context);
  }
}

/// Whether the root holds one `v-if` chain and nothing else. Its later branches may still be elements.
bool is_one_chain(const Root& root) {
  bool has_started = false;
  for (const Node* child : root.children) {
    if (!is_rendered(child)) continue;
    const auto* element = match<Element>(child);
    const bool continues = element && !find_directive(*element, DirectiveKind::If) &&
                           element->directives.has_any({DirectiveKind::Else, DirectiveKind::ElseIf});
    if (has_started ? !continues : child->kind != NodeType::If) return false;
    has_started = true;
  }
  return true;
}

Helper built_in_of(const Node* node) {
  return is_element_of(node, ElementType::Component) ? built_in_component(as<Element>(node).tag) : Helper::None;
}

void add_css_vars(Node* node, Context& context) {
  const Helper built_in = built_in_of(node);
  const bool renders_only_children = built_in != Helper::None && built_in != Helper::TransitionGroup;
  if (takes_props(node) && !renders_only_children) return spread_onto(as<Element>(node), "_cssVars", context);
  const auto* parent = match<Parent>(node);
  if (!parent || is_element_of(node, ElementType::Slot)) return;
  for (Node* child : parent->children) add_css_vars(child, context);
}

}  // namespace

bool inject_attrs(Node* node, Context& context) {
  if (node->kind == NodeType::Root) context.scope.add("_attrs");
  if (context.parent != &context.root) return false;
  const auto& parent = as<Parent>(node);
  const Helper built_in = built_in_of(node);
  if (const auto* branch = match<IfBranch>(node)) {
    If& chain = *branch->chain;
    if (branch == chain.branches.front()) chain.is_whole_template = is_one_chain(context.root);
    if (chain.is_whole_template && has_single_child(parent)) add_attrs(parent.children[0], context);
  } else if (has_single_child(context.root)) {
    const bool passes_on = built_in == Helper::Transition || built_in == Helper::KeepAlive;
    if (!passes_on || has_single_child(parent)) add_attrs(passes_on ? parent.children[0] : node, context);
  }
  return false;
}

bool inject_css_vars(Node* node, Context& context) {
  if (context.options.ssr_css_vars.empty()) return false;
  if (node->kind == NodeType::Root) context.scope.add("_cssVars");
  if (context.parent == &context.root) add_css_vars(node, context);
  return false;
}

}  // namespace vueloce::ssr
