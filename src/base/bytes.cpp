#include "base/bytes.h"

namespace vueloce {

ShortText read_exactly(const char* text, size_t size) {
  // Not zeros, which would hide a mask that has been forgotten.
  ShortText bytes{0x2E22'3C20'615C'3BE2, 0x2E22'3C20'615C'3BE2};
  if (size > 0) std::memcpy(&bytes, text, size);
  return bytes;
}

}  // namespace vueloce
