#pragma once

#include "base/lines.h"
#include "base/output.h"

namespace vueloce {

/// Appends the `mappings` of a version 3 source map for `code`. They need no escaping.
/// If the source holds several files, `later_files` has the offset of each but the first, which is the start of a line.
void encode_mappings(Buffer& out, const Code& code, Lines& original_lines, std::span<const uint32_t> later_files = {});

}  // namespace vueloce
