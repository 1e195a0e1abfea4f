#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/buffer.h"
#include "types/files/paths.h"
#include "types/files/project.h"
#include "types/module.h"
#include "types/options.h"
#include "vueloce/file_system.h"

// The process-wide cache of parsed files, and of searches among files. Nothing is taken from it unchecked.
namespace vueloce::types {

/// What the cache knows about one path. It lives as long as the process.
struct File;

string_view path_of(const File& file);

/// A file or a directory as a search saw it. While all of a search's witnesses are unchanged, so is its finding.
struct Witness {
  File* file;
  FileStatus status;
};

struct Finding {
  std::vector<File*> files;
  bool beyond_vue = false;  // The official compiler would have found nothing.
  bool verbatim_module_syntax = false;
  std::vector<Project> projects;
};

/// What a search is for.
enum class Question : char { Import, ImportInProject, Projects, GlobalFiles, GlobalFilesOfProject, VerbatimSyntax };

struct Memory;
class Search;
using RunSearch = std::function<Finding(Search&)>;

/// One component's view of the cache. What it returns stays valid and unchanged for as long as it lives.
class Files {
 public:
  Files(Arena& arena, const Options& options);

  /// `path` must be normal.
  static File& at(string_view path);

  const Module& module(File& file);

  /// Names a search by all that its finding depends on, besides the files.
  template <class... Parts>
  string_view key(Question question, const Parts&... parts) const {
    Buffer out(arena_, (string_view(parts).size() + ... + 1) + sizeof...(parts));
    out.append(static_cast<char>(question));
    (out.append(string_view(parts), '\0'), ...);
    return out.view();
  }

  /// The finding of the search that `key` stands for, which is only run if it could now find something else.
  const Finding& remember(string_view key, const RunSearch& run);

 private:
  friend class Search;
  friend struct File;
  struct Parsed;

  const Memory& recall_or_search(string_view key, const RunSearch& run);
  FileStatus status(File& file);
  std::optional<FileStatus> recent_status(File& file) const;
  FileStatus look_at(File& file);
  const Parsed& parsed(File& file);
  std::shared_ptr<const Parsed> read(File& file, FileStatus status);

  Arena& arena_;
  const Options& options_;
  FileSystem& system_;
  Moment fresh_since_;
  NameMap<const Parsed*> parsed_;
  NameMap<const Memory*> memories_;
  std::vector<std::shared_ptr<const void>> in_use_;
};

/// Looks at files for `Files::remember`, and notes the witnesses. Paths must be normal.
class Search {
 public:
  explicit Search(Files& files) : files_(files) {}

  bool is_file(string_view path) { return kind_of(path) == FileStatus::Kind::File; }
  /// The path of the file of this name in `directory`, or else in the nearest one above it. Empty if there is none.
  std::string nearest_file(string_view directory, string_view name);
  /// The path of the directory's `node_modules`. Empty if it is known to have none.
  std::string node_modules_in(string_view directory);
  /// Absent if there is no such file.
  Setting config_file(const std::string& path);
  const Module& module(const std::string& path);
  /// In alphabetical order.
  std::vector<std::string> list(const std::string& directory);
  std::string real_path(const std::string& path);

  /// For a part of this search that others share.
  const Finding& remember(string_view key, const RunSearch& run);
  template <class... Parts>
  string_view key(Question question, const Parts&... parts) const {
    return files_.key(question, parts...);
  }

  /// Lets the finding stand for as long as these files are unchanged, whatever else has been looked at.
  void watch_only(std::span<File* const> files);

 private:
  friend class Files;

  FileStatus::Kind kind_of(string_view path) { return kind_in(directory_of(path), base_name(path)); }
  /// Most names that are tried are known to be missing, and for those no path is made.
  FileStatus::Kind kind_in(string_view parent, string_view name);
  void watch(File& file, FileStatus status);
  const Files::Parsed& parsed(const std::string& path);

  Files& files_;
  std::vector<Witness> witnesses_;
  std::vector<std::shared_ptr<const void>> read_;  // What the finding may borrow from.
};

}  // namespace vueloce::types
