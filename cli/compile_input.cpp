#include "compile_input.h"

#include "terminal.h"
#include "threads.h"

namespace vueloce::cli {

Diagnostic file_problem(const Input& input, std::string message, Diagnostic::Severity severity) {
  return {severity, kFileProblem, std::move(message), input.path, {1, 1}, {1, 1}};
}

std::string FileLinker::resolve(std::string_view src) {
  const fs::path beside = (fs::path(input.path).parent_path() / src).lexically_normal();
  std::error_code ignored;
  if (src.starts_with('.') || fs::exists(beside, ignored)) return beside == "-" ? "./-" : beside.generic_string();
  return find_in_node_modules(input.absolute.parent_path(), src).value_or(beside).generic_string();
}

CompileResult compile_input(FileLinker& linker, CompileOptions options, const Compiler& compiler) {
  const Input& input = linker.input;
  const Linker::Outcome source = read_source(input.is_stdin ? "-" : input.path);
  if (!source.text) return {.diagnostics = {file_problem(input, source.message)}};

  options.filename = input.absolute.generic_string();
  // The name and the text are the same wherever the checkout lies, and so then is the output.
  options.display_name = input.name;
  options.id_covers_source = true;
  options.custom_element = input.name.ends_with(".ce.vue");
  options.linker = &linker;
  static const Moment start_of_command = now();
  options.fresh_since = start_of_command;
  CompileResult result = compiler(*source.text, options);
  for (Diagnostic& diagnostic : result.diagnostics) {
    if (diagnostic.file == input.name) diagnostic.file = input.path;
  }
  return result;
}

std::vector<CompileResult> compile_each(const std::vector<Input>& inputs, unsigned threads,
                                        const std::function<CompileResult(const Input&)>& job) {
  std::vector<CompileResult> results(inputs.size());
  Progress progress(inputs.size());
  const auto run_job = [&](size_t index) {
    results[index] = job(inputs[index]);
    progress.advance();
  };
  run_in_parallel(inputs.size(), run_job, threads);
  return results;
}

}  // namespace vueloce::cli
