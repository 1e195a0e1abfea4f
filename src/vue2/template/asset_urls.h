#pragma once

#include "vue2/template/context.h"

namespace vueloce::vue2 {

/// Hands the files that `src`, `srcset` and the like refer to over to the bundler.
void rewrite_asset_urls(Context& context, Element& element);

}  // namespace vueloce::vue2
