#include "process.h"

#ifndef _WIN32
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>

extern char** environ;
#endif

namespace vueloce::cli {

#ifdef _WIN32
ProcessResult run_process(std::vector<std::string>, const fs::path&, std::string_view) {
  return {std::make_error_code(std::errc::not_supported)};
}
#else
ProcessResult run_process(std::vector<std::string> command, const fs::path& folder, std::string_view input) {
  // Unlike pipes, files never fill up while nobody is reading.
  const File streams[] = {File(std::tmpfile()), File(std::tmpfile()), File(std::tmpfile())};
  const auto& [in, out, errors] = streams;
  const bool is_ready = in && out && errors && std::fwrite(input.data(), 1, input.size(), in.get()) == input.size() &&
                        std::fflush(in.get()) == 0 && lseek(fileno(in.get()), 0, SEEK_SET) == 0;
  if (!is_ready) return {{errno, std::generic_category()}};

  std::vector<char*> arguments(command.size() + 1);
  for (size_t i = 0; i < command.size(); ++i) arguments[i] = command[i].data();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int stream = 0; stream < 3; ++stream)
    posix_spawn_file_actions_adddup2(&actions, fileno(streams[stream].get()), stream);
  posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  pid_t child = 0;
  const int error = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error) return {{error, std::generic_category()}};

  int status = 0;
  const auto written_to = [](const File& file) {
    return std::fseek(file.get(), 0, SEEK_SET) == 0 ? read_rest(file.get()) : std::nullopt;
  };
  const bool has_exited = waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) == 0;
  const std::optional<std::string> output = written_to(out);
  return {{}, has_exited && output, output.value_or(""), written_to(errors).value_or("")};
}
#endif

}  // namespace vueloce::cli
