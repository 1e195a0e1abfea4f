#pragma once

#include <optional>
#include <string>
#include <vector>

#include "types/files/config_file.h"

namespace vueloce::types {

/// TypeScript's `moduleResolution`.
enum class Resolution : uint8_t { Classic, Node10, Node16, Bundler };

/// One tsconfig.json together with those that it extends. The paths in it are normal, and ready to use.
struct Project {
  using Paths = std::optional<std::vector<std::string>>;

  std::string path;  // Of the file.
  std::string directory;
  Paths files;
  Paths include;
  Paths exclude;
  Paths root_dirs;
  std::string base_url;
  Setting paths;
  std::string paths_directory;  // That of the file which has the `paths`.
  Setting custom_conditions;
  Setting types;
  string_view module_resolution;
  string_view module;
  string_view target;
  bool verbatim_module_syntax = false;

  Resolution resolution() const;
  /// A path from a configuration file, which may start with `${configDir}`.
  std::string locate(string_view from_directory, string_view path) const;
};

}  // namespace vueloce::types
