#pragma once

#include <vector>

#include "sfc/component.h"
#include "vueloce/compile.h"

// Between the public interface, which owns its text, and the stages, which borrow theirs.
namespace vueloce::api {

sfc::ComponentOptions component_options(const CompileOptions& options);

std::vector<Diagnostic> to_diagnostics(Arena& arena, const Diagnostics& diagnostics, const sfc::Sources& sources,
                                       bool colored_frames);

}  // namespace vueloce::api
