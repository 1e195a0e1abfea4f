#include "script/imports.h"

#include "js/literals.h"
#include "script/errors.h"

namespace vueloce::script {
namespace {

using js::Kind;

string_view imported_name(Arena& arena, const js::Specifier& specifier) {
  if (specifier.kind == Kind::ImportDefaultSpecifier) return "default";
  if (specifier.kind == Kind::ImportNamespaceSpecifier) return "*";
  return *js::static_key(arena, specifier.external, false);
}

Import describe(Arena& arena, const js::ModuleItem& declaration, string_view source, const js::Specifier& specifier) {
  return {.imported = imported_name(arena, specifier),
          .source = source,
          .is_type = declaration.type_only || specifier.type_only};
}

/// Records the import, unless its specifier has to go.
bool accept_setup_import(Arena& arena, Diagnostics& diagnostics, const js::Specifier& specifier, const Import& import,
                         Imports& imports, MacroTest is_macro) {
  const string_view local = name_of(specifier.local);
  if (import.source == "vue" && is_macro(import.imported)) {
    if (local == import.imported) {
      diagnostics.warn(Error::ImportedMacro, specifier.span, local, " is a compiler macro, so it needs no import.");
    } else {
      diagnostics.error(Error::RenamedMacro, specifier.span, import.imported,
                        " is a compiler macro and works only under its own name. Call it without importing it.");
    }
    return false;
  }
  if (imports.add(arena, local, import)) return true;
  const Import& earlier = *imports.find(local);
  if (earlier.source != import.source || earlier.imported != import.imported) {
    diagnostics.error(Error::ConflictingImports, specifier.span, "<script> imports something else as `", local,
                      "`. The two blocks become one module, so rename one of the imports.");
  }
  return false;
}

/// Whether both are inside the braces of their declaration, or both outside.
bool are_neighbours(const js::Node* a, const js::Node* b) {
  return (a->kind == Kind::ImportSpecifier) == (b->kind == Kind::ImportSpecifier);
}

/// Takes the specifier away with the comma that joins it to `last_kept`, or else with the comma after it.
void remove_specifier(const Module& module, js::Nodes specifiers, size_t index, const js::Node* last_kept,
                      Edits& edits) {
  const js::Node* specifier = specifiers[index];
  if (last_kept && are_neighbours(last_kept, specifier)) {
    edits.remove({specifiers[index - 1]->span.end, specifier->span.end});
  } else if (index + 1 < specifiers.size() && are_neighbours(specifier, specifiers[index + 1])) {
    edits.remove({specifier->span.begin, specifiers[index + 1]->span.begin});
  } else {
    edits.remove(module.with_comma(specifier));
  }
}

}  // namespace

void read_script_imports(Arena& arena, const Module& script, Imports& imports) {
  for (const js::Node* statement : script.body()) {
    if (statement->kind != Kind::ImportDeclaration) continue;
    const auto& declaration = as<js::ModuleItem>(statement);
    const string_view source = js::string_value(arena, declaration.source);
    for (const js::Node* node : declaration.specifiers) {
      const auto& specifier = as<js::Specifier>(node);
      imports.set(arena, name_of(specifier.local), describe(arena, declaration, source, specifier));
    }
  }
}

List<const js::Node*> read_setup_import(Arena& arena, Diagnostics& diagnostics, const js::ModuleItem& declaration,
                                        Imports& imports, MacroTest is_macro) {
  const string_view source = js::string_value(arena, declaration.source);
  List<const js::Node*> accepted;
  accepted.reserve(arena, declaration.specifiers.size());
  for (const js::Node* node : declaration.specifiers) {
    const auto& specifier = as<js::Specifier>(node);
    Import import = describe(arena, declaration, source, specifier);
    import.is_from_setup = true;
    if (accept_setup_import(arena, diagnostics, specifier, import, imports, is_macro)) accepted.push(arena, node);
  }
  return accepted;
}

void keep_only_specifiers(const Module& module, const js::ModuleItem& declaration, List<const js::Node*> kept,
                          Edits& edits) {
  const js::Nodes all = declaration.specifiers;
  if (kept.size() == 1 && kept[0]->kind == Kind::ImportDefaultSpecifier && all.back()->kind == Kind::ImportSpecifier) {
    const uint32_t brace = js::Tokens(module.source, module.range.end).find_mark(all.back()->span.end, '}');
    return edits.replace({kept[0]->span.end, brace + 1}, module.source[brace + 1] == 'f' ? " " : "");  // `a,{B}from`
  }
  size_t passed = 0;
  for (size_t i = 0; i < all.size(); ++i) {
    if (passed < kept.size() && kept[passed] == all[i]) {
      ++passed;
    } else {
      remove_specifier(module, all, i, passed > 0 ? kept[passed - 1] : nullptr, edits);
    }
  }
}

BindingType binding_type_of(const Import& import) {
  const bool is_component = import.imported == "default" && import.source.ends_with(".vue");
  const bool is_never_ref = is_component || import.imported == "*" || import.source == "vue";
  return is_never_ref ? BindingType::SetupConst : BindingType::SetupMaybeRef;
}

VueAliases::VueAliases(const Imports& imports) {
  for (const auto& [local, import] : imports) {
    if (import.source != "vue") continue;
    if (import.imported == "reactive") reactive = local;
    if (import.imported == "watch") watch = local;
    if (import.imported == "ref") ref = local;
    if (import.imported == "computed") computed = local;
    if (import.imported == "shallowRef") shallow_ref = local;
    if (import.imported == "customRef") custom_ref = local;
    if (import.imported == "toRef") to_ref = local;
    if (import.imported == "useTemplateRef") use_template_ref = local;
  }
}

bool VueAliases::makes_ref(string_view callee) const {
  return is_one_of(callee, ref, computed, shallow_ref, custom_ref, to_ref, use_template_ref);
}

}  // namespace vueloce::script
