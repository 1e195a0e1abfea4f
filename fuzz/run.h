#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "base/span.h"

namespace vueloce::fuzz {

/// A call as JavaScript makes it. See src/bridge/bridge.h.
struct Variant {
  string_view operation;
  string_view options;
};

/// The input's last byte picks a variant, so that any real file is a seed. The rest is the source, up to a form feed.
/// What follows that is the file /types.ts, for a variant whose `fs` is `{"fileExists":1,"readFile":2}`.
int run(std::span<const uint8_t> input, std::span<const Variant> variants);

}  // namespace vueloce::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size);
