#pragma once

#include "sfc/component.h"

namespace vueloce::sfc {

/// One for each of the descriptor's styles. `id` is the component's scope id.
List<Style> compile_styles(Arena& arena, Diagnostics& diagnostics, const Descriptor& descriptor, string_view id,
                           const ComponentOptions& options);

}  // namespace vueloce::sfc
