#pragma once

#include "base/arena.h"

namespace vueloce::css {

/// What the `hash-sum` package gives for a string: eight hexadecimal digits. Vue names production variables with it.
string_view hash_sum(Arena& arena, string_view text);

}  // namespace vueloce::css
