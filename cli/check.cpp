#include "commands.h"
#include "compile_input.h"
#include "report.h"

namespace vueloce::cli {

ExitStatus check(const Arguments& arguments) {
  const auto inputs = find_inputs(arguments);
  if (!inputs) return ExitStatus::Misuse;

  CompileOptions options = arguments.options;
  options.production = false;  // Vue looks for more mistakes in development.
  options.keep_types = true;
  const std::vector<CompileResult> results = compile_each(*inputs, arguments.threads, [&](const Input& input) {
    FileLinker linker(input);
    CompileResult result = compile_input(linker, options);
    return CompileResult{.ok = result.ok, .diagnostics = std::move(result.diagnostics)};
  });
  const ExitStatus status = report(results, arguments.format);
  print_summary("Checked", results.size(), results);
  return status;
}

}  // namespace vueloce::cli
