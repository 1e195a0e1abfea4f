#include "script/definition.h"

#include "base/path.h"
#include "base/scan.h"
#include "script/context.h"

namespace vueloce::script {
namespace {

/// Opens the component's object, merged with the other options. Returns what closes it.
string_view open_object(Context& context, Buffer& out) {
  const string_view others[] = {context.default_export.exists ? "__default__" : "",
                                context.defined_options ? context.text(context.defined_options) : ""};
  if (context.is_typescript) {
    out.append("/*@__PURE__*/", context.helper("_defineComponent"), "({");
    for (const string_view options : others) {
      if (!options.empty()) out.append("\n  ...", options, ',');
    }
    return "})";
  }
  if (!context.default_export.exists && !context.defined_options) {
    out.append('{');
    return "}";
  }
  out.append("/*@__PURE__*/Object.assign(");
  for (const string_view options : others) {
    if (!options.empty()) out.append(options, ", ");
  }
  out.append('{');
  return "})";
}

void open_setup(const Context& context, Buffer& out) {
  const bool exposes = context.has_called(Macro::Expose);
  const bool takes_expose = exposes || !context.options.inline_template;
  out.append(context.has_await ? "\n  async setup(__props" : "\n  setup(__props",
             context.props.type && !context.stripping ? ": any" : "");
  if (takes_expose || context.emits.is_assigned) {
    Separator comma(", ");
    out.append(", { ");
    if (takes_expose) out.append(comma(), "expose: __expose");
    if (context.emits.is_assigned) out.append(comma(), "emit: __emit");
    out.append(" }");
  }
  out.append(") {\n");
  // A component that returns its bindings would otherwise show them all to its parent.
  if (takes_expose && !exposes) out.append("  __expose();\n");
  const string_view any = context.writes_types() ? ": any" : "";
  if (context.has_await) out.append("\nlet __temp", any, ", __restore", any, '\n');
}

}  // namespace

void write_name(const Context& context, Buffer& out) {
  const string_view filename = context.component.filename;
  const string_view name = filename == "anonymous.vue" ? string_view() : name_before_extension(filename);
  if (name.empty() || context.default_export.has_name) return;
  out.append("\n  __name: ");
  if (contains_any<'\'', '\n', '\r'>(name)) {
    out.append(Quoted{name}, ',');
  } else {
    out.append('\'', name, "',");
  }
}

void import_helpers(Context& context) {
  if (context.helpers.empty()) return;
  Buffer out(context.arena, 128);
  for (const string_view alias : context.helpers) {
    out.append(out.empty() ? "import { " : ", ", alias.substr(1), " as ", alias);
  }
  if (context.options.runtime_module.empty()) {
    out.append(" } from 'vue'\n");
  } else {
    out.append(" } from ", Quoted{context.options.runtime_module}, '\n');
  }
  context.edits.prepend(out.view());
}

void define_component(Context& context, const Definition& definition) {
  Buffer out(context.arena, definition.props.size() + definition.emits.size() + 256);
  if (context.options.gen_default_as.empty()) {
    out.append("\nexport default ");
  } else {
    out.append("\nconst ", context.options.gen_default_as, " = ");
  }
  const string_view closing = open_object(context, out);
  write_name(context, out);
  if (definition.has_ssr_render) out.append("\n  __ssrInlineRender: true,");
  if (!definition.props.empty()) out.append("\n  props: ", definition.props, ',');
  if (!definition.emits.empty()) out.append("\n  emits: ", definition.emits, ',');
  open_setup(context, out);
  if (!definition.css_vars.empty()) out.append('\n', definition.css_vars, '\n');

  context.edits.append_left(context.setup.range.begin, out.view());
  context.edits.append_right(context.setup.range.end, "\n}\n\n");
  context.edits.append_right(context.setup.range.end, closing);
  import_helpers(context);
}

}  // namespace vueloce::script
