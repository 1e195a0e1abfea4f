#pragma once

#include "sfc/component.h"
#include "vueloce/inspect.h"

namespace vueloce::api {

/// What `describe_tree` gives, for callers that have an arena and the core's own options.
string_view write_stage(Arena& arena, string_view source, Stage stage, const sfc::ComponentOptions& options);

}  // namespace vueloce::api
