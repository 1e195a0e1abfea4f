#pragma once

#include "base/output.h"
#include "css/stylesheet.h"

namespace vueloce::css {

/// Writes the sheet with its changes. Each stretch of source that has none is one copy.
void print_stylesheet(const Stylesheet& sheet, bool trim, Output& out);

}  // namespace vueloce::css
