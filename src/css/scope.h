#pragma once

#include "base/diagnostics.h"
#include "css/stylesheet.h"

namespace vueloce::css {

/// Confines a sheet's rules and animations to the component `id`. It returns false after reporting an error.
bool scope_stylesheet(Stylesheet& sheet, Diagnostics& diagnostics, string_view id);

}  // namespace vueloce::css
