#include "script/misplaced_macros.h"

#include <algorithm>

#include "base/scan.h"
#include "js/literals.h"
#include "js/scope.h"
#include "script/errors.h"
#include "script/macro.h"

namespace vueloce::script {
namespace {

using js::Kind;

/// Whether the text names a macro anywhere else, which spares nearly all scripts the walk.
bool mentions_other_macro(const Module& module, std::span<const uint32_t> compiled) {
  const string_view text = module.source.substr(0, module.range.end);
  constexpr string_view kStart = "define";
  for (size_t begin = module.range.begin, end = 0; (begin = find_text(text, kStart, begin)) != kNotFound; begin = end) {
    end = begin + kStart.size();
    while (end < text.size() && end - begin <= name_of(Macro::Options).size() && is_word_char(text[end])) ++end;
    if (macro_named(text.substr(begin, end - begin)) == Macro::None) continue;
    if (!std::binary_search(compiled.begin(), compiled.end(), begin)) return true;
  }
  return false;
}

/// Adds the names that `node` declares or imports. What comes from `vue` is only a stand-in for a macro.
void collect_own_names(Arena& arena, js::Node* node, List<js::Identifier*>& names) {
  if (auto* declarator = match<js::Declarator>(node)) js::collect_declared(arena, declarator->id, names);
  if (node->kind == Kind::Parameter) js::collect_declared(arena, node, names);
  if (auto* function = match<js::Function>(node); function && function->id) names.push(arena, function->id);
  if (node->kind != Kind::ImportDeclaration) return;
  const auto& declaration = as<js::ModuleItem>(node);
  if (js::string_value(arena, declaration.source) == "vue") return;
  for (js::Node* specifier : declaration.specifiers) {
    js::collect_declared(arena, as<js::Specifier>(specifier).local, names);
  }
}

}  // namespace

void warn_of_misplaced_macros(Arena& arena, Diagnostics& diagnostics, const Module& module,
                              std::span<const uint32_t> compiled) {
  if (!module.program || !mentions_other_macro(module, compiled)) return;
  List<const js::Call*> calls;
  List<js::Identifier*> own_names;
  js::Walker walker(arena);
  for (js::Node* statement : module.body()) {
    walker.walk(statement, [&](js::Node* node) {
      collect_own_names(arena, node, own_names);
      if (called_macro(node) != Macro::None &&
          !std::binary_search(compiled.begin(), compiled.end(), node->span.begin)) {
        calls.push(arena, &as<js::Call>(node));
      }
      return true;
    });
  }
  NameSet own;
  for (const js::Identifier* id : own_names) own.add(arena, id->name);
  for (const js::Call* call : calls) {
    const string_view name = called_name(call);
    if (own.contains(name)) continue;
    const string_view place = macro_named(name) == Macro::Expose || macro_named(name) == Macro::Options
                                  ? "as a statement of its own"
                                  : "as a statement or as the whole value of a variable";
    diagnostics.warn(
        Error::MisplacedMacro, call->callee->span, name,
        "() is not compiled here, and will fail when it runs. Call it at the top level of <script setup>, ", place,
        '.');
  }
}

}  // namespace vueloce::script
