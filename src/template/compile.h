#pragma once

#include <optional>

#include "base/diagnostics.h"
#include "base/output.h"
#include "template/ast.h"
#include "template/options.h"

namespace vueloce::templates {

struct RenderFunction {
  Code code;
  string_view preamble;  // The imports and hoists, where `is_inline` keeps them out of `code`.
  bool imports_unref;
};

/// Compiles a template for the client. As in Vue, most errors still leave code; there is none only after an error on
/// which Vue's `compile` throws.
std::optional<RenderFunction> compile(Arena& arena, Diagnostics& diagnostics, string_view source,
                                      const CompilerOptions& options);

/// The same for a parsed template, which is used up.
std::optional<RenderFunction> compile(Arena& arena, Diagnostics& diagnostics, Root& root,
                                      const CompilerOptions& options);

}  // namespace vueloce::templates
