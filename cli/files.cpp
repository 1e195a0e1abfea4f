#include "files.h"

#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <random>
#include <vector>

#include "base/scan.h"

namespace vueloce::cli {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

std::error_code last_error() { return {errno, std::generic_category()}; }

/// A name that no other thread or process is using.
fs::path temporary_beside(const fs::path& path) {
  static const unsigned process = std::random_device()();
  static std::atomic<unsigned> count = 0;
  return path.parent_path() / fmt::format(".vueloce-{:x}-{}.tmp", process, count++);
}

std::error_code write_new(const fs::path& path, std::string_view text) {
  File file(std::fopen(path.string().c_str(), "wbx"));
  if (!file && errno == ENOENT) {
    std::error_code error;
    fs::create_directories(path.parent_path(), error);
    if (error) return error;
    file.reset(std::fopen(path.string().c_str(), "wbx"));
  }
  if (!file) return last_error();
  std::setvbuf(file.get(), nullptr, _IONBF, 0);
  const bool is_written = std::fwrite(text.data(), 1, text.size(), file.get()) == text.size();
  return is_written && std::fclose(file.release()) == 0 ? std::error_code() : last_error();
}

}  // namespace

std::optional<std::string> read_rest(std::FILE* file) {
  std::string text;
  char chunk[1 << 16];
  while (!std::feof(file)) {
    text.append(chunk, std::fread(chunk, 1, sizeof chunk, file));
    if (std::ferror(file)) return std::nullopt;
  }
  return text;
}

Linker::Outcome read_source(const std::string& path) {
  const bool is_stdin = path == "-";
  const std::string_view name = is_stdin ? std::string_view("Standard input") : path;
  const File file(is_stdin ? nullptr : std::fopen(path.c_str(), "rb"));
  if (file) std::setvbuf(file.get(), nullptr, _IONBF, 0);
  std::optional<std::string> text = is_stdin || file ? read_rest(is_stdin ? stdin : file.get()) : std::nullopt;
  if (!text) return {.message = fmt::format("{} cannot be read: {}.", name, last_error().message())};

  if (text->starts_with(kByteOrderMark)) text->erase(0, kByteOrderMark.size());
  const char* const begin = text->data();
  const char* const end = begin + text->size();
  // UTF-16 without a byte-order mark can pass for UTF-8, but has a zero in one of its first two bytes.
  const bool is_utf16 = text->substr(0, 2).find('\0') != std::string::npos;
  const char* const bad = is_utf16 ? begin : utf8::find_invalid(find_beyond_ascii(begin, end), end);
  if (bad == end) return {std::move(text)};
  const auto line = 1 + std::count(begin, bad, '\n');
  return {.message = fmt::format("{} is not UTF-8 (see line {}). Save it as UTF-8.", name, line)};
}

std::optional<std::string> replace_files(std::span<const NewFile> files) {
  std::vector<fs::path> temporaries;
  const auto give_up = [&](const NewFile& file, std::error_code error) {
    std::error_code ignored;
    for (const fs::path& temporary : temporaries) fs::remove(temporary, ignored);
    return fmt::format("{} cannot be written: {}.", file.path.generic_string(), error.message());
  };
  for (const NewFile& file : files) {
    temporaries.push_back(temporary_beside(file.path));
    if (const std::error_code error = write_new(temporaries.back(), file.text)) return give_up(file, error);
  }
  for (size_t i = 0; i < files.size(); ++i) {
    std::error_code error;
    fs::rename(temporaries[i], files[i].path, error);
    if (error) return give_up(files[i], error);
  }
  return std::nullopt;
}

std::optional<fs::path> find_in_node_modules(const fs::path& folder, const fs::path& relative) {
  std::error_code ignored;
  for (fs::path at = folder;; at = at.parent_path()) {
    if (fs::path found = at / "node_modules" / relative; fs::exists(found, ignored)) return found;
    if (!at.has_relative_path()) return std::nullopt;
  }
}

}  // namespace vueloce::cli
