#pragma once

#include <cstdint>
#include <optional>

#include "base/output.h"
#include "sfc/descriptor.h"

namespace vueloce::sfc {

/// What stands in for the part of the file before a block, so that another tool reports the file's own positions.
enum class Pad : uint8_t { None, Lines, Spaces };

void write_padding(Output& out, string_view before, Pad pad, string_view empty_line);

/// The text of a block as it is handed to another tool: padded, or if it is Pug, without its common indentation.
/// Gives nothing if that is the content as it was written.
std::optional<Code> adjusted_text(Arena& arena, string_view source, const Block& block, Pad pad);

/// Other maps are traced through a block's map, and their positions are often at a `<` or a `.` instead of a word.
Code with_punctuation_mapped(Arena& arena, const Code& text);

}  // namespace vueloce::sfc
