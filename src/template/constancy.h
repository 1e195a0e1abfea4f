#pragma once

#include "template/context.h"

// Which parts of a transformed template never change.
namespace vueloce::templates {

/// For text, an interpolation, or a run of them.
Constancy constancy_of_text(const Node* node);

/// Of the props that have been generated for a vnode.
Constancy constancy_of_props(const VNodeCall& vnode);

/// Of a child and all inside it. An `<svg>` that proves constant stops being a block.
Constancy constancy_of(Node* node, Context& context);

}  // namespace vueloce::templates
