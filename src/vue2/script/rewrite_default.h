#pragma once

#include "base/edits.h"
#include "js/parse.h"
#include "script/syntax.h"

// Like script/rewrite_default.h, but spaced as Vue 2 does it.
namespace vueloce::vue2 {

void rewrite_default(Arena& arena, const script::Module& module, string_view name, Edits& edits);

/// Vue 2 mostly does without a parser here, so callers do not say what syntax to expect. Any dialect is accepted.
std::optional<string_view> rewrite_default(js::Input input, string_view name);

}  // namespace vueloce::vue2
