#include "script/prop_scopes.h"

#include "js/scope.h"
#include "script/context.h"

namespace vueloce::script {

using js::Kind;

PropScopes::PropScopes(const Context& context) : arena_(context.arena), var_walker_(context.arena) {
  for (const auto& [key, prop] : context.props.destructured)
    locals_.set(arena_, prop.local->name, {key, prop.local, 0});
}

void PropScopes::enter(js::Node* node, js::Node* parent) {
  const uint32_t first_hidden = hidden_.size();
  switch (node->kind) {
    case Kind::ArrowFunction:
    case Kind::FunctionExpression:
    case Kind::FunctionDeclaration: declare_function(as<js::Function>(node)); break;
    case Kind::ClassExpression: declare(as<js::Class>(node).id); break;
    case Kind::CatchClause: declare(as<js::CatchClause>(node).parameter); break;
    case Kind::For: declare_loop(as<js::Loop>(node).init, as<js::Loop>(node).body); break;
    case Kind::ForIn:
    case Kind::ForOf: declare_loop(as<js::ForEach>(node).left, as<js::ForEach>(node).body); break;
    case Kind::Block:
      if (match<js::ClassMember>(parent)) declare_vars(node);
      if (!match<js::Function>(parent)) declare_statements(as<js::Block>(node).body);
      break;
    case Kind::SwitchCase: {
      // The cases share one scope, which the discriminant is not in.
      const js::Nodes cases = as<js::Switch>(parent).cases;
      if (node != cases.front()) return;
      for (js::Node* branch : cases) declare_statements(as<js::SwitchCase>(branch).consequent);
      node = parent;
      break;
    }
    default: return;
  }
  if (hidden_.size() > first_hidden) scopes_.push(arena_, {node, first_hidden});
}

void PropScopes::declare_function(const js::Function& function) {
  if (function.kind == Kind::FunctionExpression) declare(function.id);
  for (js::Node* parameter : function.signature.parameters) declare(as<js::Parameter>(parameter).pattern);
  if (auto* body = match<js::Block>(function.body)) {
    declare_vars(body);
    declare_statements(body->body);
  }
}

/// To Vue, what the body declares hides a prop in the head too.
void PropScopes::declare_loop(js::Node* head, js::Node* body) {
  declare_variables(match<js::VariableDeclaration>(head));
  if (auto* block = match<js::Block>(body)) declare_statements(block->body);
}

void PropScopes::declare_statements(js::Nodes statements) {
  for (js::Node* statement : statements) {
    if (is_ambient(statement)) continue;
    declare_variables(match<js::VariableDeclaration>(statement));
    if (statement->kind == Kind::FunctionDeclaration) declare(as<js::Function>(statement).id);
    if (statement->kind == Kind::ClassDeclaration) declare(as<js::Class>(statement).id);
  }
}

void PropScopes::declare_vars(js::Node* body) {
  using HoldsStatements =
      js::NodeOf<Kind::Block, Kind::If, Kind::For, Kind::ForIn, Kind::ForOf, Kind::While, Kind::DoWhile, Kind::Switch,
                 Kind::SwitchCase, Kind::Try, Kind::CatchClause, Kind::Labeled>;
  var_walker_.walk(body, [&](js::Node* node) {
    const auto* variables = match<js::VariableDeclaration>(node);
    if (variables && variables->declares == js::DeclarationKind::Var) declare_variables(variables);
    return HoldsStatements::covers(node->kind);
  });
}

void PropScopes::declare_variables(const js::VariableDeclaration* declaration) {
  if (!declaration || declaration->is_declare) return;
  for (js::Node* declarator : declaration->declarators) declare(as<js::Declarator>(declarator).id);
}

void PropScopes::declare(js::Node* pattern) {
  if (!pattern) return;
  names_.clear();
  js::collect_declared(arena_, pattern, names_);
  for (const js::Identifier* id : names_) {
    Local* local = locals_.find(id->name);
    if (!local) continue;
    ++local->times_hidden;
    hidden_.push(arena_, local);
  }
}

void PropScopes::close() {
  const uint32_t first_hidden = scopes_.pop().first_hidden;
  while (hidden_.size() > first_hidden) --hidden_.pop()->times_hidden;
}

}  // namespace vueloce::script
