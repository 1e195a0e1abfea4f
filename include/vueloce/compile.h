#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "vueloce/file_system.h"
#include "vueloce/linker.h"

// Compiles Vue components. Any number of threads may call these functions at once. All text is UTF-8, and results own
// their memory. Bad source gives diagnostics: nothing here throws.
namespace vueloce {

struct CompileOptions {
  /// The component's path. It names the component, and types are imported from beside it.
  std::string filename;
  /// What the result calls the file, in diagnostics, source maps and Vue's devtools. By default, `filename`.
  std::string display_name;
  /// The scope id, without `data-v-`. By default a hash of `display_name`.
  std::string id;
  unsigned vue = 3;  // The major version of Vue to compile for: 2 or 3.
  bool production = true;
  bool ssr = false;
  bool source_map = false;
  bool keep_types = false;      // Leaves TypeScript in the module.
  bool css = true;              // Whether to compile styles. Elements get their scope id in any case.
  bool custom_element = false;  // Attaches the CSS to the component, as `styles`.
  /// No bundler follows: URLs of assets stay as they are, and whatever only a bundler could finish is reported.
  bool standalone = false;
  bool colored_frames = false;  // With a terminal's escape sequences.
  FileSystem* files = nullptr;  // Where imported types are read from. By default, `disk()`.
  Linker* linker = nullptr;     // Without one, blocks with `src` and styles that are not CSS go to `other_blocks`.
  /// A type file that has been checked for changes since this moment is not checked again, so a batch saves system
  /// calls by giving all its components one `now()`. If unset, each component checks for itself.
  Moment fresh_since = Moment::Unset;
  /// Makes the default id `scope_id(display_name, source)`, which is worked out only if there are styles to use it.
  bool id_covers_source = false;
};

/// Both count from 1. As in editors and source maps, columns are UTF-16 units.
struct Position {
  uint32_t line;
  uint32_t column;
};

struct Diagnostic {
  enum class Severity : uint8_t { Error, Warning };

  Severity severity;
  uint16_t code;  // Stable across versions. Below 1000, it is the number that Vue gives the same error.
  std::string message;
  std::string file;  // The component's `display_name`, or the path of a file that a block's `src` names.
  Position start;
  Position end;
  std::string frame;  // The lines around the place, with the place underlined.
};

/// Version 3.
struct SourceMap {
  std::vector<std::string> sources;
  std::vector<std::string> sources_content;
  std::string mappings;

  std::string to_json() const;
};

struct Generated {
  std::string text;
  std::optional<SourceMap> map;
};

/// A block that is left to the caller, as it was written.
struct OtherBlock {
  std::string type;  // The name of its tag.
  std::map<std::string, std::string> attributes;
  std::string content;
};

struct CompileResult {
  bool ok = false;                        // Whether there were no errors. If there were, nothing is generated.
  Generated module;                       // An ES module, whose default export is the component.
  std::string lang;                       // Of `module`: js, jsx, ts or tsx.
  Generated css;                          // All compiled styles, in order.
  std::vector<OtherBlock> other_blocks;   // Styles that were not compiled, then custom blocks.
  std::vector<Diagnostic> diagnostics;    // Errors first.
  std::vector<std::string> dependencies;  // The other files that were read.
};

CompileResult compile(std::string_view source, const CompileOptions& options);

/// An id for `CompileOptions` that differs between two components of one name, but not with the file's line endings.
std::string scope_id(std::string_view name, std::string_view source);

/// The version of vueloce itself.
std::string_view version();

}  // namespace vueloce
