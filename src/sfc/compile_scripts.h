#pragma once

#include "script/compile_script.h"
#include "sfc/compile_template.h"
#include "sfc/descriptor.h"

namespace vueloce::sfc {

/// Vue's `compileScript`: the script compiler, told about the rest of the component. An inlined template is compiled
/// with `template_options`, except for what the descriptor and the script decide, and its tree is then taken out of
/// the descriptor.
script::Result compile_scripts(Arena& arena, Diagnostics& diagnostics, Descriptor& descriptor, string_view filename,
                               script::Options options, const TemplateOptions& template_options);

}  // namespace vueloce::sfc
