#pragma once

#include <span>
#include <string>
#include <vector>

#include "types/files/config_file.h"

// The tables in package.json and tsconfig.json that map a specifier to paths. Each function gives the paths to try, in
// order and as they are written.
namespace vueloce::types {

using Targets = std::vector<std::string>;

/// `a/b` is the package `a` and the subpath `./b`; `@a/b` is the package `@a/b` and the subpath `.`.
struct PackageSpecifier {
  explicit PackageSpecifier(string_view specifier);

  string_view name;
  std::string subpath;
};

/// From `paths`, or from one version's table in `typesVersions`.
Targets path_targets(const Setting& paths, string_view specifier);

/// From `exports`, for a subpath, or from `imports`, for a specifier that starts with `#`.
Targets conditional_targets(const Setting& table, string_view specifier, std::span<const string_view> conditions);

/// The table of `typesVersions` that is meant for a current TypeScript.
Setting versioned_paths(const Setting& package);

}  // namespace vueloce::types
