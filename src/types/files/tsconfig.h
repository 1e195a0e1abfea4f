#pragma once

#include <vector>

#include "types/files/cache.h"

namespace vueloce::types {

/// The projects of the tsconfig.json nearest to `file`: its own and those that it references. The first is the one that
/// Vue takes `file` to be in. Without any tsconfig.json, there is one project with the defaults and no directory.
std::vector<const Project*> projects_around(Search& search, string_view file);

}  // namespace vueloce::types
