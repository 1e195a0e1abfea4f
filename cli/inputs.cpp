#include "inputs.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "terminal.h"
#include "threads.h"

namespace vueloce::cli {
namespace {

/// A folder or a component.
struct Entry {
  fs::path path;
  bool is_folder;
  std::vector<Entry> children;  // In alphabetical order.
  std::error_code error;
};

/// Links to folders are not followed, since they may form a ring.
void list_folder(Entry& folder) {
  for (fs::directory_iterator at(folder.path, folder.error), end; !folder.error && at != end;
       at.increment(folder.error)) {
    const fs::path& path = at->path();
    std::error_code ignored;
    if (!at->is_symlink(ignored) && at->is_directory(ignored)) {
      const fs::path name = path.filename();
      if (name != "node_modules" && name != ".git") folder.children.push_back({path, true});
    } else if (path.string().ends_with(".vue") && (at->is_regular_file(ignored) || !at->exists(ignored))) {
      // A link that leads nowhere is reported when it is read.
      folder.children.push_back({path, false});
    }
  }
  std::ranges::sort(folder.children, {}, [](const Entry& entry) -> auto& { return entry.path.native(); });
}

/// The folders of each depth are listed side by side.
Entry list_tree(const fs::path& path, unsigned threads) {
  Entry root{path, true};
  for (std::vector<Entry*> level{&root}; !level.empty();) {
    run_in_parallel(level.size(), [&](size_t index) { list_folder(*level[index]); }, threads);
    for (Entry* folder : std::exchange(level, {})) {
      for (Entry& child : folder->children) {
        if (child.is_folder) level.push_back(&child);
      }
    }
  }
  return root;
}

class InputFinder {
 public:
  explicit InputFinder(unsigned threads) : threads_(threads) {}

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
    if (fs::is_directory(status)) return add_folder(list_tree(path, threads_), absolute(path), {});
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

  bool add_folder(const Entry& folder, const fs::path& absolute, const fs::path& name) {
    if (folder.error) return cannot_read(folder.path, folder.error);
    for (const Entry& child : folder.children) {
      if (child.is_folder && child.children.empty() && !child.error) continue;
      const fs::path file = child.path.filename();
      if (!child.is_folder) {
        add(child.path, absolute / file, name / file);
      } else if (!add_folder(child, absolute / file, name / file)) {
        return false;
      }
    }
    return true;
  }

  unsigned threads_;
  fs::path working_folder_ = fs::current_path();
  std::unordered_set<std::string> seen_;
};

}  // namespace

std::optional<std::vector<Input>> find_inputs(const Arguments& arguments) {
  InputFinder finder(arguments.threads);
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
