#include <algorithm>

#include "commands.h"
#include "compile_input.h"
#include "outputs.h"
#include "preprocess.h"
#include "report.h"
#include "terminal.h"

namespace vueloce::cli {
namespace {

class BuildLinker final : public FileLinker {
 public:
  BuildLinker(const Input& input, const Outputs& outputs) : FileLinker(input), outputs_(outputs) {}

  Outcome preprocess(std::string_view lang, std::string_view style, std::string_view path) override {
    return preprocess_style(lang, style, fs::absolute(path).parent_path());
  }

  std::string component_specifier(std::string_view specifier) override {
    return outputs_.specifier_for(input, specifier);
  }

 private:
  const Outputs& outputs_;
};

std::optional<std::string> find_misuse(const Arguments& arguments) {
  if (arguments.output.empty()) {
    if (arguments.paths != std::vector<std::string>{"-"}) return "Say where the output goes, with -o DIR.";
    if (arguments.options.source_map) return "--sourcemap writes files, so it needs -o DIR.";
    return std::nullopt;
  }
  if (arguments.output == "-") return "-o takes a folder. To print one module, use: vueloce build - < Name.vue";
  std::error_code ignored;
  if (fs::exists(arguments.output, ignored) && !fs::is_directory(arguments.output, ignored)) {
    return "-o takes a folder, and " + arguments.output + " is a file.";
  }
  return std::nullopt;
}

ExitStatus print_module(const Input& input, CompileResult& result) {
  if (!result.css.text.empty()) {
    const char* message = "The styles are not printed. Add -o DIR to get them, or --no-css to do without.";
    result.diagnostics.push_back(file_problem(input, message, Diagnostic::Severity::Warning));
  }
  const ExitStatus status = report({&result, 1});
  return print_to_stdout(result.module.text) ? status : ExitStatus::Errors;
}

}  // namespace

ExitStatus build(const Arguments& arguments) {
  if (const auto misuse = find_misuse(arguments)) {
    print_failure(*misuse);
    return ExitStatus::Misuse;
  }
  const auto inputs = find_inputs(arguments);
  if (!inputs) return ExitStatus::Misuse;
  const Outputs outputs(*inputs, arguments.output);
  if (!outputs.are_distinct()) return ExitStatus::Misuse;

  CompileOptions options = arguments.options;
  options.standalone = true;
  std::vector<CompileResult> results = compile_each(*inputs, arguments.threads, [&](const Input& input) {
    BuildLinker linker(input, outputs);
    return compile_input(linker, options);
  });
  if (arguments.output.empty()) return print_module(inputs->front(), results.front());

  // Only now is it known which files are sources.
  outputs.write(results, arguments.threads, options.css);
  const ExitStatus status = report(results);
  print_summary("Built", std::count_if(results.begin(), results.end(), [](auto& each) { return each.ok; }), results);
  return status;
}

}  // namespace vueloce::cli
