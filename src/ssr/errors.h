#pragma once

#include <cstdint>

namespace vueloce::ssr {

/// Under Vue's numbers.
enum class Error : uint16_t {
  UnsafeAttributeName = 65,
  NoTeleportTarget = 66,
};

}  // namespace vueloce::ssr
