#include "script/compile_script.h"

#include "js/parse.h"
#include "script/context.h"
#include "script/errors.h"
#include "script/misplaced_macros.h"
#include "script/options_bindings.h"
#include "script/rewrite_default.h"
#include "script/script_setup.h"
#include "script/template.h"

namespace vueloce::script {
namespace {

class Compiler {
 public:
  Compiler(Arena& arena, Diagnostics& diagnostics, const Component& component, const Options& options,
           const Steps& steps)
      : arena_(arena),
        diagnostics_(diagnostics),
        component_(component),
        options_(options),
        steps_(steps),
        stripping_(arena, component, options) {}

  Result compile() {
    if (!check_blocks()) return {};
    const Block& main = component_.script_setup ? *component_.script_setup : *component_.script;
    if (!is_one_of(main.lang, "", "js", "jsx", "ts", "tsx")) return {Outcome::Skipped, unchanged(main.content)};

    Result result{.is_typescript = is_one_of(main.lang, "ts", "tsx")};
    js::Dialect dialect = options_.plugins;
    dialect.typescript |= result.is_typescript;
    dialect.jsx |= is_one_of(main.lang, "jsx", "tsx");
    std::optional<Module> script = parse(component_.script, dialect);
    std::optional<Module> setup = parse(component_.script_setup, dialect);
    if (!script || !setup) return result;
    if (dialect.typescript && !options_.keep_types) {
      result.is_stripped = stripping_.strip(*script, *setup);
      result.has_jsx = stripping_.has_jsx();
    }
    if (!setup->program) {
      compile_normal_script(*script, result);
      result.outcome = Outcome::Normal;
    } else if (Context context(arena_, diagnostics_, component_, options_, *script, *setup, stripping_, result);
               steps_.compile_script_setup(context, result)) {
      result.outcome = Outcome::Setup;
    }
    return result;
  }

 private:
  bool check_blocks() {
    const auto& script = component_.script;
    const auto& setup = component_.script_setup;
    if (!script && !setup) {
      diagnostics_.error(Error::NoScript, Span{}, "This component has no <script> block to compile.");
      return false;
    }
    if (script && setup && script->lang != setup->lang) {
      diagnostics_.error(Error::DifferentLanguages, Span::at(setup->content.begin),
                         "<script> and <script setup> become one module, so give them the same `lang`.");
      return false;
    }
    return true;
  }

  /// A missing block is a module without a program. Gives nothing after a syntax error.
  std::optional<Module> parse(const std::optional<Block>& block, js::Dialect dialect) {
    if (!block) return Module{component_.source};
    js::Program* program = js::parse_module({arena_, diagnostics_, component_.source, block->content, dialect});
    if (program) return Module{component_.source, block->content, program};
    if (const string_view lang = fitting_language(*block, dialect); !lang.empty()) {
      string_view& message = diagnostics_.errors.back().message;
      message = concat(arena_, message, " With lang=", Quoted{lang}, ", this script would be valid.");
    }
    return std::nullopt;
  }

  /// A forgotten `lang` shows as a syntax error that says nothing of its cause.
  string_view fitting_language(const Block& block, js::Dialect dialect) {
    for (const string_view lang : {"ts", "jsx", "tsx"}) {
      dialect.typescript = lang.starts_with("ts");
      dialect.jsx = lang.ends_with('x');
      Diagnostics ignored(arena_);
      if (js::parse_module({arena_, ignored, component_.source, block.content, dialect})) return lang;
    }
    return {};
  }

  Code unchanged(Span span) {
    const Mapping whole{0, span.begin, span.size()};
    return {span.in(component_.source), arena_.copy(&whole, options_.source_map ? 1 : 0)};
  }

  void compile_normal_script(const Module& script, Result& result) {
    result.bindings.from_normal_script = add_options_bindings(arena_, script.body(), result.bindings.types);
    warn_of_misplaced_macros(arena_, diagnostics_, script, {});
    const bool needs_name = !options_.gen_default_as.empty() || component_.has_css_vars;
    if (!needs_name && !result.is_stripped) {
      result.code = unchanged(script.range);
      return;
    }
    Edits edits(arena_, script.source, script.range);
    if (result.is_stripped) stripping_.edit_script(script, edits);
    if (needs_name) name_default_export(script, edits);
    Output out(arena_, edits.size_bound(), options_.source_map);
    edits.render(out);
    result.code = out.code();
  }

  void name_default_export(const Module& script, Edits& edits) {
    const bool stays_exported = options_.gen_default_as.empty();
    const string_view name = stays_exported ? "__default__" : options_.gen_default_as;
    steps_.rewrite_default(arena_, script, name, edits);
    if (component_.has_css_vars && !options_.ssr) edits.append(css_vars_injection(name));
    if (stays_exported) edits.append("\nexport default __default__");
  }

  /// Code that gives the component a `setup` that sets the CSS variables, and then runs its own.
  string_view css_vars_injection(string_view name) {
    return concat(arena_, "\nimport { useCssVars as _useCssVars } from 'vue'\nconst __injectCSSVars__ = () => {\n",
                  component_.template_block.use_css_vars(nullptr), "}\nconst __setup__ = ", name, ".setup\n", name,
                  ".setup = __setup__\n  ? (props, ctx) => { __injectCSSVars__();return __setup__(props, ctx) }\n"
                  "  : __injectCSSVars__\n");
  }

  Arena& arena_;
  Diagnostics& diagnostics_;
  const Component& component_;
  const Options& options_;
  const Steps& steps_;
  Stripping stripping_;
};

}  // namespace

Result compile_script(Arena& arena, Diagnostics& diagnostics, const Component& component, const Options& options) {
  return compile_script(arena, diagnostics, component, options, {compile_script_setup, rewrite_default});
}

Result compile_script(Arena& arena, Diagnostics& diagnostics, const Component& component, const Options& options,
                      const Steps& steps) {
  return Compiler(arena, diagnostics, component, options, steps).compile();
}

}  // namespace vueloce::script
