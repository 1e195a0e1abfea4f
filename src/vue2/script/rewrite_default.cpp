#include "vue2/script/rewrite_default.h"

#include "js/literals.h"
#include "script/rewrite_default.h"

namespace vueloce::vue2 {
namespace {

using js::Kind;
using script::Module;

constexpr string_view kExport = "export";
constexpr string_view kDefault = "default";

/// Vue replaces the two keywords as text, and turns to its parser only if the word `default` still follows an export.
bool is_replaced_as_text(const Module& module, const js::Node* statement, Span keyword) {
  for (const js::Node* other : module.body()) {
    if (other == statement || other->kind == Kind::ImportDeclaration || !match<js::ModuleItem>(other)) continue;
    const uint32_t from = other->span.begin;
    return !contains(Span{std::min(from, keyword.begin), keyword.begin}.in(module.source), kDefault) &&
           !contains(Span{std::max(from, keyword.end), module.range.end}.in(module.source), kDefault);
  }
  return true;
}

bool rewrite_keywords(Arena& arena, const Module& module, const js::ModuleItem& statement, string_view name,
                      Edits& edits) {
  const auto* exported =
      statement.declaration->kind == Kind::ClassDeclaration ? &as<js::Class>(statement.declaration) : nullptr;
  const bool follows_decorators = module.source[statement.span.begin] == '@';
  if (statement.declaration->kind == Kind::Interface || statement.declaration->kind == Kind::DeclareFunction)
    return false;
  if (exported && (exported->is_abstract || (follows_decorators && !exported->id))) return false;

  const uint32_t begin =
      follows_decorators ? module.next_token(exported->decorators.back()->span.end) : statement.span.begin;
  const uint32_t second = module.next_token(begin + kExport.size());
  const Span keyword{second, second + static_cast<uint32_t>(kDefault.size())};
  if (!is_replaced_as_text(module, &statement, keyword)) return false;

  if (exported && exported->id && (follows_decorators || exported->decorators.empty())) {
    edits.replace({begin, exported->id->span.begin}, "class ");
    edits.append(concat(arena, "\nconst ", name, " = ", exported->id->name));
  } else {
    edits.replace({begin, keyword.end}, concat(arena, "const ", name, " ="));
  }
  return true;
}

/// `export { a as default } from 'b'`
bool rewrite_reexport(Arena& arena, const Module& module, const js::ModuleItem& statement, string_view name,
                      Edits& edits) {
  const js::Specifier* specifier = statement.source ? script::find_default_specifier(statement) : nullptr;
  const string_view local = specifier ? script::name_of(specifier->local) : "";
  if (local.empty() || local == kDefault) return false;
  edits.remove(module.with_comma(specifier));
  edits.prepend(concat(arena, "import { ", local, " } from '", js::string_value(arena, statement.source), "'\n"));
  edits.append(concat(arena, "\nconst ", name, " = ", local));
  return true;
}

js::Program* parse_any_dialect(js::Input input) {
  input.dialect.decorators = input.dialect.import_assertions = true;
  const bool expects_types = input.dialect.typescript;
  Diagnostics attempts(input.arena);
  for (const auto& [typescript, jsx] :
       {std::pair(expects_types, !expects_types), {true, expects_types}, {true, !expects_types}}) {
    input.dialect.typescript = typescript;
    input.dialect.jsx = jsx;
    if (js::Program* program = js::parse_module({input.arena, attempts, input.source, input.range, input.dialect}))
      return program;
  }
  input.diagnostics.errors.push(input.arena, attempts.errors.front());
  return nullptr;
}

}  // namespace

void rewrite_default(Arena& arena, const Module& module, string_view name, Edits& edits) {
  for (const js::Node* node : module.body()) {
    const auto* statement = match<js::ModuleItem>(node);
    if (!statement || node->kind == Kind::ImportDeclaration) continue;
    const auto rewrite = node->kind == Kind::ExportDefault ? rewrite_keywords : rewrite_reexport;
    if (rewrite(arena, module, *statement, name, edits)) return;
  }
  script::rewrite_default(arena, module, name, edits);
}

std::optional<string_view> rewrite_default(js::Input input, string_view name) {
  js::Program* program = parse_any_dialect(input);
  if (!program) return std::nullopt;
  Edits edits(input.arena, input.source, input.range);
  vue2::rewrite_default(input.arena, {input.source, input.range, program}, name, edits);
  Output out(input.arena, edits.size_bound(), false);
  edits.render(out);
  return out.view();
}

}  // namespace vueloce::vue2
