#pragma once

#include "sfc/component.h"

namespace vueloce::vue2 {

/// `sfc::compile_component` for Vue 2.7. Of the template's options it reads those for white space, comments,
/// delimiters and asset URLs.
sfc::Component compile_component(Arena& arena, Diagnostics& diagnostics, string_view source,
                                 const sfc::ComponentOptions& options);

}  // namespace vueloce::vue2
