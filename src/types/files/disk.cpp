#ifdef _WIN32
#include <filesystem>
#else
#include <dirent.h>
#include <sys/stat.h>
#endif

#include <atomic>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <memory>

#include "base/nesting.h"
#include "base/text.h"
#include "vueloce/file_system.h"

namespace vueloce {
namespace {

using namespace std::chrono_literals;
using Kind = FileStatus::Kind;
using std::chrono::nanoseconds;

/// File times move in ticks, and a second write within one tick leaves them as they are. So a file has no version until
/// its tick has surely passed. A time in whole seconds betrays a file system whose ticks may be two seconds long.
uint64_t version_of(nanoseconds changed, nanoseconds now, std::initializer_list<uint64_t> traits) {
  if (std::chrono::abs(now - changed) < (changed % 1s == 0s ? 2100ms : 30ms)) return 0;
  auto version = static_cast<uint64_t>(changed.count());
  for (const uint64_t trait : traits) version = (version ^ (version >> 32)) * 0x9E3779B97F4A7C15 + trait;
  return version ? version : 1;
}

/// A link to nowhere has a version, because its directory does not change when its target appears.
constexpr FileStatus kBrokenLink{Kind::Missing, 1};

#ifdef _WIN32

namespace fs = std::filesystem;

fs::path native(const std::string& path) { return std::u8string(path.begin(), path.end()); }

std::string portable(const fs::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

FileStatus status_of(const std::string& path) {
  std::error_code error;
  const fs::directory_entry entry(native(path), error);
  if (!entry.exists(error)) return entry.is_symlink(error) ? kBrokenLink : FileStatus{};
  const bool is_directory = entry.is_directory(error);
  const auto changed = entry.last_write_time(error);
  // This clock counts from 1601, which is too long ago for nanoseconds.
  const auto since_2001 = [](fs::file_time_type time) { return time.time_since_epoch() - std::chrono::years(400); };
  return {is_directory ? Kind::Directory : Kind::File,
          version_of(since_2001(changed), since_2001(fs::file_time_type::clock::now()),
                     {is_directory ? 0 : entry.file_size(error)})};
}

std::FILE* open_file(const std::string& path) { return _wfopen(native(path).c_str(), L"rb"); }

std::string without_links(const std::string& path) {
  std::error_code error;
  const fs::path real = fs::canonical(native(path), error);
  return error ? path : portable(real);
}

std::vector<std::string> names_in(const std::string& directory) {
  std::vector<std::string> names;
  std::error_code error;
  for (fs::directory_iterator entry(native(directory), error), end; !error && entry != end; entry.increment(error)) {
    names.push_back(portable(entry->path().filename()));
  }
  return names;
}

#else

// `std::filesystem` would take three system calls for one status, and WASI's library lacks it.
FileStatus status_of(const std::string& path) {
  struct stat found;
  if (stat(path.c_str(), &found) != 0) return lstat(path.c_str(), &found) == 0 ? kBrokenLink : FileStatus{};
  if (!S_ISREG(found.st_mode) && !S_ISDIR(found.st_mode)) return {};
#ifdef __APPLE__
  const timespec changed = found.st_ctimespec;
#else
  const timespec changed = found.st_ctim;
#endif
  return {S_ISDIR(found.st_mode) ? Kind::Directory : Kind::File,
          version_of(std::chrono::seconds(changed.tv_sec) + nanoseconds(changed.tv_nsec),
                     std::chrono::system_clock::now().time_since_epoch(),
                     {found.st_ino, static_cast<uint64_t>(found.st_size), static_cast<uint64_t>(found.st_mtime)})};
}

std::FILE* open_file(const std::string& path) { return std::fopen(path.c_str(), "rb"); }

std::string without_links(const std::string& path) {
#ifdef __wasi__
  return path;  // It has no `realpath`.
#else
  const std::unique_ptr<char, void (*)(void*)> real(realpath(path.c_str(), nullptr), std::free);
  return real ? real.get() : path;
#endif
}

std::vector<std::string> names_in(const std::string& directory) {
  std::vector<std::string> names;
  const std::unique_ptr<DIR, int (*)(DIR*)> entries(opendir(directory.c_str()), closedir);
  while (const dirent* entry = entries ? readdir(entries.get()) : nullptr) {
    if (!is_one_of(entry->d_name, ".", "..")) names.emplace_back(entry->d_name);
  }
  return names;
}

#endif

class Disk final : public FileSystem {
 public:
  FileStatus status(const std::string& path) override { return status_of(path); }

  std::optional<std::string> read(const std::string& path) override {
    std::FILE* file = open_file(path);
    if (!file) return std::nullopt;
    std::string text;
    size_t size = 0;
    while (size == text.size() && size <= kMaxSourceBytes) {
      text.resize(size * 2 + 4096);
      size += std::fread(text.data() + size, 1, text.size() - size, file);
    }
    const bool failed = std::ferror(file) || size > kMaxSourceBytes;
    std::fclose(file);
    if (failed) return std::nullopt;
    text.resize(size);
    return text;
  }

  std::string real_path(const std::string& path) override { return without_links(path); }
  std::vector<std::string> list(const std::string& directory) override { return names_in(directory); }
};

std::atomic<uint64_t> last_id;

}  // namespace

FileSystem::FileSystem() : id_(++last_id) {}

FileSystem& disk() {
  static Disk instance;
  return instance;
}

}  // namespace vueloce
