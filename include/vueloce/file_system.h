#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace vueloce {

struct FileStatus {
  enum class Kind : uint8_t { Missing, File, Directory };

  Kind kind = Kind::Missing;
  /// A number that changes whenever a file's text, or a directory's list of names, does. Zero stands for "not known":
  /// the file is then read again for each component, and parsed again only if its text differs.
  uint64_t version = 0;

  bool operator==(const FileStatus&) const = default;
};

/// The only way in which the compiler reads files, which it does for imported types. Paths are UTF-8, with forward
/// slashes. It is called on the thread that compiles, with no lock held, so it may call the compiler again.
class FileSystem {
 public:
  FileSystem();
  virtual ~FileSystem() = default;
  FileSystem(const FileSystem&) = delete;
  FileSystem& operator=(const FileSystem&) = delete;

  /// Follows symbolic links. A file system that knows only of files may call a directory missing.
  virtual FileStatus status(const std::string& path) = 0;
  virtual std::optional<std::string> read(const std::string& path) = 0;
  /// `path` with its symbolic links resolved.
  virtual std::string real_path(const std::string& path) { return path; }
  /// The names in a directory. Without them, global types are found only in files that tsconfig.json names in full.
  virtual std::vector<std::string> list(const std::string& /*directory*/) { return {}; }

  /// Tells this file system from every other, so that what is cached about one is not taken for another's.
  uint64_t id() const { return id_; }

 private:
  uint64_t id_;
};

/// The real file system. Any thread may use it.
FileSystem& disk();

/// A point in the order of this process's looks at files.
enum class Moment : uint64_t { Unset };

Moment now();

}  // namespace vueloce
