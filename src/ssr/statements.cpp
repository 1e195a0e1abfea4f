#include "ssr/statements.h"

#include <algorithm>

#include "html/entities.h"
#include "ssr/errors.h"
#include "template/queries.h"
#include "template/transforms/transforms.h"

namespace vueloce::ssr {
namespace {

/// Which of the comments that guide hydration are written.
struct Markers {
  bool fragments = true;  // Around the content of `v-for` and `v-if`. Transitions flatten those.
  bool comments = true;   // The template's own, and that for a `v-if` with no branch. `<TransitionGroup>` drops both.
};

bool is_single(const Nodes& children, NodeType kind) { return children.size() == 1 && children[0]->kind == kind; }

bool renders_only_its_children(const Node* node) {
  if (!is_element_of(node, ElementType::Component)) return false;
  const Helper built_in = plan_of_component(as<Element>(node)).type.built_in;
  return built_in == Helper::Transition || built_in == Helper::BaseTransition || built_in == Helper::KeepAlive;
}

/// Writes one block of statements.
class BlockWriter {
 public:
  /// In a slot, each element also gets the `_scopeId` of the component that renders the slot.
  BlockWriter(Context& context, bool is_in_slot) : context_(context), is_in_slot_(is_in_slot) {}

  Block* block() const { return context_.block(statements_); }

  void write_children(const Nodes& children, bool as_fragment = false, Markers markers = {}) {
    if (as_fragment) push("<!--[-->");
    for (Node* child : children) write(child, markers);
    if (as_fragment) push("<!--]-->");
  }

  void add_statement(Node* statement) {
    literal_ = nullptr;
    statements_.push(context_.arena, statement);
  }

 private:
  void push(TemplateLiteral::Part part) {
    if (!literal_) {
      auto* literal = context_.make<TemplateLiteral>();
      literal->parts.reserve(context_.arena, 8);
      add_statement(context_.call(Helper::Push, {literal}));
      literal_ = literal;
    }
    literal_->parts.push(context_.arena, part);
  }
  void push(string_view text) { push(TemplateLiteral::Part{text}); }
  void push(Node* value) { push(TemplateLiteral::Part{{}, value}); }

  Block* nested(const Nodes& children, bool as_fragment = false) const {
    BlockWriter writer(context_, is_in_slot_);
    writer.write_children(children, as_fragment);
    return writer.block();
  }

  void write(Node* node, Markers markers) {
    switch (node->kind) {
      case NodeType::Text: return push(html::escape_html(context_.arena, as<Text>(node).content));
      case NodeType::Interpolation:
        return push(context_.call(Helper::SsrInterpolate, {as<Interpolation>(node).content}));
      case NodeType::If: return write_if(as<If>(node), markers);
      case NodeType::For: return write_for(as<For>(node), markers);
      case NodeType::Comment:
        if (markers.comments) push(context_.join("<!--", as<Comment>(node).content, "-->"));
        return;
      default: break;
    }
    auto& element = as<Element>(node);
    if (element.tag_type == ElementType::Element) write_element(element);
    if (element.tag_type == ElementType::Component) write_component(element);
    if (element.tag_type == ElementType::Slot) write_slot_outlet(element);
  }

  void write_element(const Element& element) {
    const ElementPlan& plan = plan_of_element(element);
    for (const TemplateLiteral::Part& part : plan.start_tag) push(part);
    if (is_in_slot_) push(context_.raw("_scopeId"));
    push(">");
    if (plan.content.value || !plan.content.text.empty()) {
      push(plan.content);
    } else {
      write_children(element.children);
    }
    if (!html::is_void_tag(element.tag)) push(context_.join("</", element.tag, '>'));
  }

  void write_if(const If& chain, Markers markers) {
    Node* first = nullptr;
    Node** place = &first;
    for (const IfBranch* branch : chain.branches) {
      const Nodes& children = branch->children;
      const bool has_own_bounds = is_single(children, NodeType::Element) || is_single(children, NodeType::For);
      *place = nested(children, markers.fragments && !has_own_bounds);
      if (!branch->condition) continue;
      IfStatement* statement = if_statement(branch->condition, *place, nullptr);
      *place = statement;
      place = &statement->alternate;
    }
    if (!*place && markers.comments) *place = context_.raw("_push(`<!---->`)");
    add_statement(first);
  }

  IfStatement* if_statement(Node* test, Node* consequent, Node* alternate) const {
    auto* statement = context_.make<IfStatement>();
    statement->test = test;
    statement->consequent = consequent;
    statement->alternate = alternate;
    return statement;
  }

  void write_for(const For& loop, Markers markers) {
    Block* item = nested(loop.children, markers.fragments && !is_single(loop.children, NodeType::Element));
    Function* render_item = context_.function_with_body(loop_params(loop.parts, context_), item);
    if (markers.fragments) push("<!--[-->");
    add_statement(context_.call(Helper::SsrRenderList, {loop.parts.source, render_item}, loop.loc));
    if (markers.fragments) push("<!--]-->");
  }

  void write_slot_outlet(const Element& element) {
    constexpr size_t kFallback = 3;
    constexpr size_t kScopeId = 6;
    Nodes& arguments = as<Call>(element.codegen).arguments;
    if (!element.children.empty()) arguments[kFallback] = context_.function_with_body({}, nested(element.children));
    if (is_in_slot_ && arguments.size() > kScopeId) {
      arguments[kScopeId] = context_.raw(context_.join(as<Raw>(arguments[kScopeId]).code, " + _scopeId"));
    } else if (is_in_slot_) {
      arguments.push(context_.arena, context_.raw("_scopeId"));
    }
    add_statement(element.codegen);
  }

  void write_component(Element& element) {
    const ComponentPlan& plan = plan_of_component(element);
    switch (plan.type.built_in) {
      case Helper::None: return write_user_component(plan);
      case Helper::Teleport: return write_teleport(element);
      case Helper::Suspense: return write_suspense(plan);
      case Helper::TransitionGroup: return write_transition_group(element, plan);
      case Helper::Transition: return write_transition(element);
      default: return write_children(element.children);
    }
  }

  void write_slot(const Nodes& children) {
    for (Node* child : children) {
      // A slot that pushes nothing counts as empty, and would be given its fallback.
      if (renders_only_its_children(child)) push("");
      write(child, {});
    }
  }

  void write_user_component(const ComponentPlan& plan) {
    for (const SlotPlan& slot : plan.slot_plans) {
      BlockWriter writer(context_, true);
      writer.write_slot(slot.children);
      slot.function->body = if_statement(context_.raw("_push"), writer.block(), slot.vnode_branch);
    }
    if (is_in_slot_) plan.render->arguments.push(context_.arena, context_.raw("_scopeId"));
    add_statement(plan.type.is_dynamic() ? plan.render : context_.call(Helper::Push, {plan.render}));
  }

  void write_teleport(const Element& element) {
    const Prop* target = find_prop(element, "to");
    if (!target) return context_.error(Error::NoTeleportTarget, element.loc, "<Teleport> needs a target, in \"to\".");
    const Prop* disabled = find_prop(element, "disabled", Empty::Allow);
    const auto* bound = match<Directive>(disabled);
    Node* is_disabled = bound ? static_cast<Node*>(bound->exp) : context_.raw(disabled ? "true" : "false");
    Raw* push = context_.raw("_push");
    Function* content = context_.function_with_body(context_.nodes({push}), nested(element.children));
    add_statement(context_.call(Helper::SsrRenderTeleport,
                                {push, content, value_of(*target, context_), is_disabled, context_.raw("_parent")},
                                element.loc));
  }

  void write_suspense(const ComponentPlan& plan) {
    if (!plan.slots) return;
    for (const SlotPlan& slot : plan.slot_plans) slot.function->body = nested(slot.children);
    add_statement(context_.call(Helper::SsrRenderSuspense, {context_.raw("_push"), plan.slots}));
  }

  /// Content that is to appear with a transition waits in a `<template>` until it is hydrated.
  void write_transition(Element& element) {
    element.children.erase_if([](const Node* child) { return child->kind == NodeType::Comment; });
    const bool appears = find_prop(element, "appear", Empty::Allow) != nullptr;
    if (appears) push("<template>");
    write_children(element.children, false, {.fragments = false});
    if (appears) push("</template>");
  }

  void write_transition_group(const Element& element, const ComponentPlan& plan) {
    constexpr Markers kFlat{.fragments = false, .comments = false};
    const Prop* tag = find_prop(element, "tag");
    if (!tag) return write_children(element.children, true, kFlat);
    const auto* attribute = match<Attribute>(tag);
    const auto name =
        attribute ? TemplateLiteral::Part{attribute->value} : TemplateLiteral::Part{{}, as<Directive>(tag).exp};
    push("<");
    push(name);
    if (plan.props) push(plan.props);
    if (!context_.options.scope_id.empty()) push(context_.join(' ', context_.options.scope_id));
    push(">");
    write_children(element.children, false, kFlat);
    push("</");
    push(name);
    push(">");
  }

  Context& context_;
  const bool is_in_slot_;
  Nodes statements_;
  TemplateLiteral* literal_ = nullptr;  // The one that further markup joins.
};

}  // namespace

Block* render_statements(Context& context, Node* first) {
  BlockWriter writer(context, false);
  if (first) writer.add_statement(first);
  const Nodes& children = context.root.children;
  writer.write_children(children, children.size() > 1 && !std::all_of(children.begin(), children.end(), is_text));
  return writer.block();
}

}  // namespace vueloce::ssr
