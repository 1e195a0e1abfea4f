#pragma once

#include <optional>
#include <span>

#include "template/compile.h"

namespace vueloce::sfc {

/// The compiler options that `compileTemplate` starts from, before the user's own.
constexpr templates::CompilerOptions default_compiler_options() {
  templates::CompilerOptions options;
  options.mode = templates::Mode::Module;
  options.prefix_identifiers = options.hoist_static = options.cache_handlers = true;
  options.asset_urls = templates::AssetUrlOptions{};
  return options;
}

struct TemplateOptions {
  string_view id;  // With or without `data-v-`.
  bool scoped = false;
  bool is_prod = false;
  bool ssr = false;
  std::span<const string_view> ssr_css_vars;
  std::optional<string_view> preprocessed;  // The HTML to inline, where the block is in another language, such as Pug.
  /// Its `scope_id` and `ssr_css_vars`, if empty, are worked out from the fields above.
  templates::CompilerOptions compiler = default_compiler_options();
};

/// Vue's `compileTemplate`, for a template's own text.
std::optional<templates::RenderFunction> compile_template(Arena& arena, Diagnostics& diagnostics, string_view source,
                                                          const TemplateOptions& options);

/// The same for the tree of a `<template>` block, which is used up.
std::optional<templates::RenderFunction> compile_template(Arena& arena, Diagnostics& diagnostics, templates::Root& root,
                                                          const TemplateOptions& options);

}  // namespace vueloce::sfc
