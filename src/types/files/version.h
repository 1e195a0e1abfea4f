#pragma once

#include <chrono>
#include <initializer_list>

#include "vueloce/file_system.h"

// How a real file system works out `FileStatus::version`.
namespace vueloce::types {

/// File times move in ticks, and a second write within one tick leaves them as they are. So a file has no version until
/// its tick has surely passed. A time in whole seconds betrays a file system whose ticks may be two seconds long.
inline uint64_t version_of(std::chrono::nanoseconds changed, std::chrono::nanoseconds now,
                           std::initializer_list<uint64_t> traits) {
  using namespace std::chrono_literals;
  if (std::chrono::abs(now - changed) < (changed % 1s == 0s ? 2100ms : 30ms)) return 0;
  auto version = static_cast<uint64_t>(changed.count());
  for (const uint64_t trait : traits) version = (version ^ (version >> 32)) * 0x9E3779B97F4A7C15 + trait;
  return version ? version : 1;
}

/// A link to nowhere has a version, because its directory does not change when its target appears.
constexpr FileStatus kBrokenLink{FileStatus::Kind::Missing, 1};

}  // namespace vueloce::types
