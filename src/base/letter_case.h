#pragma once

#include "base/buffer.h"

// The case of letters in any script, as JavaScript changes it.
namespace vueloce {

enum class LetterCase : uint8_t { Upper, Lower };

/// `text.toUpperCase()` or `text.toLowerCase()`.
string_view in_case(Arena& arena, string_view text, LetterCase wanted);

/// The same for `text.charAt(0)` alone.
string_view with_initial_in_case(Arena& arena, string_view text, LetterCase wanted);

}  // namespace vueloce
