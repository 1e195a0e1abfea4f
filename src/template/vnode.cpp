#include "template/vnode.h"

#include <algorithm>

namespace vueloce::templates {
namespace {

Helper helper_for(const VNodeCall& vnode, const Context& context) {
  return vnode_helper(vnode.is_block, vnode.is_component || context.in_ssr);
}

Call* match_call(Node* node, Helper callee) {
  auto* call = match<Call>(node);
  return call && call->callee == callee ? call : nullptr;
}

bool has_key(const Object& object) {
  return std::any_of(object.properties.begin(), object.properties.end(), [](const Property& property) {
    return !property.key->is_compound && property.key->content == "key";
  });
}

/// The place of the props inside any `normalizeProps()`.
Node*& inside_normalize(Node*& props) {
  Call* normalize = match_call(props, Helper::NormalizeProps);
  return normalize ? normalize->arguments[0] : props;
}

void inject_key_into_props(Node*& props, Expression* key, Context& context) {
  const Property property = context.property("key", key);
  Call* merge = match_call(props, Helper::MergeProps);
  if (auto* object = match<Object>(merge ? merge->arguments[0] : props)) {
    if (!has_key(*object)) object->properties.insert(context.arena, 0, property);
  } else if (merge) {
    merge->arguments.insert(context.arena, 0, context.object({property}));
  } else if (props) {
    // `mergeProps` copies, so there is nothing left to guard.
    Call* guard = match_call(props, Helper::GuardReactiveProps);
    props = context.call(Helper::MergeProps, {context.object({property}), guard ? guard->arguments[0] : props});
  } else {
    props = context.object({property});
  }
}

/// `renderSlot(slots, name, props, fallback, noSlotted, key)`
void inject_key_into_outlet(Call& call, Expression* key, Context& context) {
  Nodes& arguments = call.arguments;
  if (arguments.size() == 2) arguments.push(context.arena, context.raw("{}"));
  if (const auto* props = match<Object>(inside_normalize(arguments[2])); props && has_key(*props)) return;
  while (arguments.size() < 6) arguments.push(context.arena, context.raw("undefined"));
  arguments[5] = key;
}

}  // namespace

void use_vnode_helpers(const VNodeCall& vnode, Context& context) {
  if (vnode.is_block) context.helpers.add(Helper::OpenBlock);
  context.helpers.add(helper_for(vnode, context));
}

void release_vnode_helpers(const VNodeCall& vnode, Context& context) {
  if (vnode.is_block) context.helpers.remove(Helper::OpenBlock);
  context.helpers.remove(helper_for(vnode, context));
}

VNodeCall* make_fragment(Context& context, Node* children, int32_t patch_flag, Expression* key) {
  auto* vnode = context.make<VNodeCall>();
  vnode->tag = context.raw(context.use(Helper::Fragment));
  if (key) vnode->props = context.object({context.property("key", key)});
  vnode->children = children;
  vnode->patch_flag = patch_flag;
  vnode->is_block = true;
  use_vnode_helpers(*vnode, context);
  return vnode;
}

void set_block(VNodeCall& vnode, bool is_block, Context& context) {
  if (vnode.is_block == is_block) return;
  release_vnode_helpers(vnode, context);
  vnode.is_block = is_block;
  use_vnode_helpers(vnode, context);
}

Node* without_memo(Node* codegen) {
  Call* memo = match_call(codegen, Helper::WithMemo);
  return memo ? as<Function>(memo->arguments[1]).returns : codegen;
}

void inject_key(Node* codegen, Expression* key, Context& context) {
  if (auto* once = match<Cache>(codegen)) codegen = without_memo(once->value);
  if (auto* vnode = match<VNodeCall>(codegen)) inject_key_into_props(inside_normalize(vnode->props), key, context);
  if (auto* call = match<Call>(codegen)) inject_key_into_outlet(*call, key, context);
}

}  // namespace vueloce::templates
