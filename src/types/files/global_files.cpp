#include "types/files/global_files.h"

#include <algorithm>
#include <unordered_set>

#include "types/files/imports.h"
#include "types/files/paths.h"
#include "types/files/tsconfig.h"

namespace vueloce::types {
namespace {

using Paths = std::vector<std::string>;

/// Whether a pattern of `include` or `exclude` names the path, or a directory that it is in.
bool covers(const std::string& pattern, string_view path) {
  return matches_glob(path, pattern) || matches_glob(path, join(pattern, "**"));
}

bool is_excluded(const Project& project, string_view path) {
  const auto covers_path = [&](const std::string& pattern) { return covers(pattern, path); };
  return project.exclude && std::ranges::any_of(*project.exclude, covers_path);
}

Paths include_patterns(const Project& project) {
  if (project.include) return *project.include;
  return project.files || project.directory.empty() ? Paths() : Paths{project.directory};
}

bool has_file(const Project& project, string_view path) {
  const auto covers_path = [&](const std::string& pattern) { return covers(pattern, path); };
  return std::ranges::any_of(include_patterns(project), covers_path) && !is_excluded(project, path);
}

void collect_matches(Search& search, const Project& project, const std::string& pattern, Paths& out) {
  const size_t wildcard = pattern.find_first_of("*?");
  Paths pending{wildcard == string_view::npos ? pattern : std::string(directory_of(pattern.substr(0, wildcard + 1)))};
  // `types/*.d.ts` leads into no further directory, as `types` and `types/**` do.
  const bool is_shallow = !contains(pattern, "**") && base_name(pattern).find_first_of("*?") != string_view::npos;
  const ptrdiff_t deepest = is_shallow ? std::ranges::count(pattern, '/') : PTRDIFF_MAX;
  std::unordered_set<std::string> entered;  // Links may lead in a circle.
  for (size_t next = 0; next < pending.size(); ++next) {
    const std::string path = pending[next];
    if (is_excluded(project, path)) continue;
    if (is_typescript_file(path)) {
      if (covers(pattern, path) && search.is_file(path)) out.push_back(path);
      continue;
    }
    if (next > 0 && std::ranges::count(path, '/') >= deepest) continue;
    const Paths names = search.list(path);
    if (names.empty() || !entered.insert(search.real_path(path)).second) continue;
    for (const std::string& name : names) {
      if (!name.starts_with('.') && name != "node_modules") pending.push_back(join(path, name));
    }
  }
}

Finding files_with_globals(Search& search, const Project& project) {
  Paths paths = project.files.value_or(Paths());
  for (const std::string& pattern : include_patterns(project)) collect_matches(search, project, pattern, paths);
  for (const Setting& name : project.types.items) {
    paths.push_back(resolve_type_package(search, project.directory, name.text));
  }
  Finding finding;
  std::unordered_set<std::string> seen;
  for (size_t next = 0; next < paths.size(); ++next) {
    const std::string path = paths[next];
    if (!is_typescript_file(path) || !seen.insert(path).second || !search.is_file(path)) continue;
    const Module& module = search.module(path);
    if (module.globals) finding.files.push_back(&Files::at(path));
    for (const auto& [target, is_package] : module.references) {
      const string_view directory = directory_of(path);
      paths.push_back(is_package ? resolve_type_package(search, directory, target) : join(directory, target));
    }
  }
  return finding;
}

const Project& project_of(Search& search, string_view component) {
  const std::vector<const Project*> projects = projects_around(search, component);
  const auto own = std::ranges::find_if(projects, [&](const Project* each) { return has_file(*each, component); });
  return own == projects.end() ? *projects.front() : **own;
}

}  // namespace

const Finding& find_global_files(Files& files, string_view component) {
  return files.remember(files.key(Question::GlobalFiles, directory_of(component)), [&](Search& search) {
    const Project& project = project_of(search, component);
    // The inner search chooses the project again, because it needs witnesses of its own.
    return search.remember(search.key(Question::GlobalFilesOfProject, project.path),
                           [&](Search& inner) { return files_with_globals(inner, project_of(inner, component)); });
  });
}

bool has_verbatim_module_syntax(Arena& arena, string_view filename, const Options& options) {
  const string_view component = normal_path(arena, filename);
  const auto read_setting = [&](Search& search) {
    return Finding{.verbatim_module_syntax = project_of(search, component).verbatim_module_syntax};
  };
  Files files(arena, options);
  return files.remember(files.key(Question::VerbatimSyntax, directory_of(component)), read_setting)
      .verbatim_module_syntax;
}

}  // namespace vueloce::types
