#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "base/binding_metadata.h"
#include "base/span.h"
#include "html/tags.h"

// The options of `@vue/compiler-dom`, under their names there.
namespace vueloce::templates {

/// A user's question about a tag, such as `isCustomElement`.
class TagPredicate {
 public:
  virtual bool operator()(string_view tag) = 0;

 protected:
  ~TagPredicate() = default;
};

enum class ParseMode : uint8_t {
  Base,  // No tag is special.
  Html,  // `<script>`, `<style>`, `<title>` and `<textarea>` hold raw text.
  Sfc,   // So does every top-level element but `<template>`.
};

struct ParserOptions {
  bool production = false;  // The flavour that Vue picks by NODE_ENV.
  ParseMode parse_mode = ParseMode::Html;
  html::Namespace ns = html::Namespace::Html;
  string_view open_delimiter = "{{";
  string_view close_delimiter = "}}";
  bool preserve_whitespace = false;
  std::optional<bool> comments;  // By default they are kept unless `production`.
  bool prefix_identifiers = false;
  bool jsx = false;  // Whether `expressionPlugins` has "jsx". TypeScript is always understood.
  TagPredicate* is_custom_element = nullptr;
  // Each of these replaces the built-in rule.
  TagPredicate* is_native_tag = nullptr;
  TagPredicate* is_void_tag = nullptr;
  TagPredicate* is_pre_tag = nullptr;
};

/// An attribute that holds the URL of an asset. The tag `*` stands for all.
struct AssetAttribute {
  string_view tag;
  string_view name;
};

struct AssetUrlOptions {
  string_view base;
  bool include_absolute = false;
  std::optional<std::span<const AssetAttribute>> tags;  // Replaces the built-in table.
};

enum class Mode : uint8_t { Function, Module };

struct CompilerOptions : ParserOptions {
  std::optional<Mode> mode;  // `Function` by default, but the server keeps `scope_id` unless it is asked for.
  bool hoist_static = false;
  bool cache_handlers = false;
  bool is_inline = false;
  bool is_ts = false;
  bool strip_types = false;  // Of the expressions whose identifiers are prefixed. Vue has no such option.
  bool slotted = true;
  bool optimize_imports = false;
  bool source_map = false;
  string_view filename;
  string_view scope_id;
  string_view ssr_css_vars;  // An object literal.
  string_view runtime_global_name = "Vue";
  string_view runtime_module_name = "vue";
  string_view ssr_runtime_module_name = "vue/server-renderer";
  string_view function_prefix;  // If set, the render function is named with it and is not exported.
  const BindingMetadata* bindings = nullptr;
  std::optional<AssetUrlOptions> asset_urls;  // Unset, URLs stay as they are.
};

}  // namespace vueloce::templates
