#include "sfc/component.h"

#include <algorithm>

#include "base/scope_id.h"
#include "sfc/component_compiler.h"
#include "sfc/errors.h"
#include "sfc/link_imports.h"
#include "sfc/problems.h"
#include "template/parser.h"

namespace vueloce::sfc {
namespace {

string_view module_language(string_view script_lang) {
  if (is_one_of(script_lang, "ts", "mts", "cts")) return "ts";
  if (is_one_of(script_lang, "tsx", "mtsx")) return "tsx";
  return script_lang == "jsx" ? "jsx" : "js";
}

}  // namespace

ComponentCompiler::ComponentCompiler(Arena& arena, Diagnostics& diagnostics, const ComponentOptions& options)
    : arena_(arena), diagnostics_(diagnostics), options_(options), template_options_{.compiler = options.compiler} {
  template_options_.is_prod = template_options_.compiler.production = options.is_prod;
  template_options_.ssr = options.ssr;
  template_options_.compiler.mode = templates::Mode::Module;
  template_options_.compiler.is_inline = false;
  template_options_.compiler.strip_types = !options.keep_types;
  template_options_.compiler.is_ts &= options.keep_types;
  template_options_.compiler.filename = options.filename;
  template_options_.compiler.source_map = options.source_map;
  if (options.standalone) template_options_.compiler.asset_urls.reset();
}

Component ComponentCompiler::compile(string_view source) {
  if (!read_blocks(source)) return component_;
  // Only styles use the id, so without any, the source need not be hashed.
  const string_view hashed = options_.id_covers_source && !descriptor_.styles.empty() ? source : string_view{};
  template_options_.id = options_.id.empty() ? scope_id_for(arena_, name(), hashed) : short_scope_id(options_.id);
  template_options_.scoped = descriptor_.scoped;
  template_options_.ssr_css_vars = descriptor_.css_vars;
  template_options_.compiler.slotted = descriptor_.slotted && options_.compiler.slotted;
  component_.descriptor = descriptor_;

  // What follows from a broken tree would only bury the error that broke it.
  can_render_ = std::ranges::all_of(diagnostics_.errors, leaves_template_whole) && has_html_template();
  component_.template_tree = descriptor_.template_tree;
  compile_script();
  if (can_render_) compile_render_function();
  component_.styles = compile_styles(arena_, diagnostics_, descriptor_, id(), options_, compile_css_);
  tidy_problems(arena_, diagnostics_, descriptor_);
  if (!diagnostics_.errors.empty()) return component_;
  if (options_.linker) link();
  component_.has_render_function = render_.has_value();
  component_.module = write_module();
  return component_;
}

bool ComponentCompiler::read_blocks(string_view source) {
  if (!check_source_size(diagnostics_, source.size())) source = {};
  component_.sources = {source, {arena_, {SourceFile{name(), Span::all_of(source)}}}};
  if (!diagnostics_.errors.empty()) return false;

  descriptor_ = parse_blocks(source);
  if (options_.linker) {
    const Required required{.packages = options_.standalone, .styles = options_.compile_styles};
    read_external_blocks(arena_, diagnostics_, descriptor_, component_.sources, *options_.linker, required);
  }
  return true;
}

Descriptor ComponentCompiler::parse_blocks(string_view source) {
  return parse(arena_, diagnostics_, source, {.template_options = template_options_.compiler});
}

bool ComponentCompiler::has_html_template() {
  const Block* block = descriptor_.template_block;
  if (!block) return false;
  if ((!block->has("src") || block->external) && block->is_written_in("html")) return true;
  if (options_.standalone) {
    diagnostics_.error(Error::NeedsBundler, block->start_tag(), "Without a bundler, a template must be HTML.");
  } else {
    diagnostics_.warn(Error::TemplateNotCompiled, block->start_tag(),
                      "The component gets no render function, because its template is not HTML in this file.");
  }
  return false;
}

void ComponentCompiler::compile_script() {
  const Block* block = descriptor_.script_setup ? descriptor_.script_setup : descriptor_.script;
  if (!block) return;
  if (!block->src().empty()) {
    const Quoted path{block->src()};
    script_.code.text = concat(arena_, "import ", kMain, " from ", path, "\nexport * from ", path);
    return;
  }
  script::Options options = options_.script;
  options.id = id();
  options.gen_default_as = kMain;
  options.is_prod = options_.is_prod;
  options.source_map = options_.source_map;
  options.custom_element = options_.custom_element;
  options.keep_types = options_.keep_types;
  const bool can_inline = !descriptor_.template_block || (can_render_ && descriptor_.template_tree);
  options.inline_template =
      options_.inline_template.value_or(options_.is_prod) && descriptor_.script_setup && can_inline;
  script_ = compile_script_blocks(options);

  if (script_.outcome == script::Outcome::Skipped) {
    diagnostics_.error(Error::ScriptLanguage, block->start_tag(), "A script in ", Quoted{block->lang()},
                       " cannot be compiled. Turn it into JavaScript or TypeScript first.");
  } else if (script_.outcome != script::Outcome::Failed) {
    template_options_.compiler.bindings = &script_.bindings;
  }
  component_.lang = module_language(script_.has_jsx ? "jsx" : script_.is_stripped ? "js" : block->lang());
  component_.deps = script_.deps;
  component_.imports = script_.imports;
  if (options_.standalone && !options_.keep_types && component_.lang != "js" && diagnostics_.errors.empty()) {
    diagnostics_.warn(Error::NeedsBundler, block->start_tag(), "This script has ",
                      component_.lang == "jsx" ? string_view("JSX") : "decorators or `accessor`",
                      ", so the output does not run as it is. Have a bundler read it as .", component_.lang, '.');
  }
}

script::Result ComponentCompiler::compile_script_blocks(const script::Options& options) {
  return compile_scripts(arena_, diagnostics_, descriptor_, options_.filename, options, template_options_);
}

void ComponentCompiler::compile_render_function() {
  template_options_.compiler.function_prefix = kFunctionPrefix;
  if (descriptor_.template_block->external) {
    compile_external_template(descriptor_.template_block->content());
  } else if (descriptor_.template_tree) {  // An inlined template has taken the tree.
    render_ = compile_template(arena_, diagnostics_, *descriptor_.template_tree, template_options_);
  }
}

/// The template compiler counts from the start of the text that it is given.
void ComponentCompiler::compile_external_template(Span content) {
  Diagnostics found(arena_);
  templates::Root* tree = templates::parse(arena_, found, content.in(descriptor_.source), template_options_.compiler);
  component_.template_tree = tree;
  render_ = compile_template(arena_, found, *tree, template_options_);
  add_moved(diagnostics_, found, content.begin);
  if (!render_) return;
  const std::span<Mapping> mappings = arena_.copy(render_->code.mappings.data(), render_->code.mappings.size());
  for (Mapping& mapping : mappings) mapping.original += content.begin;
  render_->code.mappings = mappings;
}

void ComponentCompiler::link() {
  const js::Dialect dialect{.typescript = component_.lang.starts_with("ts"),
                            .jsx = component_.lang.ends_with('x'),
                            .decorators = true,
                            .import_assertions = true};
  const Block* script = descriptor_.script;
  const string_view src = script && script->external ? script->value("src") : string_view{};
  const string_view folder = src.substr(0, src.rfind('/') + 1);
  script_.code = link_imports(arena_, script_.code, dialect, folder == "./" ? "" : folder, *options_.linker);
  if (render_) render_->code = link_imports(arena_, render_->code, dialect, {}, *options_.linker);
}

string_view ComponentCompiler::render_members() const {
  const string_view name = options_.ssr ? "ssrRender" : "render";
  return concat(arena_, name, ": ", kFunctionPrefix, name);
}

/// The members of an object literal: what Vue's runtime and its devtools expect to find on the component.
string_view ComponentCompiler::attachments() const {
  Buffer out(arena_);
  Separator comma(", ");
  if (render_) out.append(comma(), render_members());
  if (options_.custom_element && !component_.styles.empty()) {
    out.append(comma(), "styles: [");
    Separator between(", ");
    for (const Style& style : component_.styles) {
      if (style.is_compiled) out.append(between(), Quoted{style.code.text});
    }
    out.append(']');
  }
  if (descriptor_.scoped) {
    out.append(comma(), scope_id_member_, ": ", Quoted{concat(arena_, kScopeIdPrefix, id())});
  }
  if (!options_.is_prod) out.append(comma(), "__file: ", Quoted{name()});
  return out.view();
}

Code ComponentCompiler::write_module() const {
  const string_view members = attachments();
  const Code render = render_ ? render_->code : Code{};
  constexpr size_t kOwnText = 256;
  Output out(arena_, script_.code.text.size() + render.text.size() + members.size() + kOwnText, options_.source_map);
  out.append_code(script_.code);
  if (script_.code.text.empty()) out.append("const ", kMain, " = {}");
  out.append('\n');
  out.append_code(render);
  if (options_.body_only) return out.code();
  if (members.empty()) {
    out.append("\nexport default ", kMain, '\n');
  } else {
    // One pure call lets a bundler drop a component that nobody uses.
    out.append("\nconst _export_sfc = (sfc, members) => (Object.assign(", options_of_sfc_, ", members), sfc)",
               "\nexport default /*@__PURE__*/_export_sfc(", kMain, ", { ", members, " })\n");
  }
  return out.code();
}

Component compile_component(Arena& arena, Diagnostics& diagnostics, string_view source,
                            const ComponentOptions& options) {
  return ComponentCompiler(arena, diagnostics, options).compile(source);
}

string_view scope_id_for(Arena& arena, string_view name, string_view source) {
  // FNV-1a.
  uint32_t hash = 0x811C9DC5;
  for (const string_view text : {name, source}) {
    for (const char c : text) {
      if (c != '\r') hash = (hash ^ static_cast<uint8_t>(c)) * 0x01000193;
    }
  }
  Buffer id(arena, 8);
  for (int shift = 28; shift >= 0; shift -= 4) id.append("0123456789abcdef"[(hash >> shift) & 15]);
  return id.view();
}

}  // namespace vueloce::sfc
