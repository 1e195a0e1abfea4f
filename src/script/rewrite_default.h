#pragma once

#include <optional>

#include "base/edits.h"
#include "js/parse.h"

namespace vueloce::script {

/// Turns the default export of a module into a constant called `name`. Gives nothing after a syntax error.
std::optional<string_view> rewrite_default(const js::Input& input, string_view name);

/// The same for a module that is already parsed, as edits to `source`.
void rewrite_default(Arena& arena, string_view source, const js::Program& program, string_view name, Edits& edits);

}  // namespace vueloce::script
