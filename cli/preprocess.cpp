#include "preprocess.h"

#include <fmt/core.h>

#include <vector>

#include "base/text.h"
#include "process.h"

namespace vueloce::cli {
namespace {

struct Preprocessor {
  string_view package;
  std::vector<std::string> command;  // It reads standard input.
  std::string search_option;         // Followed by a folder in which to look for imports.
};

std::optional<Preprocessor> preprocessor_for(string_view lang) {
  if (is_one_of(lang, "scss", "sass")) {
    const char* syntax = lang == "sass" ? "--indented" : "--no-indented";
    return Preprocessor{
        "sass", {"sass", "--stdin", syntax, "--no-charset", "--no-color", "--quiet-deps"}, "--load-path="};
  }
  if (lang == "less") return Preprocessor{"less", {"lessc", "--no-color", "-"}, "--include-path="};
  if (is_one_of(lang, "styl", "stylus")) return Preprocessor{"stylus", {"stylus"}, ""};
  return std::nullopt;
}

}  // namespace

Linker::Outcome preprocess_style(string_view lang, string_view style, const fs::path& folder) {
  std::optional<Preprocessor> preprocessor = preprocessor_for(lang);
  if (!preprocessor) {
    return {.message = fmt::format("A style in \"{}\" cannot be compiled. Use CSS, Sass, Less or Stylus.", lang)};
  }
  auto& [package, command, search_option] = *preprocessor;
  const std::string name = command.front();
  if (const auto own = find_in_node_modules(folder, fs::path(".bin") / name)) command.front() = own->string();
  for (const auto& searched : {std::optional(folder), find_in_node_modules(folder, {})}) {
    if (!searched) continue;
    if (search_option.empty()) command.emplace_back("--include");
    command.push_back(search_option + searched->string());
  }

  // Sass warns of each import that it finds in its working folder, and would prefer it to those that it was told of.
  ProcessResult result = run_process(command, package == "sass" ? folder.root_path() : folder, style);
  if (result.start_error == std::errc::no_such_file_or_directory) {
    return {.message =
                fmt::format("This style needs {}. Install it with `npm install --save-dev {}`, or build with --no-css.",
                            name, package)};
  }
  if (result.start_error) return {.message = fmt::format("{} cannot be run: {}.", name, result.start_error.message())};
  const string_view said = trim(result.errors);
  if (!result.succeeded) return {.message = fmt::format("{} failed:\n{}", name, said)};
  return {std::move(result.output), said.empty() ? "" : fmt::format("{} says:\n{}", name, said)};
}

}  // namespace vueloce::cli
