#include "script/script_setup.h"

#include "js/scope.h"
#include "script/companion_script.h"
#include "script/context.h"
#include "script/definition.h"
#include "script/misplaced_macros.h"
#include "script/props_destructure.h"
#include "script/runtime_props.h"
#include "script/setup_bindings.h"
#include "script/setup_statements.h"

namespace vueloce::script {
namespace {

/// The server sets the variables from the render function instead.
string_view css_vars_call(Context& context) {
  if (!context.component.has_css_vars || context.options.ssr) return {};
  context.helper("_useCssVars");
  context.helper("_unref");
  return context.component.template_block.use_css_vars(&context.bindings);
}

void return_bindings(Context& context) {
  context.edits.append_right(
      context.setup.range.end,
      concat(context.arena, "\nconst __returned__ = ", returned_bindings(context),
             "\nObject.defineProperty(__returned__, '__isScriptSetup', { enumerable: false, value: true })"
             "\nreturn __returned__"));
}

/// Says whether a template was compiled.
bool return_render_function(Context& context) {
  Template& block = context.component.template_block;
  const uint32_t end = context.setup.range.end;
  context.edits.append_right(end, "\nreturn ");
  const Template::Presence presence = block.presence();
  if (presence == Template::Presence::Absent || presence == Template::Presence::External) {
    const bool has_own_render = presence == Template::Presence::Absent && context.default_export.has_render;
    context.edits.append_right(end, has_own_render ? returned_bindings(context) : "() => {}");
    return false;
  }
  const std::optional<InlineRender> render = block.compile_inline(context.bindings, context.writes_types());
  if (!render) return false;
  context.edits.prepend(render->preamble);
  context.edits.append_right(end, render->function);
  if (render->imports_unref) context.helpers.erase_if([](string_view alias) { return alias == "_unref"; });
  return true;
}

void analyze(Context& context) {
  apply_stripping(context);
  compile_imports(context);
  compile_companion_script(context);
  compile_statements(context);
  rewrite_destructured_props(context);
  check_hoisted_arguments(context);
  warn_of_misplaced_macros(context.arena, context.diagnostics, context.script, {});
  warn_of_misplaced_macros(context.arena, context.diagnostics, context.setup, context.compiled_macros);
}

}  // namespace

void apply_stripping(Context& context) {
  if (context.stripping) {
    if (context.script.program) context.stripping->edit_script(context.script, context.edits);
    context.setup.patches.apply(context.setup.range, context.edits);
  }
}

void check_hoisted_arguments(Context& context) {
  js::IdentifierWalker walker(context.arena);
  NameMap<uint32_t> known;
  const auto check = [&](js::Node* root, Macro macro) {
    if (!root) return;
    walker.walk(root, known, [&](const js::Identifier* id, bool is_referenced, bool is_local) {
      if (!is_referenced || is_local) return;
      const BindingType type = context.setup_declarations.bindings.get(id->name);
      if (type == BindingType::None || type == BindingType::LiteralConst) return;
      context.error(Error::LocalInHoistedArgument, id, "What ", name_of(macro),
                    "() declares is moved out of setup(), where `", id->name,
                    "` does not exist. Import it, or declare it in a plain <script> block.");
    });
  };
  check(context.props.runtime, Macro::Props);
  check(context.props.defaults, Macro::WithDefaults);
  check(context.props.pattern, Macro::Props);
  check(context.emits.runtime, Macro::Emits);
  check(context.defined_options, Macro::Options);
  for (const auto& model : context.models) {
    for (js::Node* option : model.value.prop_options) check(option, Macro::Model);
  }
}

void arrange_blocks(Context& context) {
  for (const Span span : context.hoisted) context.edits.move(span, 0);
  Span first = context.setup.range;
  Span second = context.script.program ? context.script.range : Span::at(first.end);
  if (second.begin < first.begin) std::swap(first, second);
  context.edits.remove({0, first.begin});
  context.edits.remove({first.end, second.begin});
  context.edits.remove({second.end, Span::all_of(context.component.source).end});
}

// The order of the steps shows in the output: helpers are imported as they are asked for, and the CSS variables are
// compiled before the props of a type are known.
bool compile_script_setup(Context& context, Result& result) {
  Arena& arena = context.arena;
  const Options& options = context.options;
  const List<Problem>& errors = context.diagnostics.errors;
  const auto failed = [&, errors_before = errors.size()] { return errors.size() > errors_before; };
  analyze(context);
  if (failed()) return false;

  arrange_blocks(context);
  gather_bindings(context);
  Definition definition{.css_vars = css_vars_call(context)};
  replace_props_call(context);
  definition.props = runtime_props(context);
  if (failed()) return false;

  if (options.inline_template) {
    result.has_inline_template = return_render_function(context);
  } else {
    return_bindings(context);
  }
  definition.has_ssr_render = result.has_inline_template && options.ssr;
  definition.emits = runtime_emits(context);
  if (failed()) return false;

  define_component(context, definition);
  Output out(arena, context.edits.size_bound(), options.source_map);
  context.edits.render(out);
  result.code = out.code();
  result.deps.push_all(arena, context.resolver.deps());
  return true;
}

}  // namespace vueloce::script
