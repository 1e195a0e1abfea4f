// Enums and namespaces. Each becomes a function that fills an object: `var A; (function (A$) { … })(A || (A = {}));`.
#include <algorithm>
#include <optional>

#include "js/literals.h"
#include "js/strip/stripper.h"

namespace vueloce::js {
namespace {

std::optional<double> number_of(const Node* node) {
  const auto* unary = match<Unary>(node);
  const bool is_negated = unary && unary->op == Operator::Minus;
  if (is_negated) node = unary->argument;
  if (node->kind != Kind::NumericLiteral) return std::nullopt;
  const double value = number_value(&as<Literal>(node));
  return is_negated ? -value : value;
}

/// Whether a class, a function or an earlier part has made the variable already.
bool is_declared_before(const Node* container, Nodes siblings) {
  return std::any_of(siblings.begin(), siblings.end(), [&](Node* statement) {
    Node* sibling = without_export(statement);
    if (same_text(declared_name(sibling), declared_name(container)) && !is_erased(sibling)) {
      return sibling->span.begin < container->span.begin || sibling->kind == Kind::FunctionDeclaration;
    }
    return false;
  });
}

}  // namespace

/// The parameter is not called as its container is, because the body may declare that name again.
string_view Stripper::object_of(const Node* container) { return concat(arena_, declared_name(container), '$'); }

/// The namespace of which the current declaration is a member, or null.
const Node* Stripper::exporting_namespace() const {
  const auto ancestors = walker_.ancestors();
  if (match<ModuleDeclaration>(ancestors.back())) return ancestors.back();
  if (ancestors.back()->kind != Kind::ExportNamed || ancestors.size() < 3) return nullptr;
  return ancestors[ancestors.size() - 3];
}

List<Node*> Stripper::merged_parts(Node* node, Nodes siblings, bool is_member) {
  List<Node*> parts;
  const auto search = [&](Nodes statements) {
    for (Node* statement : statements) {
      Node* part = without_export(statement);
      if (part->kind == node->kind && same_text(declared_name(part), declared_name(node))) parts.push(arena_, part);
    }
  };
  if (!is_member) search(siblings);
  for (Node* outer : is_member ? scopes_.container_parts() : List<Node*>()) search(statements_of(outer));
  if (parts.empty()) parts.push(arena_, node);
  return parts;
}

void Stripper::open_container(Node* node) {
  const auto ancestors = walker_.ancestors();
  const bool is_exported = ancestors.back()->kind == Kind::ExportNamed;
  const Node* statement = is_exported ? ancestors.back() : node;
  Node* holder = ancestors[ancestors.size() - (is_exported ? 2 : 1)];
  const Nodes siblings = statements_of(holder);

  Buffer head(arena_);
  if (!is_declared_before(node, siblings)) {
    const bool is_local = holder->kind == Kind::Block || holder->kind == Kind::SwitchCase;
    head.append(is_local ? "let " : is_exported ? "export var " : "var ", declared_name(node));
  }
  head.append("; (function (", object_of(node), ") ");
  if (const auto* enumeration = match<Enum>(node)) {
    replace({statement->span.begin, next_token(enumeration->id->span.end)}, head.view());
    compile_enum_members(*enumeration);
  } else {
    const Node* body = as<ModuleDeclaration>(node).body;
    replace({statement->span.begin, body->span.begin}, head.view(), body->kind == Kind::Block ? "" : "{ ");
  }
  scopes_.enter_container(node, merged_parts(node, siblings, exporting_namespace() != nullptr));
}

void Stripper::close_container(const Node* node) {
  const auto* space = match<ModuleDeclaration>(node);
  const string_view name = declared_name(node);
  Buffer tail(arena_);
  tail.append(space && space->body->kind != Kind::Block ? " })(" : ")(");
  string_view place = name;
  if (const Node* outer = exporting_namespace()) {
    tail.append(name, " = ");
    place = concat(arena_, object_of(outer), '.', name);
  }
  insert(node->span.end, tail.view(), place, " || (", place, " = {}));");
}

// A member that is a number also maps back to its name.
void Stripper::compile_enum_members(const Enum& node) {
  const string_view object = object_of(&node);
  std::optional<double> next_value = 0;
  string_view previous;
  for (const Node* item : node.members) {
    const auto& member = as<EnumMember>(item);
    const Quoted name{*static_key(arena_, member.id, false)};
    const string_view place = concat(arena_, object, '[', name, ']');
    const Node* initializer = member.initializer;
    const std::optional<double> value = initializer ? number_of(initializer) : next_value;
    if (!initializer) {
      const string_view text = value ? concat(arena_, JsNumber{*value}) : concat(arena_, previous, " + 1");
      replace(member.span, object, '[', place, " = ", text, "] = ", name, ';');
    } else if (value) {
      replace(member.id->span, object, '[', place);
      insert(member.span.end, "] = ", name, ';');
    } else {
      replace(member.id->span, place);
      const bool is_string = initializer->kind == Kind::StringLiteral || initializer->kind == Kind::TemplateLiteral;
      const string_view reverse =
          concat(arena_, " if (typeof ", place, " !== \"string\") ", object, '[', place, "] = ", name, ';');
      insert(member.span.end, ';', is_string ? "" : reverse);
    }
    if (const uint32_t next = next_token(member.span.end); byte_at(next) == ',') erase({next, next + 1});
    next_value = value ? std::optional(*value + 1) : std::nullopt;
    previous = place;
  }
}

void Stripper::qualify(const Identifier* id, const Node* container) {
  const auto ancestors = walker_.ancestors();
  const auto* property =
      match<Property>(ancestors[ancestors.size() - (ancestors.back()->kind == Kind::AssignmentPattern ? 2 : 1)]);
  const bool is_shorthand = property && property->shorthand && property->key->span == id->span;
  replace(id->span, is_shorthand ? concat(arena_, id->name, ": ") : "", object_of(container), '.', id->name);
}

void Stripper::compile_namespace_export(const ModuleItem& item, const Node* space) {
  const Node* declaration = item.declaration;
  if (const auto* variables = match<VariableDeclaration>(declaration)) {
    // Its names are qualified like any others, which leaves assignments.
    const Span assignments{variables->declarators.front()->span.begin, variables->declarators.back()->span.end};
    replace({item.span.begin, assignments.begin}, ";(");
    insert(assignments.end, assignments.end == item.span.end ? ");" : ")");
  } else if (declaration->kind == Kind::FunctionDeclaration || declaration->kind == Kind::ClassDeclaration) {
    const string_view name = declared_name(declaration);
    erase({item.span.begin, std::max(item.span.begin, declaration->span.begin)});
    insert(item.span.end, ' ', object_of(space), '.', name, " = ", name, ';');
  }
}

}  // namespace vueloce::js
