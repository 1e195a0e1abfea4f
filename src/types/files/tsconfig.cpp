#include "types/files/tsconfig.h"

#include <algorithm>

#include "types/files/package_maps.h"
#include "types/files/paths.h"

namespace vueloce::types {
namespace {

/// Ends a cycle of `extends`, and files that extend each other many times over.
constexpr uint32_t kMostBases = 64;

std::string json_file(Search& search, const std::string& path) {
  if (search.is_file(path)) return path;
  return search.is_file(path + ".json") ? path + ".json" : "";
}

std::string config_in_package(Search& search, const std::string& root, const std::string& subpath) {
  constexpr string_view kConditions[] = {"require", "node"};
  const Setting package = search.config_file(join(root, "package.json"));
  Targets targets = conditional_targets(package["exports"], subpath, kConditions);
  if (subpath == "." && package["tsconfig"]) targets.emplace_back(package["tsconfig"].text);
  targets.insert(targets.end(), {subpath, subpath + "/tsconfig.json"});
  for (const std::string& target : targets) {
    if (const std::string path = json_file(search, join(root, target)); !path.empty()) return search.real_path(path);
  }
  return {};
}

std::string find_base(Search& search, string_view directory, string_view specifier) {
  if (is_relative(specifier) || is_absolute(specifier)) return json_file(search, join(directory, specifier));
  const PackageSpecifier package(specifier);
  return search_upwards(directory, [&](string_view above) {
    const std::string modules = search.node_modules_in(above);
    return modules.empty() ? "" : config_in_package(search, join(modules, package.name), package.subpath);
  });
}

void read_settings(const Setting& config, string_view directory, Project& project) {
  const auto read_paths = [&](const Setting& list, Project::Paths& paths) {
    if (list.kind != Setting::Kind::Array) return;
    paths.emplace();
    for (const Setting& item : list.items) paths->push_back(project.locate(directory, item.text));
  };
  read_paths(config["files"], project.files);
  read_paths(config["include"], project.include);
  read_paths(config["exclude"], project.exclude);
  for (const Setting& option : config["compilerOptions"].items) {
    if (option.key == "rootDirs") read_paths(option, project.root_dirs);
    if (option.key == "customConditions") project.custom_conditions = option;
    if (option.key == "types") project.types = option;
    if (option.key == "moduleResolution") project.module_resolution = option.text;
    if (option.key == "module") project.module = option.text;
    if (option.key == "target") project.target = option.text;
    if (option.key == "verbatimModuleSyntax") project.verbatim_module_syntax = option.is_true;
    if (option.key == "baseUrl") {
      project.base_url = option.kind == Setting::Kind::String ? project.locate(directory, option.text) : "";
    }
    if (option.key == "paths") {
      project.paths = option;
      project.paths_directory = directory;
    }
  }
}

void read_with_bases(Search& search, const std::string& path, Project& project, uint32_t& bases) {
  const Setting config = search.config_file(path);
  const Setting extends = config["extends"];
  for (const Setting& base : extends.kind == Setting::Kind::String ? std::span(&extends, 1) : extends.items) {
    if (++bases > kMostBases) break;
    const std::string found = find_base(search, directory_of(path), base.text);
    if (!found.empty()) read_with_bases(search, found, project, bases);
  }
  read_settings(config, directory_of(path), project);
}

/// In depth-first order.
std::vector<Project> read_with_references(Search& search, const std::string& root) {
  std::vector<Project> projects;
  std::vector<std::string> seen;
  for (std::vector<std::string> pending{root}; !pending.empty();) {
    const std::string path = std::move(pending.back());
    pending.pop_back();
    if (std::ranges::find(seen, path) != seen.end() || !search.is_file(path)) continue;
    seen.push_back(path);
    Project& project = projects.emplace_back();
    project.path = path;
    project.directory = directory_of(path);
    uint32_t bases = 0;
    read_with_bases(search, path, project, bases);
    const std::span<Setting> references = search.config_file(path)["references"].items;
    for (size_t i = references.size(); i-- > 0;) {
      const std::string target = join(project.directory, references[i]["path"].text);
      pending.push_back(target.ends_with(".json") ? target : join(target, "tsconfig.json"));
    }
  }
  return projects;
}

/// Unlike TypeScript, Vue takes no plain directory for a pattern, and does not look at `files`.
bool vue_counts_in(const Project& project, string_view file) {
  const auto any_matches = [&](const Project::Paths& patterns) {
    return patterns && std::ranges::any_of(*patterns, [&](string_view pattern) { return matches_glob(file, pattern); });
  };
  const bool is_below = project.directory == "." || file.starts_with(project.directory);
  return (project.include ? any_matches(project.include) : is_below) && !any_matches(project.exclude);
}

const std::vector<Project>& projects_above(Search& search, string_view directory) {
  const std::string root = search.nearest_file(directory, "tsconfig.json");
  const auto read = [&](Search& inner) {
    Finding finding;
    if (!root.empty()) finding.projects = read_with_references(inner, root);
    if (finding.projects.empty()) finding.projects.emplace_back();
    return finding;
  };
  return search.remember(search.key(Question::Projects, root), read).projects;
}

}  // namespace

std::vector<const Project*> projects_around(Search& search, string_view file) {
  std::vector<const Project*> projects;
  for (const Project& project : projects_above(search, directory_of(file))) projects.push_back(&project);
  // The last project that has the file wins, and the root stands in if none does.
  for (auto project = projects.end(); --project != projects.begin();) {
    if (!vue_counts_in(**project, file)) continue;
    std::rotate(projects.begin(), project, project + 1);
    break;
  }
  return projects;
}

}  // namespace vueloce::types
