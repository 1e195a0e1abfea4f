#pragma once

#include <optional>
#include <span>

#include "base/binding_metadata.h"
#include "template/options.h"

namespace vueloce::vue2 {

/// What becomes of white space between elements.
enum class Whitespace : uint8_t {
  Preserve,  // It shrinks to one space.
  Condense,  // It goes if it has a line break. Runs inside text shrink too.
  Remove,    // Vue's `preserveWhitespace: false`.
};

struct Delimiters {
  string_view open = "{{";
  string_view close = "}}";
  bool are_custom = false;
};

using templates::AssetAttribute;

struct AssetUrlOptions {
  string_view base;
  bool include_absolute = false;
  bool as_imports = false;               // Instead of calls of `require`.
  std::span<const AssetAttribute> tags;  // A tag that is listed here loses its built-in attributes.
};

struct TemplateOptions {
  Whitespace whitespace = Whitespace::Preserve;
  Delimiters delimiters;
  bool comments = false;
  bool optimize = true;
  bool ssr = false;
  bool is_typescript = false;
  bool decodes_newlines = false;  // `&#10;` and `&#9;` in attributes.
  bool decodes_newlines_in_href = false;
  bool keeps_side_effect_tags = false;  // As Vue does in a process that renders on the server.
  string_view scope_id;
  const BindingMetadata* setup_bindings = nullptr;  // Null unless they may come from `<script setup>`.
  std::optional<AssetUrlOptions> asset_urls;
};

}  // namespace vueloce::vue2
