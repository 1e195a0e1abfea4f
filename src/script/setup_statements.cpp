#include "script/setup_statements.h"

#include "js/scope.h"
#include "script/context.h"
#include "script/define_options.h"
#include "script/top_level_await.h"

namespace vueloce::script {
namespace {

using js::Kind;

void define_slots(Context& context, const js::Call& call, bool is_assigned) {
  context.claim(Macro::Slots, call);
  if (!call.arguments.empty()) {
    context.error(Error::SlotsWithArguments, &call, "defineSlots() takes only a type, as in defineSlots<Slots>().");
  }
  if (is_assigned) context.edits.replace(call.span, concat(context.arena, context.helper("_useSlots"), "()"));
}

void define_expose(Context& context, const js::Call& call) {
  if (context.claim(Macro::Expose, call)) context.edits.replace(call.callee->span, "__expose");
}

/// `declarator` is null where the expression is a statement of its own.
Macro compile_macro(Context& context, const js::Node* expression, const js::Declarator* declarator) {
  const js::Node* node = js::unwrap_types(expression);
  const Macro macro = called_macro(node);
  const bool is_assigned = declarator != nullptr;
  if (macro == Macro::None || (macro == Macro::Expose && is_assigned)) return Macro::None;
  const auto& call = as<js::Call>(node);
  context.compiled_macros.push(context.arena, call.span.begin);
  switch (macro) {
    case Macro::Props:
    case Macro::WithDefaults: define_props(context, call, declarator); break;
    case Macro::Emits: define_emits(context, call, is_assigned); break;
    case Macro::Expose: define_expose(context, call); break;
    case Macro::Options: define_options(context, call, is_assigned); break;
    case Macro::Slots: define_slots(context, call, is_assigned); break;
    case Macro::Model: define_model(context, call); break;
    case Macro::None: break;
  }
  return macro;
}

void compile_expression_statement(Context& context, const js::Operand& statement) {
  const Macro macro = compile_macro(context, statement.argument, nullptr);
  const bool stays = macro == Macro::None || macro == Macro::Expose || macro == Macro::Model;
  if (!stays) context.edits.remove(statement.span);
}

/// A declarator with one of the commas beside it, or the whole declaration if it is the only one.
Span removable_span(const js::VariableDeclaration& declaration, size_t index) {
  const js::Nodes all = declaration.declarators;
  if (all.size() == 1) return declaration.span;
  if (index + 1 < all.size()) return {all[index]->span.begin, all[index + 1]->span.begin};
  return {all[index - 1]->span.end, all[index]->span.end};
}

void compile_declarators(Context& context, const js::VariableDeclaration& declaration) {
  for (size_t i = 0; i < declaration.declarators.size(); ++i) {
    const auto& declarator = as<js::Declarator>(declaration.declarators[i]);
    compile_macro(context, declarator.init, &declarator);
    const bool declares_nothing = declarator.id == context.props.pattern && context.props.rest.empty();
    if (declares_nothing) context.edits.remove(removable_span(declaration, i));
  }
}

bool is_value_export(const js::Node* statement) {
  if (statement->kind == Kind::ExportNamed) return !as<js::ModuleItem>(statement).type_only;
  return statement->kind == Kind::ExportDefault || statement->kind == Kind::ExportAll;
}

/// Says whether the statement is to be hoisted.
bool compile_statement(Context& context, const js::Node* statement) {
  if (!check_not_exported(context, statement)) return false;
  if (is_type_only(statement)) return context.is_typescript;
  if (is_ambient(statement)) return false;
  if (statement->kind == Kind::ExpressionStatement) compile_expression_statement(context, as<js::Operand>(statement));
  if (const auto* variables = match<js::VariableDeclaration>(statement)) compile_declarators(context, *variables);
  return context.setup_declarations.read(statement, context.props.pattern) && context.hoists_static();
}

}  // namespace

void hoist_statement(Context& context, size_t index) {
  const js::Nodes body = context.setup.body();
  const uint32_t end = index + 1 < body.size() ? body[index + 1]->span.begin : context.setup.range.end;
  context.hoist({body[index]->span.begin, end});
}

void compile_import(Context& context, const js::ModuleItem& declaration, MacroTest is_macro) {
  const auto accepted = read_setup_import(context.arena, context.diagnostics, declaration, context.imports, is_macro);
  if (context.stripping) return context.stripping->edit_import(context.setup, declaration, accepted, context.edits);
  if (accepted.empty() && !declaration.specifiers.empty()) return context.edits.remove(declaration.span);
  keep_only_specifiers(context.setup, declaration, accepted, context.edits);
}

bool check_not_exported(Context& context, const js::Node* statement) {
  if (is_value_export(statement)) {
    context.error(Error::ExportInSetup, statement,
                  "<script setup> can export only types. Move this export to a plain <script> block beside it.");
    return false;
  }
  return true;
}

bool is_type_only(const js::Node* statement) {
  if (statement->kind == Kind::VariableDeclaration) return is_ambient(statement);
  return statement->kind == Kind::ExportNamed ||
         (statement->kind != Kind::Enum && is_typescript_declaration(statement));
}

void compile_imports(Context& context) {
  read_script_imports(context.arena, context.script, context.imports);
  const js::Nodes body = context.setup.body();
  for (size_t i = 0; i < body.size(); ++i) {
    if (body[i]->kind != Kind::ImportDeclaration) continue;
    hoist_statement(context, i);
    compile_import(context, as<js::ModuleItem>(body[i]),
                   [](string_view name) { return macro_named(name) != Macro::None; });
  }
  context.vue_aliases = VueAliases(context.imports);
}

void compile_statements(Context& context) {
  TopLevelAwait awaits(context);
  const js::Nodes body = context.setup.body();
  for (size_t i = 0; i < body.size(); ++i) {
    if (body[i]->kind == Kind::ImportDeclaration) continue;
    if (compile_statement(context, body[i])) {
      hoist_statement(context, i);
    } else {
      awaits.compile(body[i]);
    }
  }
}

}  // namespace vueloce::script
