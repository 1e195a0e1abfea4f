#include "vueloce/inspect.h"
#include "commands.h"
#include "compile_input.h"
#include "report.h"
#include "terminal.h"

namespace vueloce::cli {

ExitStatus inspect(const Arguments& arguments) {
  if (std::error_code ignored; fs::is_directory(arguments.paths.front(), ignored)) {
    print_failure(arguments.paths.front() + " is a folder. Name one .vue file.");
    return ExitStatus::Misuse;
  }
  if (arguments.options.vue == 2 && arguments.stage != "codegen") {
    print_failure("The trees that inspect shows are Vue 3's. With --vue 2, use --stage codegen.");
    return ExitStatus::Misuse;
  }
  const auto inputs = find_inputs(arguments);
  if (!inputs) return ExitStatus::Misuse;

  std::string shown;
  FileLinker linker(inputs->front());
  CompileOptions options = arguments.options;
  options.standalone = true;
  options.css = false;
  const CompileResult result = compile_input(linker, options, [&](std::string_view source, const CompileOptions& own) {
    CompileResult compiled = compile(source, own);
    const Stage stage = arguments.stage == "parse" ? Stage::Parse : Stage::Transform;
    shown = arguments.stage == "codegen" ? compiled.module.text : describe_tree(source, stage, own);
    return compiled;
  });
  const bool is_printed = print_to_stdout(printable(shown));
  const ExitStatus status = report({&result, 1});
  return is_printed ? status : ExitStatus::Errors;
}

}  // namespace vueloce::cli
