#include "script/rewrite_default.h"

#include "js/literals.h"
#include "js/strip/declarations.h"

namespace vueloce::script {
namespace {

using js::Kind;

/// Where the decorators of an exported class end, if it has any.
std::optional<uint32_t> end_of_decorators(const js::ModuleItem& statement) {
  const auto* exported = match<js::Class>(statement.declaration);
  if (!exported || exported->decorators.empty()) return std::nullopt;
  return exported->decorators.back()->span.end;
}

void rewrite_declaration(Arena& arena, const Module& module, const js::ModuleItem& statement, string_view name,
                         Edits& edits) {
  const js::Node* exported = statement.declaration;
  const js::Identifier* id = exported->kind == Kind::ClassDeclaration ? as<js::Class>(exported).id : nullptr;
  if (!id) return assign_default_export(arena, module, statement, name, edits);
  // The class stays a declaration, since the rest of the module may use its name.
  const uint32_t begin = end_of_decorators(statement).value_or(statement.span.begin);
  edits.replace({begin, id->span.begin}, " class ");
  edits.append(concat(arena, "\nconst ", name, " = ", id->name));
}

void rewrite_specifier(Arena& arena, const Module& module, const js::ModuleItem& statement,
                       const js::Specifier& specifier, string_view name, Edits& edits) {
  edits.remove(module.with_comma(&specifier));
  string_view value = module.text(specifier.local);
  if (statement.source) {
    const string_view source = js::string_value(arena, statement.source);
    edits.prepend(concat(arena, "import { ", value, " as __VUE_DEFAULT__ } from '", source, "'\n"));
    value = "__VUE_DEFAULT__";
  }
  edits.append(concat(arena, "\nconst ", name, " = ", value));
}

}  // namespace

const js::Specifier* find_default_specifier(const js::ModuleItem& statement) {
  for (const js::Node* node : statement.specifiers) {
    const auto& specifier = as<js::Specifier>(node);
    if (specifier.kind == Kind::ExportSpecifier && name_of(specifier.external) == "default") return &specifier;
  }
  return nullptr;
}

void assign_default_export(Arena& arena, const Module& module, const js::ModuleItem& statement, string_view name,
                           Edits& edits) {
  const auto skip = [&](uint32_t at, string_view word) { return module.next_token(at + word.size()); };
  const string_view assignment = concat(arena, "const ", name, " = ");
  const uint32_t begin = statement.span.begin;
  if (module.source[begin] != '@') return edits.replace({begin, skip(skip(begin, "export"), "default")}, assignment);
  // `@Component export default class {}`
  const uint32_t keywords = module.next_token(*end_of_decorators(statement));
  edits.remove({keywords, skip(skip(keywords, "export"), "default")});
  edits.prepend_right(begin, assignment);
}

void rewrite_default(Arena& arena, const Module& module, string_view name, Edits& edits) {
  bool has_default = false;
  for (js::Node* node : module.body()) {
    const auto* statement = match<js::ModuleItem>(node);
    if (!statement || js::is_erased(node)) continue;
    if (statement->kind == Kind::ExportDefault) {
      rewrite_declaration(arena, module, *statement, name, edits);
      has_default = true;
    } else if (const js::Specifier* specifier = find_default_specifier(*statement)) {
      rewrite_specifier(arena, module, *statement, *specifier, name, edits);
      has_default = true;
    }
  }
  if (!has_default) edits.append(concat(arena, "\nconst ", name, " = {}"));
}

std::optional<string_view> rewrite_default(const js::Input& input, string_view name) {
  js::Program* program = js::parse_module(input);
  if (!program) return std::nullopt;
  Edits edits(input.arena, input.source, input.range);
  rewrite_default(input.arena, {input.source, input.range, program}, name, edits);
  Output out(input.arena, edits.size_bound(), false);
  edits.render(out);
  return out.view();
}

}  // namespace vueloce::script
