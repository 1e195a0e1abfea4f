#include <algorithm>

#include "template/constancy.h"
#include "template/queries.h"
#include "template/transforms/transforms.h"

namespace vueloce::templates {
namespace {

/// Makes one node of each run of text and interpolations.
void join_runs(Nodes& children, Context& context) {
  uint32_t kept = 0;
  for (Node** at = children.begin(); at != children.end();) {
    Node** end = std::find_if_not(at, children.end(), is_text);
    if (end - at < 2) {
      children[kept++] = *at++;
      continue;
    }
    auto* run = context.make<TextRun>((*at)->loc);
    run->parts = Nodes(context.arena.copy(at, end - at));
    children[kept++] = run;
    at = end;
  }
  children.truncate(kept);
}

/// Whether lone text can be set as the parent's `textContent`, which would wipe out what a directive added there.
bool takes_text_directly(const Parent& parent, const Context& context) {
  if (parent.kind == NodeType::Root) return true;
  if (!is_element_of(&parent, ElementType::Element)) return false;
  const auto& element = as<Element>(&parent);
  return element.tag != "template" && std::none_of(element.props.begin(), element.props.end(), [&](const Prop* prop) {
           const auto* directive = match<Directive>(prop);
           return directive && !context.target->directive_transform(directive->which);
         });
}

TextCall* text_vnode(Node* content, Context& context) {
  Nodes arguments;
  arguments.reserve(context.arena, 2);
  const auto* text = match<Text>(content);
  if (!text || text->content != " ") arguments.push(context.arena, content);  // One space is the default.
  if (constancy_of_text(content) == Constancy::NotConstant) {
    arguments.push(context.arena, context.raw(context.options.production ? "1" : "1 /* TEXT */"));
  }
  auto* call = context.make<TextCall>(content->loc);
  call->content = content;
  call->codegen = context.call(Helper::CreateText, arguments);
  return call;
}

}  // namespace

void merge_text(Node* node, Context& context) {
  auto& parent = as<Parent>(node);
  if (std::none_of(parent.children.begin(), parent.children.end(), is_text)) return;
  join_runs(parent.children, context);
  if (parent.children.size() == 1 && takes_text_directly(parent, context)) return;
  for (Node*& child : parent.children) {
    if (is_text_or_run(child)) child = text_vnode(child, context);
  }
}

bool import_leaf_helper(Node* node, Context& context) {
  context.helpers.add(node->kind == NodeType::Comment ? Helper::CreateComment : Helper::ToDisplayString);
  return false;
}

}  // namespace vueloce::templates
