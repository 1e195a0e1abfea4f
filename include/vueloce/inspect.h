#pragma once

#include "vueloce/compile.h"

namespace vueloce {

enum class Stage : uint8_t {
  Parse,      // The blocks of the file, and the template as it was written.
  Transform,  // The template, with the patch flags, blocks and hoists that the compiler has chosen.
};

/// A tree as indented text, for people to read: its form may change. `compile` reports what is wrong with the source.
std::string describe_tree(std::string_view source, Stage stage, const CompileOptions& options);

}  // namespace vueloce
