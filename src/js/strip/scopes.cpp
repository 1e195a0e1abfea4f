#include "js/strip/scopes.h"

#include "js/literals.h"
#include "js/scope.h"
#include "js/strip/declarations.h"

namespace vueloce::js {

void Scopes::enter_container(Node* node, List<Node*> parts) {
  scopes_.push(arena_, {node, parts});
  ++containers_;
}

List<Node*> Scopes::container_parts() const {
  size_t index = scopes_.size() - 1;
  while (scopes_[index].parts.empty()) --index;
  return scopes_[index].parts;
}

const Node* Scopes::find(string_view name) {
  for (size_t index = scopes_.size(); index-- > 0;) {
    Scope& scope = scopes_[index];
    if (!scope.is_read) read(scope, index > 0 ? scopes_[index - 1].node : nullptr);
    if (scope.names.contains(name)) return scope.node;
  }
  return nullptr;
}

void Scopes::read(Scope& scope, const Node* outer) {
  Node* node = scope.node;
  if (!scope.parts.empty()) {
    for (Node* part : scope.parts) read_members(scope, part);
  } else if (const auto* function = match<Function>(node)) {
    if (function->id) found_.push(arena_, function->id);
    for (Node* parameter : function->signature.parameters) {
      collect_declared(arena_, as<Parameter>(parameter).pattern, found_);
    }
  } else if (const auto* named_class = match<Class>(node)) {
    if (named_class->id) found_.push(arena_, named_class->id);
  } else if (const auto* clause = match<CatchClause>(node)) {
    if (clause->parameter) collect_declared(arena_, clause->parameter, found_);
  } else if (const auto* loop = match<Loop>(node)) {
    if (loop->init) collect_values(arena_, loop->init, found_);
  } else if (const auto* each = match<ForEach>(node)) {
    collect_values(arena_, each->left, found_);
  } else if (const auto* choice = match<Switch>(node)) {
    for (Node* branch : choice->cases) read_statements(statements_of(branch), false);
  } else {
    const bool is_namespace = match<ModuleDeclaration>(outer);
    read_statements(statements_of(node), is_namespace);
    if (is_namespace || (match<Function>(outer) && as<Function>(outer).body == node)) read_vars(node);
  }
  while (!found_.empty()) scope.names.add(arena_, found_.pop()->name);
  scope.is_read = true;
}

void Scopes::read_members(Scope& scope, Node* container) {
  if (const auto* enumeration = match<Enum>(container)) {
    for (const Node* member : enumeration->members) {
      scope.names.add(arena_, *static_key(arena_, as<EnumMember>(member).id, false));
    }
    return;
  }
  for (Node* statement : statements_of(container)) {
    const bool is_exported = statement->kind == Kind::ExportNamed || statement == as<ModuleDeclaration>(container).body;
    Node* declaration = without_export(statement);
    if (is_exported && (match<VariableDeclaration>(declaration) || !is_erased(declaration))) {
      collect_values(arena_, declaration, found_);
    }
    if (const auto* alias = match<ImportEquals>(statement); alias && alias->is_export) found_.push(arena_, alias->id);
  }
}

void Scopes::read_statements(Nodes statements, bool is_namespace) {
  for (Node* statement : statements) {
    Node* declaration = without_export(statement);
    // A namespace keeps the variables that it exports only as its properties.
    const bool is_property = is_namespace && declaration != statement && match<VariableDeclaration>(declaration);
    if (!is_property && !is_erased(declaration)) collect_values(arena_, declaration, found_);
  }
}

/// A `var` belongs to its function, from whichever block declares it.
void Scopes::read_vars(Node* body) {
  walker_.walk(body, [&](Node* node) {
    const auto* variables = match<VariableDeclaration>(node);
    if (variables && variables->declares == DeclarationKind::Var) collect_values(arena_, node, found_);
    return node->kind == Kind::Block || (node->kind >= Kind::If && node->kind <= Kind::Labeled);
  });
}

}  // namespace vueloce::js
