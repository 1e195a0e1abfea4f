#pragma once

#include <cstdint>
#include <span>

#include "base/arena.h"
#include "vueloce/file_system.h"

namespace vueloce::types {

/// Where the contents of a .vue file's script blocks are. A block that is missing has an empty span.
struct ScriptBlocks {
  Span script;
  Span script_setup;
  string_view lang;  // That of `<script>`, or else of `<script setup>`.
};

struct Options {
  std::span<const string_view> global_type_files;
  /// Null stands for `disk()`.
  FileSystem* files = nullptr;
  /// Splits an imported .vue file. It is handed in because blocks are a later stage's business.
  ScriptBlocks (*find_scripts)(Arena& arena, string_view source) = nullptr;
  /// A file that has been checked for changes since this moment is not checked again. A batch gives all of its
  /// components one `now()`. If unset, each component checks for itself.
  Moment fresh_since = Moment::Unset;
};

/// What the tsconfig.json of the project that a component is in says.
bool has_verbatim_module_syntax(Arena& arena, string_view filename, const Options& options);

/// Drops a file from the process-wide cache. Changes are noticed without this, wherever the file system shows them.
/// Any thread may call it, also while another is using the file.
void invalidate(string_view filename);

}  // namespace vueloce::types
