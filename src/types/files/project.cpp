#include "types/files/project.h"

#include "types/files/paths.h"

namespace vueloce::types {

Resolution Project::resolution() const {
  const auto is = [](string_view setting, auto... values) { return (equals_ignoring_case(setting, values) || ...); };
  if (is(module_resolution, "bundler")) return Resolution::Bundler;
  if (is(module_resolution, "node16", "nodenext")) return Resolution::Node16;
  if (is(module_resolution, "node", "node10")) return Resolution::Node10;
  if (is(module_resolution, "classic")) return Resolution::Classic;
  if (is(module, "preserve")) return Resolution::Bundler;
  if (is(module, "node16", "node18", "node20", "nodenext")) return Resolution::Node16;
  const bool is_commonjs = module.empty() ? is(target, "", "es3", "es5") : is(module, "commonjs");
  return is_commonjs ? Resolution::Node10 : Resolution::Classic;
}

std::string Project::locate(string_view from_directory, string_view path) const {
  constexpr string_view kOwnDirectory = "${configDir}";
  if (!path.starts_with(kOwnDirectory)) return join(from_directory, path);
  return join(directory, std::string("./").append(path.substr(kOwnDirectory.size())));
}

}  // namespace vueloce::types
