#include "outputs.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/text.h"
#include "compile_input.h"
#include "terminal.h"
#include "threads.h"

namespace vueloce::cli {
namespace {

// In a map, only what would be misread is encoded, since some tools never decode. A comment has more that ends it.
constexpr string_view kSpecialInUrl = "%#?";
constexpr string_view kSpecialInComment = "%#?*:'\" \t\r\n";

bool is_named_like_output(string_view path) { return contains(path, ".vue.js") || contains(path, ".vue.css"); }

/// The files that the components have read, and that have the name of an output, or are links that may lead to one.
std::set<fs::path> sources_at_risk(std::span<const CompileResult> results) {
  std::set<string_view> read;
  for (const CompileResult& result : results) read.insert(result.dependencies.begin(), result.dependencies.end());
  std::set<fs::path> at_risk;
  for (const string_view path : read) {
    std::error_code ignored;
    if (is_named_like_output(path) || fs::is_symlink(path, ignored)) at_risk.emplace(path);
  }
  return at_risk;
}

bool is_among(const fs::path& path, const std::set<fs::path>& files) {
  std::error_code ignored;
  const auto is_same = [&](const fs::path& file) { return fs::equivalent(path, file, ignored); };
  return !files.empty() && fs::exists(path, ignored) && std::ranges::any_of(files, is_same);
}

}  // namespace

Outputs::Outputs(const std::vector<Input>& inputs, const fs::path& folder)
    : inputs_(inputs), folder_(folder), absolute_folder_((fs::current_path() / folder).lexically_normal()) {
  for (const Input& input : inputs) by_source_.emplace(input.absolute.string(), &input);
}

bool Outputs::are_distinct() const {
  std::unordered_map<string_view, const Input*> by_name;
  for (const Input& input : inputs_) {
    const auto [first, is_new] = by_name.emplace(input.name, &input);
    if (is_new) continue;
    print_failure(fmt::format("{} and {} would both become {}.js. Name a folder that holds both, or build them apart.",
                              first->second->path, input.path, (folder_ / input.name).generic_string()));
  }
  return by_name.size() == inputs_.size();
}

std::string Outputs::specifier_for(const Input& from, string_view specifier) const {
  const auto found = by_source_.find((from.absolute.parent_path() / specifier).lexically_normal().string());
  if (found == by_source_.end()) return std::string(specifier) + ".js";
  const fs::path root = "/";
  const std::string path =
      (root / found->second->name).lexically_relative((root / from.name).parent_path()).generic_string();
  return (path.starts_with("../") ? "" : "./") + path + ".js";
}

void Outputs::add_file(std::vector<NewFile>& files, const Input& input, string_view extension,
                       Generated generated) const {
  const std::string name = input.name + std::string(extension);
  if (generated.map) {
    const fs::path map_folder = (absolute_folder_ / name).parent_path();
    generated.map->sources.front() = input.path;
    for (std::string& source : generated.map->sources) {
      const fs::path path = fs::absolute(source).lexically_normal().lexically_relative(map_folder);
      source = percent_encoded(path.generic_string(), kSpecialInUrl);
    }
    files.push_back({folder_ / (name + ".map"), generated.map->to_json()});
    const std::string url = percent_encoded(fs::path(name).filename().string() + ".map", kSpecialInComment);
    generated.text +=
        extension == ".css" ? "/*# sourceMappingURL=" + url + " */\n" : "//# sourceMappingURL=" + url + '\n';
  }
  files.push_back({folder_ / name, std::move(generated.text)});
}

void Outputs::write(std::span<CompileResult> results, unsigned threads, bool with_css) const {
  const std::set<fs::path> sources = sources_at_risk(results);
  const auto write_one = [&](size_t index) {
    const Input& input = inputs_[index];
    CompileResult& result = results[index];
    if (!result.ok) return;
    const bool has_css = !result.css.text.empty();
    std::vector<NewFile> files;
    if (has_css) add_file(files, input, ".css", std::move(result.css));
    add_file(files, input, ".js", std::move(result.module));

    const auto taken =
        std::find_if(files.begin(), files.end(), [&](auto& file) { return is_among(file.path, sources); });
    const std::optional<std::string> failure =
        taken == files.end()
            ? replace_files(files)
            : taken->path.generic_string() + " is a source, and is not overwritten. Choose another -o.";
    result.ok = !failure;
    if (failure) result.diagnostics.push_back(file_problem(input, *failure));

    // It may be somebody's own file, so it is not removed.
    const fs::path old_css = folder_ / (input.name + ".css");
    if (std::error_code ignored; with_css && !has_css && fs::exists(old_css, ignored) && !is_among(old_css, sources)) {
      const std::string message = "This component has no styles, but " + old_css.generic_string() + " is still there.";
      result.diagnostics.push_back(file_problem(input, message, Diagnostic::Severity::Warning));
    }
  };
  run_in_parallel(results.size(), write_one, threads);
}

}  // namespace vueloce::cli
