#include "bridge/bridge.h"

#include <algorithm>

#include "api/stages.h"
#include "base/code_frame.h"
#include "base/unicode.h"
#include "bridge/last_parse.h"
#include "bridge/options.h"
#include "bridge/reply.h"
#include "bridge/vue2.h"
#include "bridge/write_results.h"
#include "bridge/write_tree.h"
#include "css/compile_style.h"
#include "script/rewrite_default.h"
#include "ssr/compile.h"
#include "template/parser.h"
#include "template/usage.h"
#include "vue2/component.h"

namespace vueloce::bridge {
namespace {

using Use = LastParse::Use;

/// One call. Each operation adds members to the reply, and returns the main code.
class Call {
 public:
  Call(Arena& arena, const Request& request)
      : arena_(arena),
        source_(request.source),
        diagnostics_(arena),
        reader_(arena, request),
        json_(reader_.root),
        reply_(arena, request.source) {}

  using Operation = string_view (Call::*)();

  string_view run(Operation operation) {
    const string_view code =
        sfc::check_source_size(diagnostics_, source_.size()) ? (this->*operation)() : string_view{};
    reply_.diagnostics(diagnostics_);
    return reply_.finish(code);
  }

  string_view compile() {
    const sfc::ComponentOptions options = reader_.component_options();
    const auto compile_component = options.vue == 2 ? vue2::compile_component : sfc::compile_component;
    const sfc::Component component = compile_component(arena_, diagnostics_, source_, options);
    write_component(reply_, component, options.source_map);
    return main_code(component.module, options.source_map);
  }

  /// The blocks, and the script and render function in one piece. Styles wait for the bundler's own CSS tools.
  string_view compile_body() {
    sfc::ComponentOptions options = reader_.component_options();
    options.body_only = true;
    options.compile_styles = false;
    const sfc::Component component = sfc::compile_component(arena_, diagnostics_, source_, options);
    write_descriptor(reply_, component.descriptor, sfc::Pad::None, false);
    write_body_facts(reply_, component, flag("withImports"));
    return main_code(component.module, options.source_map);
  }

  template <Stage kStage>
  string_view inspect() {
    return api::write_stage(arena_, source_, kStage, reader_.component_options());
  }

  string_view dom_compile() {
    const templates::CompilerOptions options = compiler_options();
    return render_function(templates::compile(arena_, diagnostics_, source_, options), options);
  }

  string_view ssr_compile() {
    const templates::CompilerOptions options = compiler_options();
    return render_function(ssr::compile(arena_, diagnostics_, source_, options), options);
  }

  string_view dom_parse() {
    write_children(reply_, *templates::parse(arena_, diagnostics_, source_, compiler_options()));
    reply_.key("loc").location(Span::all_of(source_));
    return {};
  }

  string_view sfc_parse() {
    const Json& pad = json_["pad"];
    const sfc::Pad padding = pad.is_string("space") ? sfc::Pad::Spaces
                             : pad.is_truthy()      ? sfc::Pad::Lines
                                                    : sfc::Pad::None;
    const sfc::Descriptor& descriptor = last_parse_.parse(diagnostics_, source_, reader_.parse_options(json_));
    reply_.key("ticket").number(last_parse_.ticket());
    write_descriptor(reply_, descriptor, padding, flag("sourceMap"));
    return {};
  }

  string_view template_tree() {
    if (const templates::Root* tree = parsed(json_, Use::Read).template_tree) write_children(reply_, *tree);
    return {};
  }

  /// Whether the template uses any of `names`.
  string_view template_uses() {
    const templates::Root* tree = parsed(json_, Use::Read).template_tree;
    const NameSet used = tree ? templates::used_identifiers(arena_, *tree) : NameSet{};
    const auto names = reader_.strings(json_["names"]);
    reply_.key("used").boolean(std::any_of(names.begin(), names.end(), [&](auto name) { return used.contains(name); }));
    return {};
  }

  /// With `parseOptions`, the source is a whole .vue file.
  string_view compile_template() {
    const sfc::TemplateOptions options = reader_.template_options(json_);
    const Json& parse_options = json_["parseOptions"];
    templates::Root* tree = parse_options.is_truthy() ? parsed(parse_options, Use::Transform).template_tree : nullptr;
    return render_function(tree ? sfc::compile_template(arena_, diagnostics_, *tree, options)
                                : sfc::compile_template(arena_, diagnostics_, source_, options),
                           options.compiler);
  }

  string_view compile_script() {
    const string_view filename = json_["filename"].string();
    const Json& template_json = json_["templateOptions"];
    sfc::TemplateOptions template_options = reader_.template_options(template_json);
    if (template_options.compiler.filename.empty()) template_options.compiler.filename = filename;
    if (const Json& html = json_["preprocessedTemplate"]; !html.is_nullish()) {
      if (!sfc::check_source_size(diagnostics_, html.string().size())) return {};
      template_options.preprocessed = html.string();
    }
    script::Options options = reader_.script_options(json_, template_json);
    json_["id"].read(options.id);
    json_["genDefaultAs"].read(options.gen_default_as);
    options.is_prod = flag("isProd");
    options.inline_template = flag("inlineTemplate");
    options.custom_element = flag("customElement");
    options.source_map = flag("sourceMap", true);

    sfc::Descriptor descriptor = parsed(json_["parseOptions"], options.inline_template ? Use::Transform : Use::Read);
    uint32_t origin = 0;  // What the caller counts positions from.
    if (const Json& text = json_["normalScript"]; !text.is_nullish() && descriptor.script) {
      if (!sfc::check_source_size(diagnostics_, source_.size() + text.string().size())) return {};
      sfc::attach_content(arena_, descriptor, descriptor.script, {}, text.string());
      origin = descriptor.script->content().begin;
      reply_ = Reply(arena_, text.string());
      options.source_map = false;
    }
    Diagnostics found(arena_);
    const auto result = sfc::compile_scripts(arena_, found, descriptor, filename, options, template_options);
    sfc::add_moved(diagnostics_, found, -int64_t{origin});
    if (result.outcome == script::Outcome::Failed || result.outcome == script::Outcome::Skipped) return {};
    if (!result.deps.empty()) reply_.key("deps").strings(result.deps);
    attach_analysis("bindings", write_script_bindings, result);
    attach_analysis("imports", write_script_imports, result);
    return main_code(result.code, options.source_map);
  }

  string_view compile_style() {
    const css::StyleOptions options{.id = json_["id"].string(),
                                    .scoped = flag("scoped"),
                                    .is_prod = flag("isProd"),
                                    .trim = flag("trim", true),
                                    .source_map = flag("sourceMap")};
    const auto code = css::compile_style(arena_, diagnostics_, source_, Span::all_of(source_), options);
    return code ? main_code(*code, options.source_map) : string_view{};
  }

  string_view rewrite_default() {
    const js::Dialect dialect = dialect_of(json_["babelParserPlugins"]);
    const js::Input input{arena_, diagnostics_, source_, Span::all_of(source_), dialect};
    return script::rewrite_default(input, json_["as"].string()).value_or("");
  }

  string_view invalidate_type_cache() {
    types::invalidate(json_["filename"].string());
    return {};
  }

  string_view code_frame() {
    Buffer frame(arena_);
    const Span span{byte_offset(source_, json_["start"].number()), byte_offset(source_, json_["end"].number())};
    write_code_frame(frame, source_, span, false);
    return frame.view();
  }

 private:
  bool flag(string_view name, bool by_default = false) const {
    json_[name].read(by_default);
    return by_default;
  }

  templates::CompilerOptions compiler_options() {
    templates::CompilerOptions options;
    reader_.read(json_, options);
    return options;
  }

  /// For a step that follows `sfc.parse`, which has reported the errors.
  sfc::Descriptor parsed(const Json& options, Use use) {
    if (const auto kept = last_parse_.find(options["ticket"].number(), source_, use)) return *kept;
    Diagnostics reported(arena_);
    return sfc::parse(arena_, reported, source_, reader_.parse_options(options));
  }

  /// Few callers read a script's analysis, so each part is JSON of its own, which they need not decode.
  void attach_analysis(const char* name, void (*write)(Reply&, const script::Result&), const script::Result& result) {
    Reply part(arena_, source_);
    write(part, result);
    reply_.key(name).attachment(part.finish());
  }

  string_view main_code(const Code& code, bool with_map) {
    if (with_map) reply_.mappings(code);
    return code.text;
  }

  string_view render_function(const std::optional<templates::RenderFunction>& render,
                              const templates::CompilerOptions& options) {
    if (!render) return {};
    if (!render->preamble.empty()) reply_.key("preamble").string(render->preamble);
    return main_code(render->code, options.source_map);
  }

  Arena& arena_;
  string_view source_;
  Diagnostics diagnostics_;
  OptionsReader reader_;
  const Json& json_;
  Reply reply_;
  LastParse last_parse_;
};

constexpr std::pair<string_view, Call::Operation> kOperations[] = {
    {"compile", &Call::compile},
    {"compileBody", &Call::compile_body},
    {"dom.compile", &Call::dom_compile},
    {"dom.parse", &Call::dom_parse},
    {"ssr.compile", &Call::ssr_compile},
    {"sfc.parse", &Call::sfc_parse},
    {"sfc.compileScript", &Call::compile_script},
    {"sfc.compileTemplate", &Call::compile_template},
    {"sfc.compileStyle", &Call::compile_style},
    {"sfc.rewriteDefault", &Call::rewrite_default},
    {"sfc.templateTree", &Call::template_tree},
    {"sfc.templateUses", &Call::template_uses},
    {"inspect.parse", &Call::inspect<Stage::Parse>},
    {"inspect.transform", &Call::inspect<Stage::Transform>},
    {"codeFrame", &Call::code_frame},
    {"invalidateTypeCache", &Call::invalidate_type_cache},
};

}  // namespace

std::optional<string_view> call(Arena& arena, const Request& request) {
  for (const auto& [name, operation] : kOperations) {
    if (same_text(name, request.operation)) return Call(arena, request).run(operation);
  }
  return call_vue2(arena, request);
}

}  // namespace vueloce::bridge
