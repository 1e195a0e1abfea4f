#include "bridge/options.h"

#include <algorithm>
#include <iterator>

#include "bridge/host.h"

namespace vueloce::bridge {
namespace {

BindingType binding_type(string_view name) {
  const auto* found = std::find(std::begin(kBindingTypeNames), std::end(kBindingTypeNames), name);
  return found == std::end(kBindingTypeNames) ? BindingType::None : static_cast<BindingType>(found - kBindingTypeNames);
}

bool is_array(const Json& json) { return json.kind == Json::Kind::Array; }

template <class... Names>
bool names_plugin(const Json& plugins, Names... names) {
  return std::any_of(plugins.items.begin(), plugins.items.end(),
                     [&](const Json& each) { return (each.is_string(names) || ...); });
}

}  // namespace

// Vue turns on `importAttributes` itself, so whoever names it wants its option for `assert`.
js::Dialect dialect_of(const Json& plugins) {
  return {.typescript = names_plugin(plugins, "typescript"),
          .decorators = names_plugin(plugins, "decorators", "decorators-legacy"),
          .import_assertions = names_plugin(plugins, "importAssertions", "importAttributes", "deprecatedImportAssert")};
}

std::span<const string_view> OptionsReader::strings(const Json& array) {
  List<string_view> texts;
  for (const Json& item : array.items) texts.push(arena_, item.string());
  return texts.from(0);
}

templates::TagPredicate* OptionsReader::predicate(const Json& function) {
  if (!request_.host || !function.is_truthy()) return nullptr;
  return arena_.make<HostPredicate>(arena_, *request_.host, function.number());
}

const BindingMetadata* OptionsReader::bindings(const Json& json) {
  if (json.kind != Json::Kind::Object) return nullptr;
  BindingMetadata& result = *arena_.make<BindingMetadata>();
  for (const Json& member : json.items) {
    if (member.kind == Json::Kind::String) {
      result.types.set(arena_, member.key, binding_type(member.text));
    } else if (member.key == "__isScriptSetup") {
      result.from_normal_script = member.is_false();
    } else if (member.key == "__propsAliases") {
      for (const Json& alias : member.items) result.props_aliases.set(arena_, alias.key, alias.string());
    }
  }
  return &result;
}

std::optional<templates::AssetUrlOptions> OptionsReader::asset_urls(const Json& json) {
  if (json.is_false()) return std::nullopt;
  templates::AssetUrlOptions options;
  // The option is either the table of tags itself, or an object that may hold one.
  const bool is_table = std::any_of(json.items.begin(), json.items.end(), is_array);
  if (!is_table) {
    json["base"].read(options.base);
    json["includeAbsolute"].read(options.include_absolute);
  }
  if (const Json& table = is_table ? json : json["tags"]; table.is_truthy()) {
    List<templates::AssetAttribute> attributes;
    for (const Json& tag : table.items) {
      for (const Json& name : tag.items) attributes.push(arena_, {tag.key, name.string()});
    }
    options.tags = attributes.from(0);
  }
  return options;
}

void OptionsReader::read(const Json& json, templates::ParserOptions& options) {
  using templates::ParseMode;
  root["production"].read(options.production);
  if (json.items.empty()) return;
  if (const string_view mode = json["parseMode"].string(); !mode.empty()) {
    options.parse_mode = mode == "html" ? ParseMode::Html : mode == "sfc" ? ParseMode::Sfc : ParseMode::Base;
  }
  if (const uint32_t ns = json["ns"].number(); ns <= 2) options.ns = static_cast<html::Namespace>(ns);
  if (const auto pair = strings(json["delimiters"]); pair.size() == 2 && !pair[0].empty() && !pair[1].empty()) {
    options.open_delimiter = pair[0];
    options.close_delimiter = pair[1];
  }
  options.preserve_whitespace = json["whitespace"].is_string("preserve");
  if (const Json& comments = json["comments"]; !comments.is_nullish()) options.comments = comments.is_truthy();
  json["prefixIdentifiers"].read(options.prefix_identifiers);
  options.jsx = names_plugin(json["expressionPlugins"], "jsx");
  options.is_custom_element = predicate(json["isCustomElement"]);
  options.is_native_tag = predicate(json["isNativeTag"]);
  options.is_void_tag = predicate(json["isVoidTag"]);
  options.is_pre_tag = predicate(json["isPreTag"]);
}

void OptionsReader::read(const Json& json, templates::CompilerOptions& options) {
  read(json, static_cast<templates::ParserOptions&>(options));
  if (json.items.empty()) return;
  if (const string_view mode = json["mode"].string(); !mode.empty()) {
    options.mode = mode == "module" ? templates::Mode::Module : templates::Mode::Function;
  }
  json["hoistStatic"].read(options.hoist_static);
  json["cacheHandlers"].read(options.cache_handlers);
  json["inline"].read(options.is_inline);
  json["isTS"].read(options.is_ts);
  json["slotted"].read(options.slotted);
  json["optimizeImports"].read(options.optimize_imports);
  json["sourceMap"].read(options.source_map);
  json["filename"].read(options.filename);
  json["scopeId"].read(options.scope_id);
  json["ssrCssVars"].read(options.ssr_css_vars);
  json["runtimeGlobalName"].read(options.runtime_global_name);
  json["runtimeModuleName"].read(options.runtime_module_name);
  json["ssrRuntimeModuleName"].read(options.ssr_runtime_module_name);
  options.bindings = bindings(json["bindingMetadata"]);
}

sfc::ParseOptions OptionsReader::parse_options(const Json& json) {
  sfc::ParseOptions options;
  read(json["templateParseOptions"], options.template_options);
  json["ignoreEmpty"].read(options.ignore_empty);
  return options;
}

sfc::TemplateOptions OptionsReader::template_options(const Json& json) {
  sfc::TemplateOptions options;
  json["id"].read(options.id);
  json["scoped"].read(options.scoped);
  json["isProd"].read(options.is_prod);
  json["ssr"].read(options.ssr);
  options.ssr_css_vars = strings(json["ssrCssVars"]);
  options.compiler.source_map = true;
  json["slotted"].read(options.compiler.slotted);
  read(json["compilerOptions"], options.compiler);
  options.compiler.filename = json["filename"].string();
  options.compiler.asset_urls = asset_urls(json["transformAssetUrls"]);
  return options;
}

script::Options OptionsReader::script_options(const Json& json, const Json& template_json) {
  using script::PropsDestructure;
  script::Options options;
  options.hoist_static = !json["hoistStatic"].is_false();
  const Json& destructure = json["propsDestructure"];
  if (destructure.is_false()) options.props_destructure = PropsDestructure::Plain;
  if (destructure.is_string("error")) options.props_destructure = PropsDestructure::Forbidden;
  if (const Json& verbatim = json["verbatimModuleSyntax"]; !verbatim.is_nullish()) {
    options.verbatim_module_syntax = verbatim.is_truthy();
  }
  options.plugins = dialect_of(json["babelParserPlugins"]);
  template_json["compilerOptions"]["runtimeModuleName"].read(options.runtime_module);

  options.types.global_type_files = strings(json["globalTypeFiles"]);
  options.types.fresh_since = request_.fresh_since;
  if (const Json& fs = json["fs"]; request_.host && fs.is_truthy()) {
    files_ = std::make_unique<HostFileSystem>(*request_.host, fs);
    options.types.files = files_.get();
  }
  return options;
}

sfc::ComponentOptions OptionsReader::component_options() {
  const Json& template_json = root["template"];
  sfc::ComponentOptions options{.script = script_options(root["script"], template_json)};
  root["filename"].read(options.filename);
  root["id"].read(options.id);
  root["isProd"].read(options.is_prod);
  root["ssr"].read(options.ssr);
  root["sourceMap"].read(options.source_map);
  root["customElement"].read(options.custom_element);
  root["keepTypes"].read(options.keep_types);
  if (root["vue"].number() == 2) options.vue = 2;
  if (const Json& inlined = root["inlineTemplate"]; !inlined.is_nullish())
    options.inline_template = inlined.is_truthy();
  read(template_json["compilerOptions"], options.compiler);
  options.compiler.asset_urls = asset_urls(template_json["transformAssetUrls"]);
  return options;
}

}  // namespace vueloce::bridge
