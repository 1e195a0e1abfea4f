#include "bridge/vue2.h"

#include "base/unicode.h"
#include "bridge/options.h"
#include "bridge/reply.h"
#include "bridge/write_results.h"
#include "vue2/script/compile_script.h"
#include "vue2/script/rewrite_default.h"
#include "vue2/script/usage.h"
#include "vue2/style.h"
#include "vue2/template/compile.h"

namespace vueloce::bridge {
namespace {

using vue2::Place;

/// One call. Each operation adds members to the reply, and returns the main code.
class Vue2Call {
 public:
  Vue2Call(Arena& arena, const Request& request)
      : arena_(arena),
        source_(request.source),
        reader_(arena, request),
        json_(reader_.root),
        report_(arena, json_["production"].is_truthy()),
        diagnostics_(arena),
        reply_(arena, request.source) {}

  using Operation = string_view (Vue2Call::*)();

  string_view run(Operation operation) {
    const bool fits = sfc::check_source_size(diagnostics_, source_.size());
    const string_view code = fits ? (this->*operation)() : "";
    reply_.diagnostics(diagnostics_);
    write_findings("findings", report_.errors);
    write_findings("tips", report_.tips);
    return reply_.finish(code);
  }

  string_view parse() {
    const vue2::Descriptor descriptor = vue2::split_blocks(arena_, report_, source_);
    const Json& pad = json_["pad"];
    text_options_.pad = pad.is_string("space") ? sfc::Pad::Spaces : pad.is_truthy() ? sfc::Pad::Lines : sfc::Pad::None;
    if (json_["deindent"].kind == Json::Kind::Boolean) text_options_.deindent = json_["deindent"].is_truthy();

    const auto write = [&](const vue2::Block* block) { reply_.object([&] { write_block(*block); }); };
    for (const auto& [name, block] : {std::pair("template", descriptor.template_block),
                                      {"script", descriptor.script},
                                      {"scriptSetup", descriptor.script_setup}}) {
      if (!block) continue;
      reply_.key(name);
      write(block);
    }
    reply_.key("styles").array(descriptor.styles, write);
    reply_.key("customBlocks").array(descriptor.custom_blocks, write);
    reply_.key("cssVars").array(css_vars_, [&](const auto& var) { reply_.string(var.name); });
    return {};
  }

  string_view compile() {
    const vue2::RenderBodies bodies = vue2::compile_bodies(arena_, report_, source_, template_options());
    reply_.key("staticRenderFns").array(bodies.static_functions, [&](const Buffer& body) {
      reply_.string(body.view());
    });
    return bodies.render.view();
  }

  string_view compile_template() {
    const vue2::ModuleOptions module{.is_functional = json_["isFunctional"].is_truthy(),
                                     .is_prod = json_["isProd"].is_truthy()};
    return vue2::compile_template(arena_, report_, source_, template_options(), module);
  }

  /// The source is the content of a lone `<script>`. There is main code only if that has to change.
  string_view compile_normal_script() {
    const script::Block block{Span::all_of(source_), json_["lang"].string()};
    const script::Result result = compile_scripts({.source = source_, .script = block});
    if (result.outcome != script::Outcome::Normal) return {};
    write_binding_runs(result.bindings.types);
    reply_.key("hasOptions").boolean(result.bindings.from_normal_script);
    return result.code.text.data() == source_.data() ? "" : result.code.text;
  }

  /// The source is a whole .vue file.
  string_view compile_script_setup() {
    vue2::Report reported(arena_, true);
    const script::Result result =
        compile_scripts(vue2::scripts_of(vue2::split_blocks(arena_, reported, source_), source_));
    if (result.outcome != script::Outcome::Setup) return {};
    write_script_bindings(reply_, result);
    write_script_imports(reply_, result);
    if (!result.deps.empty()) reply_.key("deps").strings(result.deps);
    if (json_["sourceMap"].is_truthy()) reply_.mappings(result.code);
    return result.code.text;
  }

  /// Whether the template uses any of `names`.
  string_view template_uses() {
    const vue2::TemplateUsage usage(arena_, source_, json_["isTS"].is_truthy());
    const auto is_used = [&](string_view name) { return usage.contains(name); };
    reply_.key("used").boolean(std::ranges::any_of(reader_.strings(json_["names"]), is_used));
    return {};
  }

  string_view compile_style() {
    css::StyleOptions options{.id = json_["id"].string(), .scoped = true};
    json_["scoped"].read(options.scoped);
    json_["trim"].read(options.trim);
    json_["isProd"].read(options.is_prod);
    json_["sourceMap"].read(options.source_map);
    const Code code =
        vue2::compile_style(arena_, diagnostics_, source_, Span::all_of(source_), options).value_or(Code{});
    if (options.source_map) reply_.mappings(code);
    return code.text;
  }

  string_view rewrite_default() {
    const js::Input input{arena_, diagnostics_, source_, Span::all_of(source_),
                          dialect_of(json_["babelParserPlugins"])};
    return vue2::rewrite_default(input, json_["as"].string()).value_or("");
  }

 private:
  /// Vue 2 needs no lines or columns, and blocks come nearly in order. So this only counts on from the last offset.
  uint32_t to_units(uint32_t offset) {
    const Span between{std::min(offset, last_offset_), std::max(offset, last_offset_)};
    const auto units = static_cast<uint32_t>(utf16_length(between.in(source_)));
    last_units_ = offset < last_offset_ ? last_units_ - units : last_units_ + units;
    last_offset_ = offset;
    return last_units_;
  }

  void write_block(const vue2::Block& block) {
    reply_.key("type").string(block.type);
    reply_.key("start").number(to_units(block.start_tag.end));
    reply_.key("end").number(block.content ? to_units(block.content->end) : 0);
    reply_.key("attrs").object([&] {
      for (const auto& [name, attribute] : block.attrs) write_attribute_value(reply_.key(name), attribute.value);
    });

    const bool is_style = block.type == "style";
    const bool is_normal_script = block.type == "script" && !block.attrs.contains("setup");
    text_options_.with_map =
        (is_style || is_normal_script) && block.value("src").empty() && json_["sourceMap"].is_truthy();
    const Code code = vue2::block_text(arena_, source_, block, text_options_);
    if (text_options_.with_map) reply_.mappings(code);
    if (is_style) vue2::collect_css_vars(arena_, code.text, css_vars_);
    if (!block.content || code.text.data() == source_.data() + block.content->begin) return;
    reply_.key("changed").attachment(code.text);
  }

  /// Each run is a type, and then the names that have it. V8 takes long to make an object from JSON if it has not seen
  /// its keys together before.
  void write_binding_runs(const NameMap<BindingType>& bindings) {
    List<List<string_view>> runs;
    BindingType last = BindingType::None;
    for (const auto& [name, type] : bindings) {
      if (std::exchange(last, type) != type)
        runs.push(arena_, {arena_, {kBindingTypeNames[static_cast<size_t>(type)]}});
      runs.back().push(arena_, name);
    }
    reply_.key("runs").array(runs, [&](const List<string_view>& run) { reply_.strings(run); });
  }

  void write_findings(const char* name, const List<vue2::Finding>& findings) {
    if (findings.empty()) return;
    reply_.key(name).array(findings, [&](const vue2::Finding& finding) {
      reply_.object([&] {
        const auto [span, told] = finding.place;
        reply_.key("msg").string(finding.message);
        if (told != Place::Told::Nothing) reply_.key("start").number(reply_.locate(span.begin).offset);
        if (told == Place::Told::Whole) reply_.key("end").number(reply_.locate(span.end).offset);
        if (finding.code == vue2::Error::InvalidRenderCode) reply_.key("isThrown").boolean(true);
      });
    });
  }

  vue2::TemplateOptions template_options() {
    vue2::TemplateOptions options = reader_.vue2_template_options(json_);
    json_["ssr"].read(options.ssr);
    json_["isTS"].read(options.is_typescript);
    json_["isServerProcess"].read(options.keeps_side_effect_tags);
    return options;
  }

  script::Result compile_scripts(vue2::Scripts scripts) {
    scripts.filename = json_["filename"].string();
    scripts.css_vars = reader_.strings(json_["cssVars"]);
    script::Options options = reader_.script_options(json_, Json{});
    json_["id"].read(options.id);
    json_["isProd"].read(options.is_prod);
    json_["sourceMap"].read(options.source_map);
    return vue2::compile_script(arena_, diagnostics_, scripts, options);
  }

  Arena& arena_;
  string_view source_;
  OptionsReader reader_;
  const Json& json_;
  vue2::Report report_;
  Diagnostics diagnostics_;
  Reply reply_;

  // For `parse`.
  vue2::TextOptions text_options_;
  NameSet css_vars_;
  uint32_t last_offset_ = 0;
  uint32_t last_units_ = 0;
};

constexpr std::pair<string_view, Vue2Call::Operation> kVue2Operations[] = {
    {"vue2.parse", &Vue2Call::parse},
    {"vue2.compile", &Vue2Call::compile},
    {"vue2.compileTemplate", &Vue2Call::compile_template},
    {"vue2.compileNormalScript", &Vue2Call::compile_normal_script},
    {"vue2.compileScriptSetup", &Vue2Call::compile_script_setup},
    {"vue2.compileStyle", &Vue2Call::compile_style},
    {"vue2.rewriteDefault", &Vue2Call::rewrite_default},
    {"vue2.templateUses", &Vue2Call::template_uses},
};

/// A tag has one attribute or a list of them.
std::span<const vue2::AssetAttribute> asset_attributes(Arena& arena, const Json& table) {
  List<vue2::AssetAttribute> attributes;
  for (const Json& tag : table.items) {
    attributes.push(arena, {tag.key, tag.string()});
    for (const Json& name : tag.items) attributes.push(arena, {tag.key, name.string()});
  }
  return attributes;
}

}  // namespace

vue2::TemplateOptions OptionsReader::vue2_template_options(const Json& json) {
  vue2::TemplateOptions options;
  const Json& compiler = json["compilerOptions"];
  if (const Json& whitespace = compiler["whitespace"]; whitespace.is_string("condense")) {
    options.whitespace = vue2::Whitespace::Condense;
  } else if (!whitespace.is_truthy() && compiler["preserveWhitespace"].is_false()) {
    options.whitespace = vue2::Whitespace::Remove;
  }
  if (const auto pair = strings(compiler["delimiters"]); pair.size() == 2 && !pair[0].empty() && !pair[1].empty()) {
    options.delimiters = {pair[0], pair[1], true};
  }
  const BindingMetadata* given = bindings(json["bindingMetadata"]);
  if (given && !given->from_normal_script) options.setup_bindings = given;
  options.optimize = !compiler["optimize"].is_false();
  compiler["comments"].read(options.comments);
  compiler["scopeId"].read(options.scope_id);
  compiler["shouldDecodeNewlines"].read(options.decodes_newlines);
  compiler["shouldDecodeNewlinesForHref"].read(options.decodes_newlines_in_href);

  if (const Json& tags = json["transformAssetUrls"]; tags.is_truthy()) {
    const Json& urls = json["transformAssetUrlsOptions"];
    options.asset_urls = {.base = urls["base"].string(),
                          .include_absolute = urls["includeAbsolute"].is_truthy(),
                          .tags = asset_attributes(arena_, tags)};
  }
  return options;
}

std::optional<string_view> call_vue2(Arena& arena, const Request& request) {
  const auto* found =
      std::ranges::find(kVue2Operations, request.operation, [](const auto& entry) { return entry.first; });
  if (found == std::end(kVue2Operations)) return std::nullopt;
  return Vue2Call(arena, request).run(found->second);
}

}  // namespace vueloce::bridge
