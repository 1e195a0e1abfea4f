#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace vueloce {

/// Does for one component what is otherwise a bundler's work. It is called on the thread that compiles.
class Linker {
 public:
  struct Outcome {
    std::optional<std::string> text;
    std::string message;  // Why there is no text. Beside a text, it is a warning.
  };

  virtual ~Linker() = default;

  /// The path of the file that a block's `src` attribute names.
  virtual std::string resolve(std::string_view src) = 0;
  /// The UTF-8 text of a file that `resolve` gave.
  virtual Outcome read(const std::string& path) = 0;
  /// Turns a style in another language, such as "scss", into CSS. `path` is the file that it is written in.
  virtual Outcome preprocess(std::string_view lang, std::string_view style, std::string_view path) = 0;
  /// What to import in place of a relative path that ends in ".vue".
  virtual std::string component_specifier(std::string_view specifier) = 0;
};

}  // namespace vueloce
