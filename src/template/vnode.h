#pragma once

#include "template/context.h"

// Making vnode calls, and changing them while keeping their imports right.
namespace vueloce::templates {

/// Imports what makes this vnode, or takes that back.
void use_vnode_helpers(const VNodeCall& vnode, Context& context);
void release_vnode_helpers(const VNodeCall& vnode, Context& context);

/// A block with no element of its own. `key` may be null.
VNodeCall* make_fragment(Context& context, Node* children, int32_t patch_flag, Expression* key = nullptr);

void set_block(VNodeCall& vnode, bool is_block, Context& context);

/// The vnode call inside a `withMemo` call, or else `codegen` itself.
Node* without_memo(Node* codegen);

/// Gives a vnode or a slot outlet a key, unless it has one.
void inject_key(Node* codegen, Expression* key, Context& context);

/// The code for an element. A misplaced `<template>` has none and stands for itself, until the generator reports it.
inline Node* codegen_of(Element& element) { return element.codegen ? element.codegen : &element; }

}  // namespace vueloce::templates
