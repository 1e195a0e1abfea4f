#pragma once

#include "template/compile.h"
#include "template/context.h"

namespace vueloce::templates {

/// Writes the render function of a transformed template, with the imports and constants that it needs.
std::optional<RenderFunction> generate(Context& context);

}  // namespace vueloce::templates
