#pragma once

#include "css/compile_style.h"
#include "sfc/component.h"

namespace vueloce::sfc {

using CompileCss = decltype(&css::compile_style);

/// One for each of the descriptor's styles. `id` is the component's scope id.
List<Style> compile_styles(Arena& arena, Diagnostics& diagnostics, const Descriptor& descriptor, string_view id,
                           const ComponentOptions& options, CompileCss compile_css);

}  // namespace vueloce::sfc
