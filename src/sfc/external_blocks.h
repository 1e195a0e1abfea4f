#pragma once

#include "sfc/descriptor.h"

namespace vueloce {
class Linker;
}

// Blocks whose content is in another file. Its text is added to the end of the component's source, so that one span
// still says where anything is.
namespace vueloce::sfc {

struct SourceFile {
  string_view name;
  Span range;  // In `Sources::text`. It starts at the start of a line.
};

struct Sources {
  string_view text;
  List<SourceFile> files;  // The component's own comes first.

  const SourceFile& file_at(uint32_t offset) const;
};

/// Makes `text` the content of `block`, which is one of the descriptor's. `path` is where the text comes from.
void attach_content(Arena& arena, Descriptor& descriptor, const Block*& block, string_view path, string_view text);

/// Adds the problems in `found` to `diagnostics`, each `distance` bytes further on, but not before the start.
void add_moved(Diagnostics& diagnostics, const Diagnostics& found, int64_t distance);

/// Which files that cannot be read are errors. The blocks of the others keep their `src`.
struct Required {
  bool packages;  // Those whose `src` is not a relative path.
  bool styles;
};

/// Reads the template, script and styles that have `src`, and adds their files to `sources`. A script from a package
/// is left to be imported.
void read_external_blocks(Arena& arena, Diagnostics& diagnostics, Descriptor& descriptor, Sources& sources,
                          Linker& linker, Required required);

}  // namespace vueloce::sfc
