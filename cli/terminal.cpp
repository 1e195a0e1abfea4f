#include "terminal.h"

#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "base/code_frame.h"
#include "base/text.h"

namespace vueloce::cli {
namespace {

constexpr std::chrono::milliseconds kBetweenUpdates{100};
constexpr string_view kClearLine = "\r\x1B[K";

string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

bool is_terminal() { return isatty(fileno(stderr)) && environment("TERM") != "dumb"; }

}  // namespace

bool uses_color() { return is_terminal() && environment("NO_COLOR").empty(); }

std::string printable(string_view text) {
  const ArenaLease arena;
  Buffer out(*arena);
  write_printable(out, text);
  return std::string(out.view());
}

std::string percent_encoded(string_view text, string_view special) {
  std::string encoded;
  for (const char c : text) encoded += contains(special, c) ? fmt::format("%{:02X}", int{c}) : std::string(1, c);
  return encoded;
}

void print_to_stderr(string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

bool print_to_stdout(string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0) return true;
  print_failure("Cannot write to standard output: " + std::generic_category().message(errno) + '.');
  return false;
}

void print_failure(string_view message) { print_to_stderr("vueloce: " + printable(message) + '\n'); }

Progress::Progress(size_t total) : total_(total), is_wanted_(is_terminal()) {}

Progress::~Progress() {
  if (is_shown_) print_to_stderr(kClearLine);
}

void Progress::advance() {
  if (!is_wanted_) return;
  const std::scoped_lock lock(mutex_);
  ++done_;
  const auto now = std::chrono::steady_clock::now();
  if (now - last_update_ < kBetweenUpdates) return;
  last_update_ = now;
  is_shown_ = true;
  print_to_stderr(std::string(kClearLine) + std::to_string(done_) + " of " + std::to_string(total_));
}

}  // namespace vueloce::cli
