#pragma once

#include "base/output.h"

namespace vueloce {

/// Appends the `mappings` of a version 3 source map for `code`, whose only source is `source`. They need no escaping.
void encode_mappings(Buffer& out, const Code& code, string_view source);

}  // namespace vueloce
