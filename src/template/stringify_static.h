#pragma once

#include "template/context.h"

namespace vueloce::templates {

/// Replaces each long enough stretch of cached children with one string of HTML, which a browser builds faster.
/// Unless they are cached as one array, a child counts as cached if it has a cache of its own.
void stringify_static(Nodes& children, bool are_cached_as_array, Context& context);

/// The cache that a plain element or a text vnode is in, or null.
Cache* cache_of(const Node* node);

}  // namespace vueloce::templates
