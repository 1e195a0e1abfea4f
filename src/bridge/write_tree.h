#pragma once

#include "bridge/reply.h"
#include "template/ast.h"

namespace vueloce::bridge {

/// Adds the member `children`: nodes as they come from the parser, in the shape of Vue's. lib/tree.js completes them.
void write_children(Reply& reply, const templates::Parent& parent);

}  // namespace vueloce::bridge
