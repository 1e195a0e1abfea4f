#pragma once

#include "base/buffer.h"

// Shows source text on a terminal.
namespace vueloce {

/// Appends the lines around `span`, numbered, with the span underlined. Long lines and long spans are cut short.
/// There is no line break at the end.
void write_code_frame(Buffer& out, string_view source, Span span, bool with_color);

/// Appends `text` with a visible stand-in for each character that a terminal would obey, bar line breaks and tabs.
void write_printable(Buffer& out, string_view text);

}  // namespace vueloce
