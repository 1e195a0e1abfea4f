#pragma once

#include <cstdint>
#include <optional>

#include "base/arena.h"
#include "types/options.h"

// How JavaScript calls the compiler, through any binding. Only strings cross, because a string costs about as much as
// setting one property of an object. lib/bridge.js is the other end. No reply depends on an earlier call.
namespace vueloce::bridge {

/// The user's functions. Where an option is a function, such as `isCustomElement`, the options hold its number.
class Host {
 public:
  /// Gives nothing for `false` or `undefined`. The function may call the compiler again.
  virtual std::optional<string_view> ask(uint32_t function, string_view argument) = 0;

 protected:
  ~Host() = default;
};

struct Request {
  string_view operation;  // One of those in bridge.cpp.
  string_view options;    // A JSON object.
  string_view source;
  Host* host = nullptr;
  Moment fresh_since = Moment::Unset;  // Shared by a batch, which then checks each type file once.
};

/// The reply is a line of JSON followed by texts (see reply.h), and lives in `arena`. An unknown operation gives
/// nothing.
std::optional<string_view> call(Arena& arena, const Request& request);

}  // namespace vueloce::bridge
