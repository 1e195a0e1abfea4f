#include "script/setup_bindings.h"

#include "script/context.h"
#include "script/options_bindings.h"

namespace vueloce::script {
namespace {

void mark_used_imports(Context& context) {
  if (context.options.inline_template) return;
  for (auto& [local, import] : context.imports) {
    import.is_used_in_template = template_may_use(context.component.template_block, context.is_typescript, local);
  }
}

/// `v-model="form"` assigns to `form`, so `const form = reactive()` has to become a `let`.
void free_model_targets(Context& context, const js::VariableDeclaration& declaration) {
  for (const js::Node* declarator : declaration.declarators) {
    const auto* id = match<js::Identifier>(as<js::Declarator>(declarator).id);
    BindingType* type = id ? context.setup_declarations.bindings.find(id->name) : nullptr;
    if (!type || *type != BindingType::SetupReactiveConst) continue;
    if (!context.component.template_block.is_model_target(id->name)) continue;
    *type = BindingType::SetupLet;
    context.edits.replace({declaration.span.begin, declaration.span.begin + 5}, "let");
    context.diagnostics.warn(Error::ConstantModelTarget, id->span, "v-model assigns to the constant `", id->name,
                             "`, so it is compiled as a `let`. A ref() would stay reactive after the assignment.");
  }
}

void free_model_targets(Context& context) {
  if (context.component.template_block.presence() != Template::Presence::Html) return;
  for (const js::Node* statement : context.setup.body()) {
    const auto* variables = match<js::VariableDeclaration>(statement);
    if (variables && variables->declares == js::DeclarationKind::Const) free_model_targets(context, *variables);
  }
}

bool is_returned(const Import& import) { return !import.is_type && import.is_used_in_template; }

/// An import may change after `setup` has run, as a `let` may, so it is read afresh each time.
bool may_change(const Import& import) { return import.source != "vue" && !import.source.ends_with(".vue"); }

void write_returned(const Context& context, string_view name, const Import* import, Buffer& out) {
  const bool is_live_import = import && is_returned(*import) && may_change(*import);
  const bool is_let = !is_live_import && context.bindings.types.get(name) == BindingType::SetupLet;
  if (!is_live_import && !is_let) return out.append(name);
  out.append("get ", name, "() { return ", name, " }");
  const string_view parameter = name == "v" ? "_v" : "v";
  if (is_let) out.append(", set ", name, '(', parameter, ") { ", name, " = ", parameter, " }");
}

}  // namespace

void gather_bindings(Context& context) {
  mark_used_imports(context);
  free_model_targets(context);
  add_options_bindings(context.arena, context.script.body(), context.bindings.types);
  add_declared_bindings(context);
}

void add_declared_bindings(Context& context) {
  NameMap<BindingType>& types = context.bindings.types;
  for (const auto& [local, import] : context.imports) {
    if (!import.is_type) types.set(context.arena, local, binding_type_of(import));
  }
  for (const auto& [name, type] : context.script_declarations.bindings) types.set(context.arena, name, type);
  for (const auto& [name, type] : context.setup_declarations.bindings) types.set(context.arena, name, type);
}

string_view returned_bindings(Context& context) {
  const NameMap<BindingType>& of_script = context.script_declarations.bindings;
  const NameMap<BindingType>& of_setup = context.setup_declarations.bindings;
  Buffer out(context.arena, context.bindings.types.size() * 32 + 8);
  Separator comma(", ");
  const auto write = [&](string_view name, const Import* import) {
    out.append(comma());
    write_returned(context, name, import, out);
  };
  out.append("{ ");
  for (const auto& binding : of_script) write(binding.name, context.imports.find(binding.name));
  for (const auto& binding : of_setup) {
    if (!of_script.contains(binding.name)) write(binding.name, context.imports.find(binding.name));
  }
  for (const auto& [local, import] : context.imports) {
    if (is_returned(import) && !of_script.contains(local) && !of_setup.contains(local)) write(local, &import);
  }
  out.append(" }");
  return out.view();
}

}  // namespace vueloce::script
