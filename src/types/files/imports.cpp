#include "types/files/imports.h"

#include <initializer_list>

#include "types/files/package_maps.h"
#include "types/files/paths.h"
#include "types/files/tsconfig.h"

// Every function here that returns a path returns an empty one if it finds no file.
namespace vueloce::types {
namespace {

using Endings = std::initializer_list<string_view>;

template <class Items, class Find>
std::string first_found(const Items& items, Find find) {
  for (const auto& item : items) {
    if (std::string path = find(item); !path.empty()) return path;
  }
  return {};
}

/// Vue lets `a.vue` answer to `a.vue.ts`, which is how TypeScript comes to find components.
std::string with_ending(Search& search, string_view stem, Endings endings) {
  return first_found(endings, [&](string_view ending) {
    std::string path = std::string(stem).append(ending);
    if (path.ends_with(".vue.ts") && !path.ends_with(".d.vue.ts")) path.resize(path.size() - 3);
    return search.is_file(path) ? path : "";
  });
}

string_view without_extension(string_view path) { return path.substr(0, path.size() - extension_of(path).size()); }

/// `a.css` to `a.d.css.ts`.
std::string declarations_beside(Search& search, string_view path) {
  return with_ending(search, std::string(without_extension(path)).append(".d").append(extension_of(path)), {".ts"});
}

/// Vue's own rules for a relative import, which it tries before it asks TypeScript.
std::string resolve_like_vue(Search& search, string_view path) {
  const string_view extension = extension_of(path);
  const string_view stem = is_one_of(extension, ".js", ".jsx", ".mjs", ".cjs") ? without_extension(path) : path;
  const auto or_index = [&](Endings endings) {
    const std::string file = with_ending(search, stem, endings);
    return file.empty() ? with_ending(search, join(stem, "index"), {".ts", ".tsx", ".d.ts"}) : file;
  };
  if (extension == ".mjs") return or_index({"", ".mts", ".d.mts", ".ts", ".tsx", ".d.ts"});
  if (extension == ".cjs") return or_index({"", ".cts", ".d.cts", ".ts", ".tsx", ".d.ts"});
  return or_index({"", ".ts", ".tsx", ".d.ts", ".mts", ".d.mts", ".cts", ".d.cts"});
}

/// What a round of TypeScript's resolution looks for.
enum class Wanted : uint8_t {
  Types,
  JavaScript,          // It has no types, but TypeScript settles for it.
  TypesAndComponents,  // As a bundler would: also where `exports` or `imports` name a .vue file, or leave off an
                       // ending.
};

/// TypeScript's module resolution.
class ModuleFinder {
 public:
  ModuleFinder(Search& search, const Project& project, Resolution resolution, Wanted wanted)
      : search_(search), project_(project), resolution_(resolution), wanted_(wanted) {
    conditions_ = resolution == Resolution::Node16 ? Conditions{"require", "node"} : Conditions{"import"};
    for (const Setting& condition : project.custom_conditions.items) conditions_.push_back(condition.text);
  }

  std::string find(string_view directory, string_view specifier) {
    if (is_relative(specifier)) return in_root_dirs(join(directory, specifier));
    std::string path = through_paths(specifier);
    if (!path.empty() || is_absolute(specifier)) return path.empty() ? file_or_directory(normal_path(specifier)) : path;
    if (!project_.base_url.empty()) path = file_or_directory(join(project_.base_url, specifier));
    if (path.empty() && reads_package_maps()) path = in_own_package(directory, specifier);
    return path.empty() ? in_node_modules(directory, specifier) : path;
  }

 private:
  using Conditions = std::vector<string_view>;

  bool reads_package_maps() const { return resolution_ >= Resolution::Node16; }

  std::string in_root_dirs(const std::string& path) {
    std::string found = file_or_directory(path);
    if (!found.empty() || !project_.root_dirs) return found;
    return first_found(*project_.root_dirs, [&](const std::string& root) {
      if (!path.starts_with(root + '/')) return std::string();
      return first_found(*project_.root_dirs,
                         [&](const std::string& other) { return file_or_directory(other + path.substr(root.size())); });
    });
  }

  std::string through_paths(string_view specifier) {
    const string_view base = project_.base_url.empty() ? project_.paths_directory : project_.base_url;
    return first_found(path_targets(project_.paths, specifier),
                       [&](string_view target) { return file_or_directory(project_.locate(base, target)); });
  }

  /// The file that has the types of `path`, going by its extension: `a.ts` for `a.js`.
  std::string named_file(string_view path) {
    const string_view extension = extension_of(path);
    const string_view stem = without_extension(path);
    if (wanted_ == Wanted::JavaScript) {
      return is_one_of(extension, ".js", ".jsx", ".mjs", ".cjs") ? with_ending(search_, path, {""}) : "";
    }
    if (is_typescript_file(path)) return with_ending(search_, path, {""});
    if (is_one_of(extension, ".js", ".jsx")) return with_ending(search_, stem, {".ts", ".tsx", ".d.ts"});
    if (extension == ".mjs") return with_ending(search_, stem, {".mts", ".d.mts"});
    if (extension == ".cjs") return with_ending(search_, stem, {".cts", ".d.cts"});
    return extension.empty() ? "" : declarations_beside(search_, path);
  }

  std::string file(string_view path) {
    std::string found = named_file(path);
    if (!found.empty()) return found;
    if (wanted_ == Wanted::JavaScript) return with_ending(search_, path, {".js", ".jsx"});
    return with_ending(search_, path, {".ts", ".tsx", ".d.ts"});
  }

  std::string file_or_index(const std::string& path) {
    const std::string found = file(path);
    return found.empty() ? file(join(path, "index")) : found;
  }

  std::string file_or_directory(const std::string& path) {
    std::string found = file(path);
    if (!found.empty() || resolution_ == Resolution::Classic) return found;
    const Setting package = search_.config_file(join(path, "package.json"));
    string_view entry = package["main"].text;
    for (const string_view field : {"types", "typings"}) {
      if (wanted_ != Wanted::JavaScript && !package[field].text.empty()) entry = package[field].text;
    }
    Targets targets = path_targets(versioned_paths(package), entry.empty() ? "index" : normal_path(entry));
    if (!entry.empty()) targets.emplace_back(entry);
    found = first_found(targets, [&](string_view target) { return file_or_index(join(path, target)); });
    return found.empty() ? file(join(path, "index")) : found;
  }

  std::string through_map(string_view root, const Setting& table, string_view specifier) {
    return first_found(conditional_targets(table, specifier, conditions_), [&](string_view target) {
      if (!target.starts_with("./")) return specifier.starts_with('#') ? in_node_modules(root, target) : "";
      const std::string path = join(root, target);
      return wanted_ == Wanted::TypesAndComponents ? file_or_index(path) : named_file(path);
    });
  }

  /// `#name`, or the name of the package that the importer is in.
  std::string in_own_package(string_view directory, string_view specifier) {
    const std::string manifest = search_.nearest_file(directory, "package.json");
    if (manifest.empty()) return {};
    const Setting package = search_.config_file(manifest);
    if (specifier.starts_with('#')) return through_map(directory_of(manifest), package["imports"], specifier);
    const PackageSpecifier wanted(specifier);
    if (package["name"].text != wanted.name) return {};
    return through_map(directory_of(manifest), package["exports"], wanted.subpath);
  }

  std::string in_package(const std::string& root, const std::string& subpath) {
    const Setting package = search_.config_file(join(root, "package.json"));
    const Setting exports = package["exports"];
    if (reads_package_maps() && exports && exports.kind != Setting::Kind::Other) {
      return through_map(root, exports, subpath);
    }
    Targets targets = subpath == "." ? Targets() : path_targets(versioned_paths(package), subpath.substr(2));
    targets.push_back(subpath);
    return first_found(targets, [&](string_view target) { return file_or_directory(join(root, target)); });
  }

  std::string in_node_modules(string_view directory, string_view specifier) {
    if (resolution_ == Resolution::Classic) {
      return search_upwards(directory, [&](string_view above) { return file(join(above, specifier)); });
    }
    const PackageSpecifier package(specifier);
    // The types of `@a/b` are in `@types/a__b`.
    std::string types_name(package.name.substr(package.name.starts_with('@')));
    if (const size_t slash = types_name.find('/'); slash != string_view::npos) types_name.replace(slash, 1, "__");
    return search_upwards(directory, [&](string_view above) {
      if (base_name(above) == "node_modules") return std::string();
      const std::string modules = search_.node_modules_in(above);
      if (modules.empty()) return std::string();
      const std::string found = in_package(join(modules, package.name), package.subpath);
      return found.empty() ? in_package(join(modules, "@types/" + types_name), package.subpath) : found;
    });
  }

  Search& search_;
  const Project& project_;
  Resolution resolution_;
  Wanted wanted_;
  Conditions conditions_;
};

/// Where TypeScript with the file's own project finds no types, a bundler may, or another of the projects around it.
Finding resolve_like_typescript(Search& search, string_view importer, string_view specifier) {
  const std::vector<const Project*> projects = projects_around(search, importer);
  const auto find = [&](const Project& project, Resolution resolution, Wanted wanted) {
    return ModuleFinder(search, project, resolution, wanted).find(directory_of(importer), specifier);
  };
  const auto finding = [&](const std::string& path, bool beyond_vue) {
    return path.empty() ? Finding{} : Finding{{&Files::at(search.real_path(path))}, beyond_vue};
  };
  const Project& own = *projects.front();
  if (const auto path = find(own, own.resolution(), Wanted::Types); !path.empty()) return finding(path, false);
  const std::string path = first_found(projects, [&](const Project* project) {
    return find(*project, Resolution::Bundler, Wanted::TypesAndComponents);
  });
  return path.empty() ? finding(find(own, own.resolution(), Wanted::JavaScript), false) : finding(path, true);
}

/// All files of one directory and one project find the same. The inner search chooses the project again, because it
/// needs witnesses of its own.
Finding resolve_in_project(Search& search, string_view importer, string_view specifier) {
  const string_view project = projects_around(search, importer).front()->path;
  return search.remember(search.key(Question::ImportInProject, directory_of(importer), project, specifier),
                         [&](Search& inner) { return resolve_like_typescript(inner, importer, specifier); });
}

Finding find_import(Search& search, string_view importer, string_view specifier) {
  if (contains(specifier, '\0')) return {};
  const std::string nearby =
      specifier.starts_with('.') ? resolve_like_vue(search, join(directory_of(importer), specifier)) : "";
  Finding finding = nearby.empty() ? resolve_in_project(search, importer, specifier) : Finding{{&Files::at(nearby)}};
  if (finding.files.empty() || is_typescript_file(path_of(*finding.files[0]))) return finding;
  const std::string declarations = declarations_beside(search, path_of(*finding.files[0]));
  if (!declarations.empty()) finding.files.push_back(&Files::at(declarations));
  return finding;
}

}  // namespace

const Finding& resolve_import(Files& files, string_view importer, string_view specifier) {
  return files.remember(files.key(Question::Import, importer, specifier), [&](Search& search) {
    Finding finding = find_import(search, importer, specifier);
    // A package is installed whole, and replaced whole. Watching the way from one to another, through every directory
    // above them, would double the system calls for a component.
    if (!finding.files.empty() && contains(importer, "/node_modules/")) {
      std::vector<File*> ends = finding.files;
      ends.push_back(&Files::at(importer));
      search.watch_only(ends);
    }
    return finding;
  });
}

std::string resolve_type_package(Search& search, string_view directory, string_view name) {
  const Project defaults;
  const std::string path = ModuleFinder(search, defaults, Resolution::Bundler, Wanted::Types).find(directory, name);
  return path.empty() ? path : search.real_path(path);
}

}  // namespace vueloce::types
