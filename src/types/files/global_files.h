#pragma once

#include "types/files/cache.h"

namespace vueloce::types {

/// The files of `component`'s project that declare something global: among those that its tsconfig.json includes or
/// names in `types`, and those that they lead to with `/// <reference>`.
const Finding& find_global_files(Files& files, string_view component);

}  // namespace vueloce::types
