// Stands in for src/types/files/disk.cpp: the files are those that JavaScript can reach.
#include "javascript.h"
#include "types/files/version.h"

namespace vueloce {
namespace {

using javascript::Entry;

std::chrono::nanoseconds time_of(double milliseconds) {
  // In two parts, because a double cannot hold today's time in nanoseconds, and whole seconds must stay whole.
  const auto whole = static_cast<int64_t>(milliseconds);
  const auto rest = static_cast<int64_t>((milliseconds - static_cast<double>(whole)) * 1e6);
  return std::chrono::milliseconds(whole) + std::chrono::nanoseconds(rest);
}

std::optional<std::string> take(javascript::Offer offer) {
  Arena arena;
  return std::optional<std::string>(javascript::take(arena, offer));
}

class Disk final : public FileSystem {
 public:
  FileStatus status(const std::string& path) override {
    javascript::Stat found{};
    const Entry entry = javascript::stat(path.data(), path.size(), &found);
    if (entry == Entry::Missing) return {};
    if (entry == Entry::BrokenLink) return types::kBrokenLink;
    return {entry == Entry::Directory ? FileStatus::Kind::Directory : FileStatus::Kind::File,
            types::version_of(time_of(found.changed), time_of(found.now),
                              {static_cast<uint64_t>(found.inode), static_cast<uint64_t>(found.size),
                               static_cast<uint64_t>(found.modified)})};
  }

  std::optional<std::string> read(const std::string& path) override {
    return take(javascript::read(path.data(), path.size()));
  }

  std::string real_path(const std::string& path) override {
    return take(javascript::real_path(path.data(), path.size())).value_or(path);
  }

  std::vector<std::string> list(const std::string& directory) override {
    const std::string text = take(javascript::list(directory.data(), directory.size())).value_or("");
    std::vector<std::string> names;
    for (size_t begin = 0; begin < text.size(); begin += names.back().size() + 1) {
      names.push_back(text.substr(begin, text.find('/', begin) - begin));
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
