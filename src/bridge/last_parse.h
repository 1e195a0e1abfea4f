#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "sfc/descriptor.h"

namespace vueloce::bridge {

/// Bundlers call `parse`, and then at once `compileScript` and `compileTemplate` for the same file. So each thread
/// keeps its last parse, and a later step that shows that parse's ticket need not do it again.
///
/// An object holds the thread's parse from its first use to its end, because a user's callback may parse meanwhile.
class LastParse {
 public:
  enum class Use : uint8_t { Read, Transform };

  LastParse();
  ~LastParse();
  LastParse(const LastParse&) = delete;
  LastParse& operator=(const LastParse&) = delete;

  /// Parses, and keeps the result instead of the one before.
  const sfc::Descriptor& parse(Diagnostics& diagnostics, string_view source, const sfc::ParseOptions& options);
  /// Of the parse that is kept.
  uint32_t ticket();

  /// Gives nothing if another file has been parsed since, or if the template's tree has been transformed.
  std::optional<sfc::Descriptor> find(uint32_t ticket, string_view source, Use use);

 private:
  struct Kept;
  static std::unique_ptr<Kept>& kept_by_thread();
  Kept& kept();

  std::unique_ptr<Kept> kept_;
};

}  // namespace vueloce::bridge
