#pragma once

#include "vue2/template/generator.h"

namespace vueloce::vue2 {

/// Like `generate`, but it writes as strings of HTML what `mark_stringifiable` has found.
RenderBodies generate_for_server(Context& context, Element& root, size_t size);

}  // namespace vueloce::vue2
