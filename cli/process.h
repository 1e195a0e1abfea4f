#pragma once

#include <system_error>
#include <vector>

#include "files.h"

namespace vueloce::cli {

struct ProcessResult {
  std::error_code start_error;
  bool succeeded = false;
  std::string output;
  std::string errors;
};

/// Runs a program in `folder`, with no shell, and waits for it.
ProcessResult run_process(std::vector<std::string> command, const fs::path& folder, std::string_view input);

}  // namespace vueloce::cli
