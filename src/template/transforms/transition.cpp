#include "template/queries.h"
#include "template/transforms/transforms.h"

namespace vueloce::templates {
namespace {

/// Drops comments and white space, down to the first place where more than one node could be rendered.
bool renders_one_node(Parent& parent, Context& context) {
  parent.children = parent.children.clone(context.arena);
  parent.children.erase_if(is_comment_or_blank);
  if (parent.children.size() != 1 || parent.children[0]->kind == NodeType::For) return false;
  auto* chain = match<If>(parent.children[0]);
  if (!chain) return true;
  for (IfBranch*& branch : chain->branches) {
    branch = context.copy(*branch);  // Its code is made already, and keeps the children that it had.
    if (!renders_one_node(*branch, context)) return false;
  }
  return true;
}

}  // namespace

void check_transition(Node* node, Context& context) {
  auto& transition = as<Element>(node);
  if (transition.tag_type != ElementType::Component || transition.children.empty()) return;
  if (!is_one_of(transition.tag, "Transition", "transition")) return;
  const Span content = span_of_all(transition.children);
  if (!renders_one_node(transition, context) && !context.options.production) {
    context.error(Error::TransitionInvalidChildren,
                  transition.children.empty() ? content : span_of_all(transition.children),
                  "<Transition> takes one element or component. For several, use <TransitionGroup>.");
  }
  // With `v-show`, the child stays mounted and the directive runs the transition.
  const auto* child = transition.children.empty() ? nullptr : match<Element>(transition.children[0]);
  if (!child || !child->directives.has(DirectiveKind::Show)) return;
  auto* persisted = context.make<Attribute>(transition.loc);
  persisted->name = "persisted";
  transition.props.push(context.arena, persisted);
}

}  // namespace vueloce::templates
