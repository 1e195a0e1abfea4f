#pragma once

#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "inputs.h"

namespace vueloce::cli {

/// Where the components of one build go.
class Outputs {
 public:
  Outputs(const std::vector<Input>& inputs, const fs::path& folder);

  /// Whether each input has outputs of its own. If not, it says which do not.
  bool are_distinct() const;

  /// How the output of `from` imports the component that its source calls `specifier`.
  std::string specifier_for(const Input& from, std::string_view specifier) const;

  /// Writes each result that is `ok`. One that cannot be written gets a diagnostic, and keeps its last output.
  void write(std::span<CompileResult> results, unsigned threads, bool with_css) const;

 private:
  void add_file(std::vector<NewFile>& files, const Input& input, std::string_view extension, Generated generated) const;

  const std::vector<Input>& inputs_;
  fs::path folder_;
  fs::path absolute_folder_;
  std::unordered_map<std::string, const Input*> by_source_;
};

}  // namespace vueloce::cli
