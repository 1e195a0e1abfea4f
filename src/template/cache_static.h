#pragma once

#include "template/context.h"

namespace vueloce::templates {

/// Keeps what never changes from being made again on each render: constant subtrees are cached, constant props are
/// hoisted, and long constant stretches become strings of HTML.
void cache_static(Context& context);

/// The element that is the root's only child apart from comments, unless it is a `<slot>`.
Element* single_root_element(const Root& root);

}  // namespace vueloce::templates
