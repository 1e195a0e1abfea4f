#include "script/companion_script.h"

#include "js/literals.h"
#include "js/strip/declarations.h"
#include "script/context.h"
#include "script/rewrite_default.h"

namespace vueloce::script {
namespace {

/// For `export default { … }` and `export default defineComponent({ … })`.
void read_options(const js::Node* exported, DefaultExport& found) {
  if (exported->kind == js::Kind::Call) exported = argument(as<js::Call>(exported), 0);
  const auto* options = match<js::Object>(exported);
  if (!options) return;
  for (const js::Node* member : options->properties) {
    const auto* option = match<js::Property>(member);
    if (!option) continue;
    found.has_name |= name_of(option->key) == "name" && option->role == js::MemberRole::Value;
    found.has_render |= name_of(option->key) == "render";
  }
}

void rewrite_specifier(Context& context, const js::ModuleItem& statement, const js::Specifier& specifier) {
  const Module& script = context.script;
  context.edits.remove(statement.specifiers.size() > 1 ? script.with_comma(&specifier) : statement.span);
  const string_view local = script.text(specifier.local);
  if (statement.source) {
    const string_view source = js::string_value(context.arena, statement.source);
    context.edits.prepend(concat(context.arena, "import { ", local, " as __default__ } from '", source, "'\n"));
  } else {
    context.edits.append_left(script.range.end, concat(context.arena, "\nconst __default__ = ", local, '\n'));
  }
}

void compile_export(Context& context, const js::ModuleItem& statement) {
  if (statement.kind == js::Kind::ExportDefault) {
    if (js::is_erased(statement.declaration)) return;
    context.default_export.exists = true;
    read_options(statement.declaration, context.default_export);
    assign_default_export(context.arena, context.script, statement, "__default__", context.edits);
  } else if (const js::Specifier* specifier = find_default_specifier(statement)) {
    context.default_export.exists = true;
    rewrite_specifier(context, statement, *specifier);
  } else if (statement.declaration) {
    context.script_declarations.read(statement.declaration);
  }
}

}  // namespace

void compile_companion_script(Context& context) {
  for (const js::Node* statement : context.script.body()) {
    if (const auto* item = match<js::ModuleItem>(statement)) {
      compile_export(context, *item);
    } else if (!is_ambient(statement)) {
      context.script_declarations.read(statement);
    }
  }
  const Span range = context.script.range;
  if (range.begin > context.setup.range.begin) {
    context.edits.append_left(range.end, "\n");
    context.hoist(range);
  }
}

}  // namespace vueloce::script
