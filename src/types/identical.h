#pragma once

#include <optional>

#include "types/context.h"
#include "types/verdict.h"

namespace vueloce::types {

/// `(<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2` is the idiom for asking whether `A` and `B`
/// are the very same type. Gives nothing unless both functions are of that shape.
std::optional<Verdict> compare_probes(Context& context, const Type& source, const Type& target);

}  // namespace vueloce::types
