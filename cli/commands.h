#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "vueloce/compile.h"

namespace vueloce::cli {

enum class ExitStatus : uint8_t { Success, Errors, Misuse };

enum class Format : uint8_t { Text, Json, GitHub };

struct Arguments {
  std::vector<std::string> paths;
  std::string stdin_name = "stdin.vue";
  std::string output;  // Empty for standard output.
  unsigned threads = 0;
  Format format = Format::Text;
  std::string stage;
  CompileOptions options;  // What all components share.
};

ExitStatus build(const Arguments& arguments);
ExitStatus check(const Arguments& arguments);
ExitStatus inspect(const Arguments& arguments);

}  // namespace vueloce::cli
