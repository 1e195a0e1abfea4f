#pragma once

#include <functional>
#include <string>
#include <vector>

#include "inputs.h"

namespace vueloce::cli {

/// The code of a diagnostic about a whole file, which cannot be read or written, or whose output is not as expected.
constexpr uint16_t kFileProblem = 1690;

Diagnostic file_problem(const Input& input, std::string message, Diagnostic::Severity = Diagnostic::Severity::Error);

/// Finds `src` files beside the component and in node_modules, and adds ".js" to the imports of other components.
/// It takes every style that is not CSS for an empty one.
class FileLinker : public Linker {
 public:
  explicit FileLinker(const Input& input) : input(input) {}

  std::string resolve(std::string_view src) override;
  Outcome read(const std::string& path) override { return read_source(path); }
  Outcome preprocess(std::string_view, std::string_view, std::string_view) override { return {""}; }
  std::string component_specifier(std::string_view specifier) override { return std::string(specifier) + ".js"; }

  const Input& input;
};

using Compiler = std::function<CompileResult(std::string_view source, const CompileOptions&)>;

/// Reads the linker's input, and compiles it with `options` and what follows from its name.
CompileResult compile_input(FileLinker& linker, CompileOptions options, const Compiler& compiler = compile);

/// Calls `job` for each input, on `threads` threads, and shows the progress.
std::vector<CompileResult> compile_each(const std::vector<Input>& inputs, unsigned threads,
                                        const std::function<CompileResult(const Input&)>& job);

}  // namespace vueloce::cli
