#pragma once

#include "files.h"

namespace vueloce::cli {

/// Turns Sass, Less or Stylus into CSS with the project's own executable, or else with one on the PATH. The style's
/// relative imports are looked for in `folder`, which is absolute.
Linker::Outcome preprocess_style(std::string_view lang, std::string_view style, const fs::path& folder);

}  // namespace vueloce::cli
