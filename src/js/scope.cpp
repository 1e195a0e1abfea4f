#include "js/scope.h"

#include "js/type_ast.h"

namespace vueloce::js {
namespace {

/// Finds the names that Vue takes a node to declare for everything inside it.
class ScopeReader {
 public:
  ScopeReader(Arena& arena, List<Identifier*>& names) : arena_(arena), names_(names) {}

  void read(Node* node) {
    if (auto* function = match<Function>(node)) {
      for (Node* parameter : function->signature.parameters) collect_declared(arena_, parameter, names_);
    } else if (auto* block = match<Block>(node)) {
      read_statements(block->body);
    } else if (auto* clause = match<CatchClause>(node)) {
      if (clause->parameter) collect_declared(arena_, clause->parameter, names_);
    } else if (node->kind == Kind::Parameter) {
      collect_declared(arena_, node, names_);
    } else if (auto* head = loop_declaration(node); head && head->declares != DeclarationKind::Var) {
      read_declarators(*head);
    } else {
      read_cases(node);
    }
  }

 private:
  static VariableDeclaration* loop_declaration(Node* node) {
    if (auto* loop = match<Loop>(node)) return match<VariableDeclaration>(loop->init);
    if (auto* loop = match<ForEach>(node)) return match<VariableDeclaration>(loop->left);
    return nullptr;
  }

  void read_declarators(const VariableDeclaration& declaration) {
    for (Node* declarator : declaration.declarators) collect_declared(arena_, as<Declarator>(declarator).id, names_);
  }

  void read_cases(Node* node) {
    if (node->kind != Kind::Switch) return;
    for (Node* branch : as<Switch>(node).cases) read_statements(as<SwitchCase>(branch).consequent);
  }

  // A `var` comes out of a loop's head, and everything out of a `switch`, but nothing out of an inner block.
  void read_statements(Nodes statements) {
    for (Node* statement : statements) {
      if (auto* variables = match<VariableDeclaration>(statement)) {
        if (!variables->is_declare) read_declarators(*variables);
      } else if (statement->kind == Kind::FunctionDeclaration) {
        names_.push(arena_, as<Function>(statement).id);
      } else if (auto* declared_class = match<Class>(statement)) {
        if (!declared_class->is_declare) names_.push(arena_, declared_class->id);
      } else if (auto* head = loop_declaration(statement); head && head->declares == DeclarationKind::Var) {
        read_declarators(*head);
      } else {
        read_cases(statement);
      }
    }
  }

  Arena& arena_;
  List<Identifier*>& names_;
};

}  // namespace

void collect_declared(Arena& arena, Node* pattern, List<Identifier*>& declared) {
  const auto collect = [&](Node* inner) { collect_declared(arena, inner, declared); };
  switch (pattern->kind) {
    case Kind::Identifier: return declared.push(arena, &as<Identifier>(pattern));
    case Kind::Property: return collect(as<Property>(pattern).value);
    case Kind::RestElement: return collect(as<Spread>(pattern).argument);
    case Kind::AssignmentPattern: return collect(as<Binary>(pattern).left);
    case Kind::Parameter:
      if (!is_parameter_property(as<Parameter>(pattern))) collect(as<Parameter>(pattern).pattern);
      return;
    case Kind::Member:
      while (pattern->kind == Kind::Member) pattern = as<Member>(pattern).object;
      return collect(pattern);
    case Kind::ObjectPattern:
      for (Node* property : as<Object>(pattern).properties) collect(property);
      return;
    case Kind::ArrayPattern:
      for (Node* element : as<Array>(pattern).elements) {
        if (element) collect(element);
      }
      return;
    default: return;
  }
}

bool is_referenced(const Identifier* id, std::span<Node* const> ancestors) {
  if (ancestors.empty()) return true;
  if (id->name == "arguments") return false;
  const Node* parent = ancestors.back();
  const Node* grandparent = ancestors.size() > 1 ? ancestors[ancestors.size() - 2] : nullptr;
  switch (parent->kind) {
    case Kind::Member:
    case Kind::OptionalMember: return as<Member>(parent).object == id || as<Member>(parent).computed;
    case Kind::Property:
      if (as<Property>(parent).key == id) return as<Property>(parent).computed;
      return !grandparent || grandparent->kind != Kind::ObjectPattern || is_in_destructure_assignment(ancestors);
    case Kind::ArrayPattern: return is_in_destructure_assignment(ancestors);
    case Kind::ClassMember: return as<ClassMember>(parent).key != id || as<ClassMember>(parent).computed;
    case Kind::Declarator: return as<Declarator>(parent).init == id;
    // Vue counts both sides of `a = b` as references, also where it is a default value.
    case Kind::Parameter: return as<Parameter>(parent).initializer != nullptr;
    case Kind::ArrowFunction:
    case Kind::FunctionExpression:
    case Kind::FunctionDeclaration: return as<Function>(parent).body == id;
    case Kind::ClassDeclaration:
    case Kind::ClassExpression: return as<Class>(parent).super_class == id;
    case Kind::EnumMember: return as<EnumMember>(parent).id != id;
    case Kind::ExportSpecifier:
      return as<Specifier>(parent).local == id && !(grandparent && as<ModuleItem>(grandparent).source);
    case Kind::Labeled:
    case Kind::Break:
    case Kind::Continue:
    case Kind::RestElement:
    case Kind::ImportSpecifier:
    case Kind::ImportDefaultSpecifier:
    case Kind::ImportNamespaceSpecifier:
    case Kind::ExportNamespaceSpecifier: return false;
    default: return true;
  }
}

bool is_in_destructure_assignment(std::span<Node* const> ancestors) {
  if (ancestors.empty() || !NodeOf<Kind::Property, Kind::ArrayPattern>::covers(ancestors.back()->kind)) return false;
  using PartOfPattern = NodeOf<Kind::Property, Kind::ArrayPattern, Kind::ObjectPattern, Kind::AssignmentPattern>;
  size_t count = ancestors.size();
  while (count > 0 && PartOfPattern::covers(ancestors[count - 1]->kind)) --count;
  return count > 0 && ancestors[count - 1]->kind == Kind::Assignment;
}

bool is_in_new_expression(std::span<Node* const> ancestors) {
  size_t count = ancestors.size();
  while (count > 0 && ancestors[count - 1]->kind == Kind::Member) --count;
  return count > 0 && ancestors[count - 1]->kind == Kind::New;
}

bool IdentifierWalker::enter(Node* node, NameMap<uint32_t>& known) {
  switch (node->kind) {
    case Kind::Parameter:
      if (parent()) return !is_parameter_property(as<Parameter>(node));
      break;
    case Kind::Block:
      if (match<ClassMember>(parent())) return true;  // `static {}` is no scope to Vue.
      break;
    case Kind::ArrowFunction:
    case Kind::FunctionExpression:
    case Kind::FunctionDeclaration:
    case Kind::CatchClause:
    case Kind::Switch:
    case Kind::For:
    case Kind::ForIn:
    case Kind::ForOf: break;
    case Kind::StringLiteral:
    case Kind::NumericLiteral:
    case Kind::DeclareFunction:
    case Kind::Interface:
    case Kind::TypeAlias:
    case Kind::Enum:
    case Kind::ModuleDeclaration:
    case Kind::ImportEquals:
    case Kind::ExportAssignment:
    case Kind::NamespaceExport: return false;
    default: return true;
  }
  const uint32_t first_name = names_.size();
  ScopeReader(arena_, names_).read(node);
  for (const Identifier* id : names_.from(first_name)) ++known.at(arena_, id->name);
  // Vue never closes the scope of a function that is the first statement: in `a => a; a`, the last `a` is local too.
  const bool stays_open = is_first_expression_of_program();
  if (!stays_open) scopes_.push(arena_, {ancestors().size(), first_name});
  return true;
}

bool IdentifierWalker::is_first_expression_of_program() const {
  if (ancestors().size() != 2 || parent()->kind != Kind::ExpressionStatement) return false;
  const auto* program = match<Program>(ancestors()[0]);
  return program && program->body[0] == parent();
}

void IdentifierWalker::forget_from(uint32_t first_name, NameMap<uint32_t>& known) {
  while (names_.size() > first_name) --*known.find(names_.pop()->name);
}

}  // namespace vueloce::js
