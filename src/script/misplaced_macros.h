#pragma once

#include <span>

#include "base/diagnostics.h"
#include "script/syntax.h"

namespace vueloce::script {

/// Warns of each call of a macro that stays in the output, where it would fail as "not defined".
/// `compiled` holds, in order, where the other calls start.
void warn_of_misplaced_macros(Arena& arena, Diagnostics& diagnostics, const Module& module,
                              std::span<const uint32_t> compiled);

}  // namespace vueloce::script
