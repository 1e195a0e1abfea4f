#pragma once

#include "base/output.h"
#include "js/parse.h"

namespace vueloce {
class Linker;
}

namespace vueloce::sfc {

constexpr bool is_relative(string_view specifier) {
  return has_prefix(specifier, "./") || has_prefix(specifier, "../");
}

/// Gives each relative import of a .vue file in a generated module the specifier that `linker` has for it. `folder`,
/// unless it is empty, goes before every relative import: it leads from the component to where the code was written.
/// Code that cannot be parsed comes back as it is.
Code link_imports(Arena& arena, const Code& code, js::Dialect dialect, string_view folder, Linker& linker);

}  // namespace vueloce::sfc
