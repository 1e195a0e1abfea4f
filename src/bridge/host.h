#pragma once

#include <optional>
#include <string>

#include "base/name_map.h"
#include "bridge/bridge.h"
#include "bridge/json_reader.h"
#include "template/options.h"
#include "vueloce/file_system.h"

// The user's JavaScript functions, behind the interfaces that the stages know.
namespace vueloce::bridge {

/// Asks once for each distinct tag, since a call into JavaScript costs more than compiling an element.
class HostPredicate final : public templates::TagPredicate {
 public:
  HostPredicate(Arena& arena, Host& host, uint32_t function) : arena_(&arena), host_(&host), function_(function) {}

  bool operator()(string_view tag) override {
    if (const bool* known = answers_.find(tag)) return *known;
    const bool answer = host_->ask(function_, tag).has_value();
    answers_.add(*arena_, tag, answer);
    return answer;
  }

 private:
  Arena* arena_;
  Host* host_;
  uint32_t function_;
  NameMap<bool> answers_;
};

/// The `fs` option of `compileScript`.
class HostFileSystem final : public FileSystem {
 public:
  HostFileSystem(Host& host, const Json& functions) : host_(host), functions_(functions) {}

  FileStatus status(const std::string& path) override {
    return {ask("fileExists", path) ? FileStatus::Kind::File : FileStatus::Kind::Missing};
  }
  std::optional<std::string> read(const std::string& path) override { return ask("readFile", path); }
  std::string real_path(const std::string& path) override { return ask("realpath", path).value_or(path); }

 private:
  std::optional<std::string> ask(string_view name, const std::string& path) {
    const uint32_t function = functions_[name].number();
    return function ? std::optional<std::string>(host_.ask(function, path)) : std::nullopt;
  }

  Host& host_;
  const Json& functions_;
};

}  // namespace vueloce::bridge
