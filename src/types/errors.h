#pragma once

#include <cstdint>

namespace vueloce::types {

enum class Error : uint16_t {
  UnknownName = 1400,
  UnresolvedImport = 1401,
  UnreadableImport = 1402,
  MissingExport = 1403,
  UnknownMembers = 1404,
  UnknownKey = 1405,
  Undecidable = 1406,
  Endless = 1407,
  TooComplex = 1408,
  MixedEmits = 1409,

  // Warnings
  UnknownEvent = 1450,
};

}  // namespace vueloce::types
