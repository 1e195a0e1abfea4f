// Reads the command line, and hands over to one of the commands.
#include <CLI/CLI.hpp>

#include <csignal>
#include <exception>

#include "commands.h"
#include "terminal.h"

namespace vueloce::cli {
namespace {

constexpr const char* kExamples = R"(Examples:
  vueloce build src -o dist                    Compile every component below src
  vueloce build src -o server --ssr --no-css   Compile them for the server
  vueloce build - < Card.vue                   Print one component's module
  vueloce check src --format github            Annotate a pull request with errors
  vueloce inspect Card.vue --stage transform   See the patch flags and hoists

Exit status: 0 on success, 1 for errors in sources or output, 2 for misuse.)";

constexpr const char* kBuildExamples = R"(Examples:
  vueloce build src -o dist                  src/ui/Card.vue becomes dist/ui/Card.vue.js and .css
  vueloce build src -o dist --dev --sourcemap
  vueloce build - --no-css < Card.vue        Print the module)";

constexpr const char* kCheckExamples = R"(Examples:
  vueloce check src
  vueloce check src --format json > problems.json)";

constexpr const char* kInspectExamples = R"(Examples:
  vueloce inspect Card.vue --stage parse
  vueloce inspect Card.vue --stage codegen --dev)";

constexpr unsigned kMostThreads = 1024;

void add_source_options(CLI::App& command, Arguments& arguments) {
  command.add_option("--vue", arguments.options.vue, "The major version of Vue (default: 3)")
      ->check(CLI::IsMember({2, 3}))
      ->option_text("2|3");
  command.add_option("--stdin-name", arguments.stdin_name, "What to call the component on standard input")
      ->option_text("NAME.vue");
}

void add_paths(CLI::App& command, Arguments& arguments) {
  command.add_option("PATH", arguments.paths, "A .vue file, a folder to search, or - for standard input")
      ->required()
      ->option_text("...");
  command.add_option("-j,--jobs", arguments.threads, "The number of threads (default: one for each core)")
      ->check(CLI::Range(1U, kMostThreads))
      ->option_text("N");
}

void add_target_options(CLI::App& command, CompileOptions& options) {
  command.add_flag_callback("--dev", [&] { options.production = false; }, "Compile for development, not production");
  command.add_flag("--ssr", options.ssr, "Compile for rendering on the server");
  command.add_flag("--keep-types", options.keep_types, "Leave TypeScript in the output");
}

CLI::App* add_build(CLI::App& app, Arguments& arguments) {
  CLI::App& command = *app.add_subcommand("build", "Compile components to JavaScript and CSS")->footer(kBuildExamples);
  add_paths(command, arguments);
  command.add_option("-o,--output", arguments.output, "The folder to write to")->option_text("DIR");
  add_target_options(command, arguments.options);
  command.add_flag("--sourcemap", arguments.options.source_map, "Write a .map beside each file");
  command.add_flag_callback("--no-css", [&] { arguments.options.css = false; }, "Leave styles out");
  add_source_options(command, arguments);
  return &command;
}

CLI::App* add_check(CLI::App& app, Arguments& arguments) {
  CLI::App& command = *app.add_subcommand("check", "Report errors, and write no files")->footer(kCheckExamples);
  add_paths(command, arguments);
  const auto set_format = [&](const std::string& name) {
    arguments.format = name == "json" ? Format::Json : name == "github" ? Format::GitHub : Format::Text;
  };
  command.add_option_function<std::string>("--format", set_format, "How to report (default: text)")
      ->check(CLI::IsMember({"text", "json", "github"}))
      ->option_text("text|json|github");
  add_source_options(command, arguments);
  return &command;
}

void add_inspect(CLI::App& app, Arguments& arguments) {
  CLI::App& command = *app.add_subcommand("inspect", "Show one stage of compiling a file")->footer(kInspectExamples);
  command.add_option("FILE", arguments.paths, "A .vue file, or - for standard input")
      ->required()
      ->expected(1)
      ->option_text(" ");
  arguments.stage = "codegen";
  command.add_option("--stage", arguments.stage, "The tree, the transformed tree or the code (default: codegen)")
      ->check(CLI::IsMember({"parse", "transform", "codegen"}))
      ->option_text("parse|transform|codegen");
  add_target_options(command, arguments.options);
  add_source_options(command, arguments);
}

ExitStatus run(int argc, char** argv) {
  Arguments arguments;
  arguments.options.colored_frames = uses_color();
  CLI::App app("Compiles Vue components.", "vueloce");
  app.footer(kExamples)->require_subcommand(0, 1);
  app.set_version_flag("-V,--version", "vueloce " + std::string(version()), "Print the version and exit");
  const CLI::App* building = add_build(app, arguments);
  const CLI::App* checking = add_check(app, arguments);
  add_inspect(app, arguments);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return static_cast<ExitStatus>(app.exit(request));
  } catch (const CLI::ParseError& error) {
    print_failure(error.what() + std::string("\nRun with --help for the usage."));
    return ExitStatus::Misuse;
  }
  if (app.get_subcommands().empty()) {
    std::cerr << app.help();
    return ExitStatus::Misuse;
  }
  return building->parsed() ? build(arguments) : checking->parsed() ? check(arguments) : inspect(arguments);
}

}  // namespace
}  // namespace vueloce::cli

int main(int argc, char** argv) {
  using namespace vueloce::cli;
#ifdef SIGXFSZ
  std::signal(SIGXFSZ, SIG_IGN);  // A limit on the size of files is then reported as a full disk is.
#endif
  try {
    return static_cast<int>(run(argc, argv));
  } catch (const std::exception& error) {
    print_failure(error.what());
    return static_cast<int>(ExitStatus::Errors);
  }
}
