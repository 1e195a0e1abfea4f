#include "inputs.h"

#include <algorithm>
#include <unordered_set>

#include "terminal.h"

namespace vueloce::cli {
namespace {

class InputFinder {
 public:
  std::vector<Input> inputs;

  bool add_stdin(const fs::path& name) {
    if (name.extension() != ".vue") return refuse("--stdin-name must end in .vue.");
    add(name, absolute(name), name.filename(), true);
    return true;
  }

  bool add_path(const fs::path& path) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (error) return cannot_read(path, error);
    if (fs::is_directory(status)) return add_folder(path, absolute(path), {});
    if (path.extension() != ".vue" || !fs::is_regular_file(status)) {
      return refuse(path.generic_string() + " is neither a .vue file nor a folder.");
    }
    add(path, absolute(path), path.filename());
    return true;
  }

 private:
  static bool refuse(const std::string& message) {
    print_failure(message);
    return false;
  }

  static bool cannot_read(const fs::path& path, std::error_code error) {
    return refuse(path.generic_string() + " cannot be read: " + error.message() + '.');
  }

  fs::path absolute(const fs::path& path) const { return (working_folder_ / path).lexically_normal(); }

  void add(const fs::path& path, fs::path absolute, const fs::path& name, bool is_stdin = false) {
    if (!seen_.insert(is_stdin ? "-" : absolute.string()).second) return;
    const std::string text = path.generic_string();
    inputs.push_back(
        {text.substr(text.starts_with("./") ? 2 : 0), std::move(absolute), name.generic_string(), is_stdin});
  }

  /// Links to folders are not followed, since they may form a ring.
  bool add_folder(const fs::path& folder, const fs::path& absolute, const fs::path& name) {
    std::vector<std::pair<std::string, bool>> children;  // Each a name, and whether it is a folder's.
    std::error_code error;
    for (fs::directory_iterator at(folder, error), end; !error && at != end; at.increment(error)) {
      std::string child = at->path().filename().string();
      std::error_code ignored;
      if (!at->is_symlink(ignored) && at->is_directory(ignored)) {
        if (child != "node_modules" && child != ".git") children.emplace_back(std::move(child), true);
      } else if (child.ends_with(".vue") && (at->is_regular_file(ignored) || !at->exists(ignored))) {
        // A link that leads nowhere is reported when it is read.
        children.emplace_back(std::move(child), false);
      }
    }
    if (error) return cannot_read(folder, error);

    std::sort(children.begin(), children.end());
    for (const auto& [child, is_folder] : children) {
      if (!is_folder) {
        add(folder / child, absolute / child, name / child);
      } else if (!add_folder(folder / child, absolute / child, name / child)) {
        return false;
      }
    }
    return true;
  }

  fs::path working_folder_ = fs::current_path();
  std::unordered_set<std::string> seen_;
};

}  // namespace

std::optional<std::vector<Input>> find_inputs(const Arguments& arguments) {
  InputFinder finder;
  bool is_complete = true;
  for (const std::string& path : arguments.paths) {
    is_complete &= path == "-" ? finder.add_stdin(arguments.stdin_name) : finder.add_path(path);
  }
  if (!is_complete) return std::nullopt;
  if (!finder.inputs.empty()) return std::move(finder.inputs);
  print_failure("There are no .vue files in " + (arguments.paths.size() == 1 ? arguments.paths[0] : "these folders") +
                '.');
  return std::nullopt;
}

}  // namespace vueloce::cli
