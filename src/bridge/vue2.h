#pragma once

#include "bridge/bridge.h"

namespace vueloce::bridge {

/// Like `call`, for the operations that lib/vue2/ uses.
std::optional<string_view> call_vue2(Arena& arena, const Request& request);

}  // namespace vueloce::bridge
