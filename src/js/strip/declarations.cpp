#include "js/strip/declarations.h"

#include <algorithm>

#include "js/scope.h"

namespace vueloce::js {
namespace {

Identifier* declared_id(const Node* declaration) {
  switch (declaration->kind) {
    case Kind::FunctionDeclaration: return as<Function>(declaration).id;
    case Kind::ClassDeclaration: return as<Class>(declaration).id;
    case Kind::Enum: return as<Enum>(declaration).id;
    case Kind::ModuleDeclaration: return match<Identifier>(as<ModuleDeclaration>(declaration).id);
    default: return nullptr;
  }
}

bool holds_only_types(ModuleDeclaration& space) {
  if (space.is_declare || space.is_global || space.id->kind != Kind::Identifier) return true;
  const Nodes body = statements_of(&space);
  return std::all_of(body.begin(), body.end(), [](Node* statement) {
    const auto* alias = match<ImportEquals>(statement);
    return (alias && !alias->is_export) || is_erased(statement);
  });
}

}  // namespace

Node* without_export(Node* statement) {
  const auto* item = match<ModuleItem>(statement);
  return item && item->declaration ? item->declaration : statement;
}

bool is_erased(Node* statement) {
  switch (statement->kind) {
    case Kind::Interface:
    case Kind::TypeAlias:
    case Kind::DeclareFunction:
    case Kind::NamespaceExport: return true;
    case Kind::VariableDeclaration: return as<VariableDeclaration>(statement).is_declare;
    case Kind::ClassDeclaration: return as<Class>(statement).is_declare;
    case Kind::Enum: return as<Enum>(statement).is_declare;
    case Kind::ModuleDeclaration: return holds_only_types(as<ModuleDeclaration>(statement));
    case Kind::ImportEquals: return as<ImportEquals>(statement).type_only;
    default: {
      const auto* item = match<ModuleItem>(statement);
      return item && (item->type_only || (item->declaration && is_erased(item->declaration)));
    }
  }
}

string_view declared_name(const Node* declaration) {
  const Identifier* id = declared_id(declaration);
  return id ? id->name : string_view{};
}

void collect_values(Arena& arena, Node* declaration, List<Identifier*>& names) {
  if (const auto* variables = match<VariableDeclaration>(declaration)) {
    for (Node* declarator : variables->declarators) collect_declared(arena, as<Declarator>(declarator).id, names);
  } else if (Identifier* id = declared_id(declaration)) {
    names.push(arena, id);
  }
}

Nodes statements_of(Node* node) {
  if (auto* space = match<ModuleDeclaration>(node)) {
    return space->body->kind == Kind::Block ? as<Block>(space->body).body : Nodes(&space->body, 1);
  }
  if (const auto* program = match<Program>(node)) return program->body;
  if (const auto* branch = match<SwitchCase>(node)) return branch->consequent;
  const auto* block = match<Block>(node);
  return block ? block->body : Nodes{};
}

}  // namespace vueloce::js
