// The walk, and the types in functions, variables and expressions.
#include "js/scope.h"
#include "js/strip/stripper.h"

namespace vueloce::js {
namespace {

/// Whether an identifier is a variable, and not the name of a property or a label.
bool names_variable(const Identifier* id, const Node* parent) {
  switch (parent->kind) {
    case Kind::Member:
    case Kind::OptionalMember: return as<Member>(parent).property != id || as<Member>(parent).computed;
    case Kind::Property: return as<Property>(parent).key != id || as<Property>(parent).computed;
    case Kind::ClassMember: return as<ClassMember>(parent).key != id || as<ClassMember>(parent).computed;
    case Kind::EnumMember: return as<EnumMember>(parent).id != id;
    case Kind::QualifiedName: return as<QualifiedName>(parent).left == id;
    case Kind::ImportEquals: return as<ImportEquals>(parent).id != id;
    case Kind::Enum:
    case Kind::ModuleDeclaration:
    case Kind::Labeled:
    case Kind::Break:
    case Kind::Continue: return false;
    default: return true;
  }
}

bool is_bare_cast(const Node* node) {
  return NodeOf<Kind::As, Kind::Satisfies>::covers(node->kind) && !node->parenthesized;
}

}  // namespace

Stripped strip_types(Arena& arena, string_view source, Node* root, NameMap<bool>* imports) {
  NameMap<bool> none;
  return Stripper(arena, source, root, imports ? *imports : none).strip();
}

Patch statement_removal(string_view source, Span statement, uint32_t end) {
  const Tokens tokens(source, end);
  const bool needs_semicolon = contains("([`+-/<", tokens.byte_at(tokens.next_token(statement.end)));
  return {{statement.begin, tokens.end_of_spaces(statement.end)}, needs_semicolon ? ";" : ""};
}

Stripped Stripper::strip() {
  walker_.walk(
      root_, [&](Node* node) { return enter(node); },
      [&](Node* node) {
        if (node->kind == Kind::Enum || node->kind == Kind::ModuleDeclaration) close_container(node);
        if (node == root_) compile_used_aliases();
        scopes_.leave(node);
      });
  result_.patches = Patches(source_, patches_);
  return result_;
}

/// Says whether the node has children that are left to strip.
bool Stripper::enter(Node* node) {
  switch (node->kind) {
    case Kind::Identifier: read_name(&as<Identifier>(node)); return false;
    case Kind::StringLiteral:
    case Kind::NumericLiteral: return false;
    case Kind::Call:
    case Kind::OptionalCall:
    case Kind::New: erase(as<Call>(node).type_arguments); break;
    case Kind::TaggedTemplate: erase(as<TaggedTemplate>(node).type_arguments); break;
    case Kind::Binary: keep_grouping(as<Binary>(node)); break;
    case Kind::As:
    case Kind::Satisfies:
    case Kind::TypeAssertion:
    case Kind::NonNull:
    case Kind::Instantiation: strip_typed_expression(as<TypedExpression>(node)); break;
    case Kind::JsxElement: read_jsx_tag(as<JsxElement>(node)); break;
    case Kind::ArrowFunction:
    case Kind::FunctionExpression: strip_function(as<Function>(node)); break;
    case Kind::Parameter: strip_parameter(as<Parameter>(node)); break;
    case Kind::Declarator:
      strip_after_name(as<Declarator>(node).id->span.end, as<Declarator>(node).type, node->span.end);
      break;
    case Kind::ClassExpression: strip_class(as<Class>(node)); break;
    case Kind::ClassMember: return strip_member(as<ClassMember>(node));
    case Kind::IndexSignature: erase(node); return false;
    case Kind::Decorator: result_.needs_typescript = true; break;
    default: return node->kind < Kind::Program || enter_statement(node);
  }
  return true;
}

bool Stripper::enter_statement(Node* node) {
  if (is_erased(node)) {
    erase_statement(node);
    return false;
  }
  switch (node->kind) {
    case Kind::Program:
    case Kind::Block:
      if (node == root_ || match<ModuleDeclaration>(walker_.parent())) note_aliases(statements_of(node));
      [[fallthrough]];
    case Kind::For:
    case Kind::ForIn:
    case Kind::ForOf:
    case Kind::Switch:
    case Kind::CatchClause: scopes_.enter(node); break;
    case Kind::FunctionDeclaration: strip_function(as<Function>(node)); break;
    case Kind::ClassDeclaration: strip_class(as<Class>(node)); break;
    case Kind::Enum:
    case Kind::ModuleDeclaration: open_container(node); break;
    case Kind::ImportDeclaration:
    case Kind::ExportAll: return false;
    case Kind::ExportNamed:
    case Kind::ExportDefault: return strip_export(as<ModuleItem>(node));
    case Kind::ExportAssignment: result_.needs_typescript = true; break;
    case Kind::ImportEquals:
      if (as<ImportEquals>(node).is_export) compile_alias(as<ImportEquals>(node));
      return as<ImportEquals>(node).is_export;
    default: break;
  }
  return true;
}

void Stripper::erase_statement(const Node* statement) {
  Patch removal = statement_removal(source_, statement->span, root_->span.end);
  if (statements_of(walker_.parent()).empty()) removal.text = ";";  // It is the body of an `if` or a loop.
  patches_.push(arena_, removal);
}

void Stripper::strip_function(Function& function) {
  scopes_.enter(&function);
  const auto& [type_parameters, parameters, return_type] = function.signature;
  uint32_t read_to = function.id ? function.id->span.end : function.span.begin;
  if (type_parameters) {
    // No new line may stay behind, as after the `return` in `return <T>\n(a) => a`.
    read_to = next_token(type_parameters->span.end);
    erase({type_parameters->span.begin, read_to});
  }
  if (!return_type) return;
  if (!parameters.empty()) read_to = parameters.back()->span.end;
  erase({end_before_mark(read_to, ':'), return_type->span.end});
}

void Stripper::strip_parameter(const Parameter& parameter) {
  const Node* pattern = parameter.pattern;
  if (const auto* id = match<Identifier>(pattern); id && id->name == "this") return erase(with_comma(&parameter));
  if (pattern->span.begin > parameter.span.begin && parameter.decorators.empty()) {
    erase({parameter.span.begin, pattern->span.begin});
  }
  strip_after_name(pattern->span.end, parameter.type, parameter.span.end);
}

/// The `?`, `!` and `: type` of a variable, a parameter or a member that reaches to `end`.
void Stripper::strip_after_name(uint32_t name_end, const Node* type, uint32_t end) {
  if (type) return erase({name_end, type->span.end});
  if (name_end == end) return;
  const uint32_t mark = next_token(name_end);
  if (mark < end && (source_[mark] == '?' || source_[mark] == '!')) erase({name_end, mark + 1});
}

void Stripper::strip_typed_expression(const TypedExpression& node) {
  if (node.kind == Kind::TypeAssertion) return strip_assertion(node);
  const Span span{end_of_brackets(node.expression), node.span.end};
  // `a as T` ends its statement before a line that starts with a bracket, but `a` would not.
  const bool ends_statement = is_bare_cast(&node) && contains("([`", byte_at(next_token(span.end)));
  patches_.push(arena_, {span, ends_statement ? ";" : ""});
}

void Stripper::strip_assertion(const TypedExpression& node) {
  const Span span{node.span.begin, next_token(next_token(node.type->span.end) + 1)};
  const string_view word = Span{span.end, end_of_word(span.end)}.in(source_);
  // At the start of a statement or of an arrow function's body, these would mean something else.
  const bool needs_brackets = byte_at(span.end) == '{' || is_one_of(word, "function", "class", "async");
  if (!needs_brackets || node.parenthesized) return erase(span);
  replace(span, '(');
  insert(node.span.end, ')');
}

/// `a + b as T * c` multiplies the sum.
void Stripper::keep_grouping(const Binary& binary) {
  const Node* operand = binary.left;
  while (is_bare_cast(operand)) operand = as<TypedExpression>(operand).expression;
  if (operand == binary.left || operand->kind != Kind::Binary || operand->parenthesized) return;
  insert(binary.left->span.begin, '(');
  insert(binary.left->span.end, ')');
}

void Stripper::read_name(const Identifier* id) {
  if (imports_.empty() && !scopes_.is_in_container()) return;
  if (!names_variable(id, walker_.parent())) return;
  const Node* scope = read_variable(id->name);
  if (match<Enum>(scope) || match<ModuleDeclaration>(scope)) qualify(id, scope);
}

void Stripper::read_jsx_tag(const JsxElement& element) {
  result_.has_jsx = true;
  erase(element.type_arguments);
  // Which of these the element turns into calls of is up to the user's bundler.
  for (const string_view factory : {"h", "Fragment", "React"}) read_variable(factory);
  if (!element.name) return;
  const string_view tag = as<Literal>(element.name).raw;
  read_variable(trim_end(tag.substr(0, tag.find('.'))));
}

/// Notes the use of an import. Returns the scope of the variable, unless that cannot matter.
const Node* Stripper::read_variable(string_view name) {
  bool* is_used = imports_.find(name);
  if ((!is_used || *is_used) && !scopes_.is_in_container()) return nullptr;
  const Node* scope = scopes_.find(name);
  if (is_used && !scope) *is_used = true;
  return scope;
}

}  // namespace vueloce::js
