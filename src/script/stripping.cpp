#include "script/stripping.h"

#include <algorithm>

#include "js/strip_types.h"
#include "script/imports.h"
#include "script/template.h"

namespace vueloce::script {
namespace {

using js::Kind;

bool is_type(const js::Node* specifier) { return as<js::Specifier>(specifier).type_only; }

/// `export { type A } from 'a'`
bool passes_on_only_types(const js::ModuleItem& item) {
  return item.kind == Kind::ExportNamed && item.source && !item.type_only &&
         std::all_of(item.specifiers.begin(), item.specifiers.end(), is_type);
}

/// `import 'a'`
bool is_for_side_effects(const Module& module, const js::ModuleItem& declaration) {
  constexpr string_view kKeyword = "import";
  return module.next_token(declaration.span.begin + kKeyword.size()) == declaration.source->span.begin;
}

void remove_statement(const Module& module, const js::Node& statement, Edits& edits) {
  const js::Patch removal = js::statement_removal(module.source, statement.span, module.range.end);
  edits.update(removal.span, removal.text);
}

}  // namespace

bool template_may_use(Template& template_block, bool is_typescript, string_view local) {
  return !is_typescript || template_block.presence() != Template::Presence::Html || template_block.uses(local);
}

bool Stripping::strip(Module& script, Module& setup) {
  note_imports(script);
  note_imports(setup);
  const auto strip_block = [&](const Module& module) {
    return module.program ? js::strip_types(arena_, module.source, module.program, &imports_) : js::Stripped{};
  };
  const js::Stripped of_script = strip_block(script);
  const js::Stripped of_setup = strip_block(setup);
  if (of_script.needs_typescript || of_setup.needs_typescript) return false;
  script.patches = of_script.patches;
  setup.patches = of_setup.patches;
  has_jsx_ = of_script.has_jsx || of_setup.has_jsx;
  return true;
}

void Stripping::note_imports(const Module& module) {
  for (const js::Node* statement : module.body()) {
    if (statement->kind != Kind::ImportDeclaration || as<js::ModuleItem>(statement).type_only) continue;
    for (const js::Node* specifier : as<js::ModuleItem>(statement).specifiers) {
      if (!is_type(specifier)) imports_.add(arena_, name_of(as<js::Specifier>(specifier).local));
    }
  }
}

void Stripping::edit_script(const Module& script, Edits& edits) {
  script.patches.apply(script.range, edits);
  for (const js::Node* statement : script.body()) {
    const auto* item = match<js::ModuleItem>(statement);
    if (item && item->kind == Kind::ImportDeclaration) {
      List<const js::Node*> specifiers;
      for (const js::Node* specifier : item->specifiers) specifiers.push(arena_, specifier);
      edit_import(script, *item, specifiers, edits);
    } else if (item && passes_on_only_types(*item) && !is_verbatim()) {
      remove_statement(script, *item, edits);
    }
  }
}

void Stripping::edit_import(const Module& module, const js::ModuleItem& declaration, List<const js::Node*> specifiers,
                            Edits& edits) {
  if (declaration.type_only || is_for_side_effects(module, declaration)) return;
  const bool is_refused = specifiers.empty() && !declaration.specifiers.empty();
  specifiers.erase_if([&](const js::Node* specifier) { return !is_needed(as<js::Specifier>(specifier)); });
  if (specifiers.empty() && (is_refused || !is_verbatim())) return remove_statement(module, declaration, edits);
  keep_only_specifiers(module, declaration, specifiers, edits);
}

bool Stripping::is_needed(const js::Specifier& specifier) {
  if (specifier.type_only) return false;
  const string_view local = name_of(specifier.local);
  if (imports_.get(local)) return true;
  if (component_.script_setup) {
    Template& block = component_.template_block;
    if (options_.inline_template ? block.uses(local) : template_may_use(block, true, local)) return true;
    if (component_.has_css_vars && block.styles_use(local)) return true;
  }
  return is_verbatim();
}

bool Stripping::is_verbatim() {
  if (!is_verbatim_) is_verbatim_ = types::has_verbatim_module_syntax(arena_, component_.filename, options_.types);
  return *is_verbatim_;
}

}  // namespace vueloce::script
