#include "template/prefix.h"
#include "template/queries.h"
#include "template/transforms/transforms.h"
#include "template/vnode.h"

namespace vueloce::templates {
namespace {

bool is_template(const For& loop) { return loop.element->tag_type == ElementType::Template; }

/// A list that never changes, as in `v-for="n in 3"`.
bool is_stable(const For& loop) {
  return !loop.parts.source->is_compound && loop.parts.source->constancy > Constancy::NotConstant;
}

/// A `<template>` is never transformed as an element, and `v-memo` reads the key outside the item's own code.
Expression* key_of(Prop* prop, const For& loop, bool has_memo, Context& context) {
  if (const auto* attribute = match<Attribute>(prop)) {
    return attribute->has_value ? value_of(*prop, context) : nullptr;
  }
  auto& directive = as<Directive>(prop);
  if (is_template(loop) && is_blank(directive.exp)) {
    report_missing_expression(directive, Error::VBindNoExpression, context);
    return nullptr;
  }
  if (is_template(loop) || has_memo) directive.exp = prefix_expression(directive.exp, context);
  return directive.exp;
}

void check_key_placement(const For& loop, Context& context) {
  for (const Node* child : loop.children) {
    const Prop* key = child->kind == NodeType::Element ? find_prop(as<Element>(child), "key") : nullptr;
    if (!key) continue;
    return context.error(Error::VForTemplateKeyPlacement, key->loc, "Move this key to the <template> with the v-for.");
  }
}

/// The items of a list that can change are blocks. Those of a stable list are tracked by the list's own block.
void set_item_block(Node* item, bool is_stable_list, Context& context) {
  auto* vnode = match<VNodeCall>(item);
  if (!vnode) {
    // Vue counts an item with `v-once` or `v-memo` as a plain element here, and that shows in its imports.
    VNodeCall imagined{};
    context.owes_vnode_helper |= !is_stable_list && context.helpers.has(vnode_helper(false, context.in_ssr));
    release_vnode_helpers(imagined, context);
    imagined.is_block = !is_stable_list;
    return use_vnode_helpers(imagined, context);
  }
  const bool is_block = !is_stable_list || vnode->must_be_block;
  // Vue counts an item that stays as it is twice, so its import outlasts a later change by `v-memo`.
  vnode->is_block == is_block ? use_vnode_helpers(*vnode, context) : set_block(*vnode, is_block, context);
  if (!vnode->is_block && vnode->needs_patch) vnode->patch_flag |= PatchFlag::NeedPatch;
}

Node* item_vnode(For& loop, Context& context) {
  auto* element = loop.children.size() == 1 ? match<Element>(loop.children[0]) : nullptr;
  if (!element) return make_fragment(context, context.children_of(loop), PatchFlag::StableFragment, loop.key);
  Node* item = codegen_of(*element);
  if (is_template(loop) && loop.key) inject_key(item, loop.key, context);
  if (element->tag_type != ElementType::Slot) set_item_block(item, is_stable(loop), context);
  return item;
}

/// Gives back the item from the last render if its `v-memo` values are the same.
Function* memoized_item(const For& loop, Node* item, Expression* memo, Context& context) {
  Expression* same_key = loop.key ? context.compose(" && _cached.key === (", loop.key, ")") : context.code("");
  Block* body = context.block(context.nodes({
      context.compose("const _memo = (", memo, ")"),
      context.compose("if (_cached && _cached.el", same_key, " && ", context.use(Helper::IsMemoSame),
                      "(_cached, _memo)) return _cached"),
      context.assignment("const _item", item),
      context.raw("_item.memo = _memo"),
      context.raw("return _item"),
  }));
  return context.function_with_body(loop_params(loop.parts, context, context.raw("_cached")), body);
}

/// Of several on one element, Vue loops over the last alone.
const Directive& take_last_v_for(Element& element) {
  const Directive* last = take_directive(element, DirectiveKind::For);
  while (const Directive* next = take_directive(element, DirectiveKind::For)) last = next;
  return *last;
}

}  // namespace

void report_malformed_v_for(const Directive& directive, Context& context) {
  context.error(Error::VForMalformedExpression, directive.loc,
                "v-for takes the form \"item in items\" or \"(item, index) in items\".");
}

Nodes loop_params(const ForParts& parts, Context& context, Node* last) {
  Nodes params = context.nodes({parts.value, parts.key, parts.index, last});
  while (!params.empty() && !params.back()) params.pop();
  for (uint32_t i = 0; i < params.size(); ++i) {
    if (!params[i]) params[i] = context.raw(string_view("___", i + 1));
  }
  return params;
}

bool enter_v_for(Node* node, Context& context) {
  auto& element = as<Element>(node);
  if (is_slot_template(node)) return false;
  const Directive& directive = take_last_v_for(element);
  if (!require_expression(directive, Error::VForNoExpression, context)) return false;
  if (!directive.for_parts) {
    report_malformed_v_for(directive, context);
    return false;
  }
  auto* loop = context.make<For>(directive.loc);
  loop->parts = prefix_for_parts(*directive.for_parts, context);
  loop->element = &element;
  loop->children = is_template(*loop) ? element.children : context.nodes({node});
  context.replace_current(loop);
  context.scope.add(loop->parts);
  ++context.v_for_depth;
  return true;
}

void exit_v_for(Node* /*node*/, Context& context) {
  context.scope.remove(as<For>(context.current).parts);
  --context.v_for_depth;
}

bool begin_list(Node* node, Context& context) {
  auto& loop = as<For>(node);
  Call* render_list = context.call(Helper::RenderList, {loop.parts.source});
  Directive* memo = find_directive(*loop.element, DirectiveKind::Memo);
  if (memo && is_template(loop)) memo->exp = prefix_expression(memo->exp, context);
  Prop* key = find_prop(*loop.element, "key", Empty::Allow);
  if (key) loop.key = key_of(key, loop, memo != nullptr, context);

  const int32_t changing_flag = key ? PatchFlag::KeyedFragment : PatchFlag::UnkeyedFragment;
  VNodeCall* list = make_fragment(context, render_list, is_stable(loop) ? PatchFlag::StableFragment : changing_flag);
  list->disables_tracking = !is_stable(loop);
  list->loc = loop.element->loc;
  loop.codegen = list;
  return true;
}

void finish_list(Node* node, Context& context) {
  auto& loop = as<For>(node);
  if (is_template(loop)) check_key_placement(loop, context);
  Node* item = item_vnode(loop, context);
  Nodes& arguments = as<Call>(as<VNodeCall>(loop.codegen).children).arguments;
  if (const Directive* memo = find_directive(*loop.element, DirectiveKind::Memo)) {
    arguments = context.nodes({arguments[0], memoized_item(loop, item, memo->exp, context), context.raw("_cache"),
                               context.raw(context.join(context.cache_size++))});
    return;
  }
  arguments.push(context.arena, context.function_with_body(loop_params(loop.parts, context), context.return_of(item)));
}

}  // namespace vueloce::templates
