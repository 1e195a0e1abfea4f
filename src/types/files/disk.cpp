#include <sys/stat.h>

#include <chrono>
#include <cstdio>
#include <filesystem>

#include "base/nesting.h"
#include "types/files/version.h"

namespace vueloce {
namespace {

namespace fs = std::filesystem;
using std::chrono::nanoseconds;
using types::kBrokenLink;
using types::version_of;

fs::path native(const std::string& path) { return std::u8string(path.begin(), path.end()); }

std::string portable(const fs::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

#ifdef _WIN32

FileStatus status_of(const std::string& path) {
  std::error_code error;
  const fs::directory_entry entry(native(path), error);
  if (!entry.exists(error)) return entry.is_symlink(error) ? kBrokenLink : FileStatus{};
  const bool is_directory = entry.is_directory(error);
  const auto changed = entry.last_write_time(error);
  // This clock counts from 1601, which is too long ago for nanoseconds.
  const auto since_2001 = [](fs::file_time_type time) { return time.time_since_epoch() - std::chrono::years(400); };
  return {is_directory ? FileStatus::Kind::Directory : FileStatus::Kind::File,
          version_of(since_2001(changed), since_2001(fs::file_time_type::clock::now()),
                     {is_directory ? 0 : entry.file_size(error)})};
}

std::FILE* open_file(const std::string& path) { return _wfopen(native(path).c_str(), L"rb"); }

#else

// The standard library has no way to get all of this from one system call.
FileStatus status_of(const std::string& path) {
  struct stat found;
  if (lstat(path.c_str(), &found) != 0) return {};
  if (S_ISLNK(found.st_mode) && stat(path.c_str(), &found) != 0) return kBrokenLink;
  if (!S_ISREG(found.st_mode) && !S_ISDIR(found.st_mode)) return {};
#ifdef __APPLE__
  const timespec changed = found.st_ctimespec;
#else
  const timespec changed = found.st_ctim;
#endif
  return {S_ISDIR(found.st_mode) ? FileStatus::Kind::Directory : FileStatus::Kind::File,
          version_of(std::chrono::seconds(changed.tv_sec) + nanoseconds(changed.tv_nsec),
                     std::chrono::system_clock::now().time_since_epoch(),
                     {found.st_ino, static_cast<uint64_t>(found.st_size), static_cast<uint64_t>(found.st_mtime)})};
}

std::FILE* open_file(const std::string& path) { return std::fopen(path.c_str(), "rb"); }

#endif

/// The text is kept for as long as the process lives, so it gets no more room than it needs.
std::optional<std::string> read_whole(std::FILE* file) {
  const auto size = static_cast<size_t>(std::fseek(file, 0, SEEK_END) == 0 ? std::ftell(file) : -1);
  if (size > kMaxSourceBytes || std::fseek(file, 0, SEEK_SET) != 0) return std::nullopt;
  std::string text(size, '\0');
  text.resize(std::fread(text.data(), 1, size, file));
  return std::ferror(file) ? std::nullopt : std::optional(std::move(text));
}

class Disk final : public FileSystem {
 public:
  FileStatus status(const std::string& path) override { return status_of(path); }

  std::optional<std::string> read(const std::string& path) override {
    std::FILE* file = open_file(path);
    if (!file) return std::nullopt;
    std::setvbuf(file, nullptr, _IONBF, 0);
    std::optional<std::string> text = read_whole(file);
    std::fclose(file);
    return text;
  }

  std::string real_path(const std::string& path) override {
    std::error_code error;
    const fs::path real = fs::canonical(native(path), error);
    return error ? path : portable(real);
  }

  std::vector<std::string> list(const std::string& directory) override {
    std::vector<std::string> names;
    std::error_code error;
    for (fs::directory_iterator entry(native(directory), error), end; !error && entry != end; entry.increment(error)) {
      names.push_back(portable(entry->path().filename()));
    }
    return names;
  }
};

}  // namespace

FileSystem& disk() {
  static Disk instance;
  return instance;
}

}  // namespace vueloce
