#pragma once

#include <memory>
#include <span>

#include "bridge/bridge.h"
#include "bridge/json_reader.h"
#include "sfc/component.h"
#include "vue2/template/options.h"
#include "vueloce/file_system.h"

namespace vueloce::bridge {

/// Reads the JSON of lib/bridge.js into the options of the stages. It must outlive what it returns.
class OptionsReader {
 public:
  OptionsReader(Arena& arena, const Request& request)
      : root(read_json(arena, request.options)), arena_(arena), request_(request) {}

  const Json root;

  // Each of these changes only what `json` mentions, and sets the flavour.
  void read(const Json& json, templates::ParserOptions& options);
  void read(const Json& json, templates::CompilerOptions& options);

  sfc::ParseOptions parse_options(const Json& json);
  sfc::TemplateOptions template_options(const Json& json);
  /// `template_json` holds the options of the same component's template.
  script::Options script_options(const Json& json, const Json& template_json);
  sfc::ComponentOptions component_options();
  vue2::TemplateOptions vue2_template_options(const Json& json);

  std::span<const string_view> strings(const Json& array);

 private:
  templates::TagPredicate* predicate(const Json& function);
  const BindingMetadata* bindings(const Json& json);
  std::optional<templates::AssetUrlOptions> asset_urls(const Json& json);

  Arena& arena_;
  const Request& request_;
  std::unique_ptr<FileSystem> files_;
};

js::Dialect dialect_of(const Json& plugins);

}  // namespace vueloce::bridge
