// The WebAssembly end of src/bridge/bridge.h.
#include "bridge/bridge.h"
#include "javascript.h"

namespace vueloce {
namespace {

class FunctionHost final : public bridge::Host {
 public:
  explicit FunctionHost(Arena& arena) : arena_(arena) {}

  std::optional<string_view> ask(uint32_t function, string_view argument) override {
    return javascript::take(arena_, javascript::ask(function, argument.data(), argument.size()));
  }

 private:
  Arena& arena_;
};

}  // namespace

/// Fetches the request from JavaScript, and hands it the reply. An unknown operation gets none.
[[clang::export_name("call")]] void call(bool has_host) {
  const ArenaLease arena;
  const auto text = [&](javascript::Offer offer) { return javascript::take(*arena, offer).value_or(""); };
  FunctionHost host(*arena);
  const bridge::Request request{text(javascript::operation()), text(javascript::options()), text(javascript::source()),
                                has_host ? &host : nullptr};
  if (const auto reply = bridge::call(*arena, request)) javascript::reply(reply->data(), reply->size());
}

}  // namespace vueloce
