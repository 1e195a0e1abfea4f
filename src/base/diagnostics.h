#pragma once

#include <cstdint>

#include "base/buffer.h"
#include "base/list.h"

namespace vueloce {

/// Something wrong in a source file.
///
/// Each stage lists its codes as `enum class Error : uint16_t` in its own `errors.h`, within these ranges:
/// below 1000, the numbers that Vue gives its own errors; 1000 templates; 1100 JavaScript and TypeScript syntax;
/// 1300 `<script setup>`; 1400 types; 1500 CSS; 1600 blocks and whole components; 1700 Vue 2.
/// Users match on codes, so a number is never changed or used again.
struct Problem {
  uint16_t code;
  Span span;
  string_view message;
};

/// The errors and warnings of one compilation. A message is given in parts, as to `Buffer::append`.
class Diagnostics {
 public:
  explicit Diagnostics(Arena& arena) : arena_(&arena) {}

  template <class Error, class... Parts>
  [[gnu::cold]] void error(Error code, Span span, const Parts&... message) {
    errors.push(*arena_, {static_cast<uint16_t>(code), span, concat(*arena_, message...)});
  }

  template <class Error, class... Parts>
  [[gnu::cold]] void warn(Error code, Span span, const Parts&... message) {
    warnings.push(*arena_, {static_cast<uint16_t>(code), span, concat(*arena_, message...)});
  }

  List<Problem> errors;
  List<Problem> warnings;

 private:
  Arena* arena_;
};

}  // namespace vueloce
