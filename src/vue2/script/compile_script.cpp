#include "vue2/script/compile_script.h"

#include <algorithm>

#include "script/template.h"
#include "vue2/script/rewrite_default.h"
#include "vue2/script/script_setup.h"
#include "vue2/script/usage.h"
#include "vue2/style.h"
#include "vue2/template/prefix.h"

namespace vueloce::vue2 {
namespace {

class TemplateOfScript final : public script::Template {
 public:
  TemplateOfScript(Arena& arena, Diagnostics& diagnostics, const Scripts& scripts, const script::Options& options,
                   bool is_typescript)
      : arena_(arena), diagnostics_(diagnostics), scripts_(scripts), options_(options), is_typescript_(is_typescript) {}

  Presence presence() const override { return scripts_.html ? Presence::Html : Presence::Absent; }

  bool uses(string_view identifier) override {
    if (!usage_) usage_.emplace(arena_, scripts_.html.value_or(""), is_typescript_);
    return usage_->contains(identifier);
  }

  bool styles_use(string_view identifier) override {
    return std::ranges::any_of(scripts_.css_vars, [&](string_view var) { return mentions_word(var, identifier); });
  }

  // Only Vue 3's `<script setup>` asks these two.
  bool is_model_target(string_view /*identifier*/) override { return false; }
  std::optional<script::InlineRender> compile_inline(const BindingMetadata& /*bindings*/,
                                                     bool /*is_typescript*/) override {
    return std::nullopt;
  }

  string_view use_css_vars(const BindingMetadata* bindings) override {
    CodeWriter code(arena_);
    Separator comma(",\n  ");
    code.append("_useCssVars((_vm, _setup) => ({\n  ");
    for (const string_view var : scripts_.css_vars) {
      code.append(comma(), '"', css_var_name(arena_, options_.id, var, options_.is_prod), "\": (");
      code.expression(var);
      code.append(')');
    }
    code.append("\n}))");

    Report report(arena_, true);
    Buffer out(arena_);
    Prefixer(arena_, report, {.setup_bindings = bindings}).write(code, out);
    for (const Finding& error : report.errors)
      diagnostics_.error(error.code, scripts_.styles, "In v-bind(): ", error.message);
    return out.view();
  }

 private:
  Arena& arena_;
  Diagnostics& diagnostics_;
  const Scripts& scripts_;
  const script::Options& options_;
  bool is_typescript_;
  std::optional<TemplateUsage> usage_;
};

std::optional<script::Block> script_block(const Block* block) {
  if (!block) return std::nullopt;
  return script::Block{block->content.value_or(Span::at(block->start_tag.end)), block->lang()};
}

/// For a .vue file that types are imported from.
types::ScriptBlocks find_scripts(Arena& arena, string_view source) {
  Diagnostics ignored(arena);
  if (!sfc::check_source_size(ignored, source.size())) return {};
  Report unwanted(arena, true);
  const Scripts scripts = scripts_of(split_blocks(arena, unwanted, source), source);
  const script::Block setup = scripts.script_setup.value_or(script::Block{});
  return {scripts.script.value_or(script::Block{}).content, setup.content, scripts.script.value_or(setup).lang};
}

}  // namespace

Scripts scripts_of(const Descriptor& descriptor, string_view source) {
  Scripts scripts{.source = source,
                  .script = script_block(descriptor.script),
                  .script_setup = script_block(descriptor.script_setup)};
  if (const Block* block = descriptor.template_block; block && block->value("src").empty() && block->lang().empty()) {
    scripts.html = block->content.value_or(Span{}).in(source);
  }
  if (!descriptor.styles.empty()) scripts.styles = descriptor.styles.front()->start_tag;
  return scripts;
}

script::Result compile_script(Arena& arena, Diagnostics& diagnostics, const Scripts& scripts, script::Options options) {
  options.hoist_static = options.inline_template = options.ssr = false;
  options.types.find_scripts = find_scripts;
  const string_view lang = scripts.script_setup.value_or(scripts.script.value_or(script::Block{})).lang;
  const auto attempt = [&](Diagnostics& found) {
    TemplateOfScript template_block(arena, found, scripts, options, lang.starts_with("ts"));
    const script::Component component{scripts.source,       scripts.filename,          scripts.script,
                                      scripts.script_setup, !scripts.css_vars.empty(), template_block};
    return script::compile_script(arena, found, component, options, {compile_script_setup, vue2::rewrite_default});
  };

  const Diagnostics before = diagnostics;
  script::Result result = attempt(diagnostics);
  if (result.outcome != script::Outcome::Failed || !is_one_of(lang, "", "js")) return result;
  // Few scripts have JSX, and whoever reads the output has to be told of those that do.
  diagnostics = before;
  options.plugins.jsx = true;
  result = attempt(diagnostics);
  result.has_jsx = true;
  return result;
}

}  // namespace vueloce::vue2
