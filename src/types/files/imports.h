#pragma once

#include "types/files/cache.h"

namespace vueloce::types {

/// Finds no file, or the one that `specifier` names. If that has its types in a file beside it, as `a.css` may in
/// `a.d.css.ts`, then that file comes second.
const Finding& resolve_import(Files& files, string_view importer, string_view specifier);

/// The file that a name in tsconfig's `types`, or in `/// <reference types>`, stands for. Empty if there is none.
std::string resolve_type_package(Search& search, string_view directory, string_view name);

}  // namespace vueloce::types
