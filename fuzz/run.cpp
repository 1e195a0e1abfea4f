#include "run.h"

#include <cstdlib>

#include "bridge/bridge.h"

namespace vueloce::fuzz {
namespace {

class OneFile final : public bridge::Host {
 public:
  explicit OneFile(string_view text) : text_(text) {}

  std::optional<string_view> ask(uint32_t /*function*/, string_view path) override {
    return path == "/types.ts" ? std::optional(text_) : std::nullopt;
  }

 private:
  string_view text_;
};

}  // namespace

int run(std::span<const uint8_t> input, std::span<const Variant> variants) {
  if (input.empty()) return 0;
  const Variant& variant = variants[input.back() % variants.size()];
  const string_view text(reinterpret_cast<const char*>(input.data()), input.size() - 1);
  const string_view source = text.substr(0, text.find('\f'));
  OneFile types(text.substr(source.size()));

  // The copy has poison after its last byte.
  const ArenaLease arena;
  if (!bridge::call(*arena, {variant.operation, variant.options, (*arena).copy(source), &types})) std::abort();
  return 0;
}

}  // namespace vueloce::fuzz
