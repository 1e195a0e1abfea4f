#include "sfc/compile_scripts.h"

#include "base/scope_id.h"
#include "css/css_vars.h"
#include "js/parse.h"
#include "js/scope.h"
#include "script/template.h"
#include "sfc/problems.h"
#include "template/usage.h"

namespace vueloce::sfc {
namespace {

class TemplateOfScript final : public script::Template {
 public:
  TemplateOfScript(Arena& arena, Diagnostics& diagnostics, Descriptor& descriptor, const script::Options& options,
                   const TemplateOptions& template_options)
      : arena_(arena),
        diagnostics_(diagnostics),
        descriptor_(descriptor),
        options_(options),
        template_options_(template_options) {}

  Presence presence() const override {
    const Block* block = descriptor_.template_block;
    if (!block) return Presence::Absent;
    if (block->has("src")) return Presence::External;
    return block->lang().empty() ? Presence::Html : Presence::Preprocessed;
  }

  bool uses(string_view identifier) override {
    if (!used_ && tree()) used_ = templates::used_identifiers(arena_, *tree(), options_.inline_template);
    return used_ && used_->contains(identifier);
  }

  bool styles_use(string_view identifier) override {
    if (!used_in_styles_) used_in_styles_ = names_in_css_vars();
    return used_in_styles_->contains(identifier);
  }

  bool is_model_target(string_view identifier) override {
    if (!model_targets_ && tree()) model_targets_ = templates::v_model_targets(arena_, *tree());
    return model_targets_ && model_targets_->contains(identifier);
  }

  std::optional<script::InlineRender> compile_inline(const BindingMetadata& bindings, bool is_typescript) override {
    TemplateOptions options = template_options_;
    options.id = options_.id;
    options.scoped = descriptor_.scoped;
    options.is_prod = options_.is_prod;
    options.ssr_css_vars = descriptor_.css_vars;
    options.compiler.is_inline = true;
    options.compiler.is_ts = is_typescript;
    options.compiler.bindings = &bindings;
    options.compiler.source_map = options_.source_map;

    const uint32_t errors_before = diagnostics_.errors.size();
    templates::Root& root = *std::exchange(descriptor_.template_tree, nullptr);
    const auto render =
        options.preprocessed ? compile_preprocessed(options) : compile_template(arena_, diagnostics_, root, options);
    if (!render || diagnostics_.errors.size() > errors_before) return std::nullopt;
    return script::InlineRender{{render->preamble}, render->code, render->imports_unref};
  }

  string_view use_css_vars(const BindingMetadata* bindings) override {
    const string_view id = short_scope_id(options_.id);
    const string_view object = css::css_vars_object(arena_, descriptor_.css_vars, id, options_.is_prod, false);
    Diagnostics in_object(arena_);
    const string_view prefixed =
        templates::prefix_identifiers(arena_, in_object, object, bindings, !options_.keep_types);
    for (const Problem& problem : in_object.errors) {
      diagnostics_.errors.push(arena_, blame_css_var(arena_, descriptor_, problem));
    }
    return concat(arena_, "_useCssVars(_ctx => (", prefixed, "))");
  }

 private:
  const templates::Root* tree() const { return descriptor_.template_tree; }

  /// Places in the preprocessor's output mean nothing to the user, so problems and mappings point at the whole block.
  std::optional<templates::RenderFunction> compile_preprocessed(const TemplateOptions& options) {
    const Block& block = *descriptor_.template_block;
    constexpr string_view kWhere = "In the HTML made from this template: ";
    Diagnostics in_html(arena_);
    auto render = compile_template(arena_, in_html, options.preprocessed.value_or(""), options);
    for (const Problem& each : in_html.errors) diagnostics_.error(each.code, block.start_tag(), kWhere, each.message);
    for (const Problem& each : in_html.warnings) diagnostics_.warn(each.code, block.start_tag(), kWhere, each.message);
    if (render) render->code.mappings = {arena_.make<Mapping>(0U, block.content().begin, 0U), 1};
    return render;
  }

  NameSet names_in_css_vars() const {
    NameSet names;
    NameMap<uint32_t> known;
    js::IdentifierWalker walker(arena_);
    Diagnostics reported_later(arena_);
    for (const string_view var : descriptor_.css_vars) {
      js::Node* expression =
          js::parse_expression({arena_, reported_later, var, Span::all_of(var), {.typescript = true}});
      if (!expression) continue;
      walker.walk(expression, known, [&](const js::Identifier* id, bool is_referenced, bool is_local) {
        if (is_referenced && !is_local) names.add(arena_, id->name);
      });
    }
    return names;
  }

  Arena& arena_;
  Diagnostics& diagnostics_;
  Descriptor& descriptor_;
  const script::Options& options_;
  const TemplateOptions& template_options_;
  std::optional<NameSet> used_;
  std::optional<NameSet> used_in_styles_;
  std::optional<NameSet> model_targets_;
};

std::optional<script::Block> script_block(const Block* block) {
  if (!block) return std::nullopt;
  return script::Block{block->content(), block->lang()};
}

/// For a .vue file that types are imported from. Its own errors are reported when it is compiled itself.
types::ScriptBlocks find_scripts(Arena& arena, string_view source) {
  Arena scratch;  // The other is kept for as long as the file's types are, and the template's tree is large.
  Diagnostics ignored(scratch);
  if (!check_source_size(ignored, source.size())) return {};
  const Descriptor descriptor = parse(scratch, ignored, source, {.template_options = {}});
  const script::Block normal = script_block(descriptor.script).value_or(script::Block{});
  const script::Block setup = script_block(descriptor.script_setup).value_or(script::Block{});
  return {normal.content, setup.content, arena.copy(normal.lang.empty() ? setup.lang : normal.lang)};
}

}  // namespace

script::Result compile_scripts(Arena& arena, Diagnostics& diagnostics, Descriptor& descriptor, string_view filename,
                               script::Options options, const TemplateOptions& template_options) {
  options.ssr = template_options.ssr;
  options.types.find_scripts = find_scripts;
  TemplateOfScript template_block(arena, diagnostics, descriptor, options, template_options);
  const script::Component component{.source = descriptor.source,
                                    .filename = filename,
                                    .script = script_block(descriptor.script),
                                    .script_setup = script_block(descriptor.script_setup),
                                    .has_css_vars = !descriptor.css_vars.empty(),
                                    .template_block = template_block};
  return script::compile_script(arena, diagnostics, component, options);
}

}  // namespace vueloce::sfc
