#pragma once

#include "template/compile.h"

// The counterparts of `templates::compile` for the server.
namespace vueloce::ssr {

std::optional<templates::RenderFunction> compile(Arena& arena, Diagnostics& diagnostics, string_view source,
                                                 const templates::CompilerOptions& options);

std::optional<templates::RenderFunction> compile(Arena& arena, Diagnostics& diagnostics, templates::Root& root,
                                                 const templates::CompilerOptions& options);

}  // namespace vueloce::ssr
