#pragma once

#include <optional>

#include "base/edits.h"
#include "js/parse.h"
#include "script/syntax.h"

namespace vueloce::script {

/// Turns the default export of a module into a constant called `name`. Gives nothing after a syntax error.
std::optional<string_view> rewrite_default(const js::Input& input, string_view name);

/// The same for a module that is already parsed.
void rewrite_default(Arena& arena, const Module& module, string_view name, Edits& edits);

/// Turns `export default value` into `const name = value`.
void assign_default_export(Arena& arena, const Module& module, const js::ModuleItem& statement, string_view name,
                           Edits& edits);

/// The `a as default` of an export list, or null.
const js::Specifier* find_default_specifier(const js::ModuleItem& statement);

}  // namespace vueloce::script
