#pragma once

#include <chrono>
#include <mutex>
#include <string>
#include <string_view>

namespace vueloce::cli {

/// Whether standard error is a terminal, and NO_COLOR is not set.
bool uses_color();

/// `text`, made safe to show: a terminal would obey some of the characters that a source or a file's name may hold.
std::string printable(std::string_view text);

/// `text`, with each of the ASCII characters in `special` written as in a URL.
std::string percent_encoded(std::string_view text, std::string_view special);

void print_to_stderr(std::string_view text);
/// Returns false, having said why, if the text could not be written.
bool print_to_stdout(std::string_view text);
/// For a problem that has no place in a source.
void print_failure(std::string_view message);

/// Counts finished files on a terminal, once the work has taken long enough to wonder about. Any thread may use it.
class Progress {
 public:
  explicit Progress(size_t total);
  ~Progress();

  void advance();

 private:
  size_t total_;
  size_t done_ = 0;
  bool is_wanted_;
  bool is_shown_ = false;
  std::chrono::steady_clock::time_point last_update_ = std::chrono::steady_clock::now();
  std::mutex mutex_;
};

}  // namespace vueloce::cli
