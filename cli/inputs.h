#pragma once

#include <optional>
#include <string>
#include <vector>

#include "commands.h"
#include "files.h"

namespace vueloce::cli {

struct Input {
  std::string path;   // As the user would write it.
  fs::path absolute;  // Without `.` or `..`.
  std::string name;   // The path below the folder that was given.
  bool is_stdin = false;
};

/// The components that the arguments name, each once, in an order that does not depend on the file system. It gives
/// nothing, having said why, if a path is wrong or there are none.
std::optional<std::vector<Input>> find_inputs(const Arguments& arguments);

}  // namespace vueloce::cli
