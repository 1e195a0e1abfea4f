#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "vueloce/linker.h"

namespace vueloce::cli {

namespace fs = std::filesystem;

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

/// Reads to the end. It gives nothing on an error, whose cause is then in `errno`.
std::optional<std::string> read_rest(std::FILE* file);

/// The text of a UTF-8 file, without a byte-order mark. The path `-` is standard input.
Linker::Outcome read_source(const std::string& path);

struct NewFile {
  fs::path path;
  std::string text;
};

/// Writes files of one folder, which is made if need be. No file is replaced until all have been written in full, and
/// nobody ever sees a part of one. Returns what went wrong, if anything did.
std::optional<std::string> replace_files(std::span<const NewFile> files);

/// Looks for `relative` in the node_modules of `folder` and of each folder above it.
std::optional<fs::path> find_in_node_modules(const fs::path& folder, const fs::path& relative);

}  // namespace vueloce::cli
