// Imports and exports.
#include "js/literals.h"
#include "js/parser/parser.h"
#include "js/scope.h"

namespace vueloce::js {
namespace {

bool declares_only_types(const Node* node) { return node->kind == Kind::Interface || node->kind == Kind::TypeAlias; }

}  // namespace

void Parser::check_top_level() {
  if (!is_module_ || statement_depth_ != top_level_depth_) {
    fail(Error::Misplaced, token_span(), "'{}' can only be used at the top level of a module.");
  }
}

Node* Parser::parse_import() {
  check_top_level();
  auto* item = take<ModuleItem>(Kind::ImportDeclaration);
  if (!at(Token::StringLiteral)) {
    item->type_only = eat_import_type();
    Identifier* name = is_name(token_.kind) ? parse_identifier() : nullptr;
    if (name && dialect_.typescript && at(Token::Assign)) {
      return parse_import_equals(item->span.begin, name, item->type_only);
    }
    const uint32_t first = stack_.size();
    push_import_specifiers(name, item->type_only);
    item->specifiers = commit(first);
    if (item->type_only && name && item->specifiers.size() > 1) {
      fail(Error::InvalidDeclaration, item->span, "'import type' takes a default or named imports, but not both.");
    }
    expect(Token::From);
  }
  parse_source(item);
  end_statement();
  return finish(item);
}

/// In `import type from 'a'`, `type` is the name.
bool Parser::eat_import_type() {
  if (!dialect_.typescript || !at(Token::Type)) return false;
  const bool is_name_itself = look_ahead([&] {
    advance();
    return at(Token::Comma) || at(Token::Assign) || (eat(Token::From) && at(Token::StringLiteral));
  });
  return !is_name_itself && eat(Token::Type);
}

void Parser::push_import_specifiers(Identifier* default_name, bool type_only) {
  const auto add = [&](Kind kind, uint32_t begin, Identifier* local) {
    declare(local, kLexical);
    push(make<Specifier>(kind, begin, false, local));
  };
  if (default_name) {
    add(Kind::ImportDefaultSpecifier, default_name->span.begin, default_name);
    if (!eat(Token::Comma)) return;
  }
  if (const uint32_t begin = token_.begin; eat(Token::Star)) {
    expect(Token::As);
    return add(Kind::ImportNamespaceSpecifier, begin, parse_identifier());
  }
  expect(Token::OpenBrace);
  while (!at(Token::CloseBrace) && !at(Token::End)) {
    Specifier* specifier = parse_specifier(Kind::ImportSpecifier, type_only);
    // Babel lets a named import share its name, since it may be only a type, but not a default import.
    declare_pattern(specifier->local, dialect_.typescript ? kTypeScriptImport : kLexical);
    push(specifier);
    if (!at(Token::CloseBrace)) expect(Token::Comma);
  }
  expect(Token::CloseBrace);
}

/// `type` is a modifier if an odd number of words follows: `type as` and `type as as as`, but not `type as as`.
bool Parser::eat_specifier_type() {
  if (!dialect_.typescript || !at(Token::Type)) return false;
  const int words = look_ahead([&] {
    int count = 0;
    for (advance(); count < 3 && (is_word(token_.kind) || at(Token::StringLiteral)); advance()) ++count;
    return count;
  });
  return words % 2 == 1 && eat(Token::Type);
}

Specifier* Parser::parse_specifier(Kind kind, bool in_type_only) {
  auto* specifier = make<Specifier>(kind, token_.begin);
  specifier->type_only = eat_specifier_type();
  if (specifier->type_only && in_type_only) {
    fail(Error::InvalidModifier, Span::at(specifier->span.begin), "The whole list is already marked with 'type'.");
  }
  const Token first = token_.kind;
  specifier->local = specifier->external = parse_word_or_string();
  if (kind == Kind::ExportSpecifier) {
    if (eat(Token::As)) specifier->external = parse_word_or_string();
  } else if (eat(Token::As)) {
    specifier->local = parse_identifier();
  } else if (first == Token::StringLiteral) {
    fail(Error::InvalidDeclaration, specifier->local->span, "Use 'as' to give {} a name.");
  } else if (!is_plain_name(first)) {
    check_name(first, specifier->local->span);
  }
  return finish(specifier);
}

ImportEquals* Parser::parse_import_equals(uint32_t begin, Identifier* id, bool type_only) {
  auto* node = make<ImportEquals>(Kind::ImportEquals, begin, false, type_only, id);
  declare(id, kTypeScriptImport);
  expect(Token::Assign);
  if (at(Token::Require) && peek().kind == Token::OpenParen) {
    advance();
    advance();
    node->reference = parse_string();
    expect(Token::CloseParen);
  } else {
    node->reference = parse_qualified_name(false);
    if (type_only) fail(Error::InvalidDeclaration, node->reference->span, "An alias cannot use 'import type'.");
  }
  end_statement();
  return finish(node);
}

void Parser::parse_source(ModuleItem* item) {
  item->source = parse_string();
  if (at(Token::Assert) && !token_.after_newline) {
    if (!dialect_.import_assertions) fail(Error::UnexpectedToken, token_span(), "Write 'with' in place of 'assert'.");
    parse_import_attributes();
  } else if (at(Token::With)) {
    parse_import_attributes();
  }
}

/// They mean nothing to a Vue compiler, so they are checked but not kept.
void Parser::parse_import_attributes() {
  advance();
  NameSet keys;
  parse_bracketed(Token::OpenBrace, Token::CloseBrace, [&] {
    Node* key = parse_word_or_string();
    if (!keys.add(arena_, name_of(key))) fail(Error::Redeclaration, key->span, "The attribute {} is given twice.");
    expect(Token::Colon);
    return parse_string();
  });
}

string_view Parser::name_of(const Node* word_or_string) {
  return failed_ ? string_view() : *static_key(arena_, word_or_string, false);
}

Node* Parser::parse_export(Nodes decorators) {
  check_top_level();
  const uint32_t begin = decorators.empty() ? token_.begin : decorators[0]->span.begin;
  advance();
  if (dialect_.typescript && decorators.empty()) {
    if (Node* node = try_typescript_export(begin)) return node;
  }
  auto* item = make<ModuleItem>(Kind::ExportNamed, begin);
  if (dialect_.typescript && at(Token::Type)) {
    const Token next = peek().kind;
    item->type_only = (next == Token::OpenBrace || next == Token::Star) && eat(Token::Type);
  }
  if (eat(Token::Default)) {
    item->kind = Kind::ExportDefault;
    item->declaration = parse_default_export(decorators);
    add_export("default", item->span);
  } else if (decorators.empty() && (at(Token::Star) || at(Token::OpenBrace))) {
    at(Token::Star) ? parse_export_star(item) : parse_export_list(item);
    end_statement();
  } else {
    parse_export_declaration(item, decorators);
  }
  return finish(item);
}

/// `export = a`, `export as namespace a` and `export import a = b`.
Node* Parser::try_typescript_export(uint32_t begin) {
  Node* node = nullptr;
  if (eat(Token::Assign)) {
    node = make<Operand>(Kind::ExportAssignment, begin, parse_sequence());
  } else if (eat(Token::As)) {
    expect(Token::Namespace);
    node = make<ImportEquals>(Kind::NamespaceExport, begin, true, false, parse_identifier());
  } else if (eat(Token::Import)) {
    const bool type_only = eat_import_type();
    ImportEquals* alias = parse_import_equals(begin, parse_identifier(), type_only);
    alias->is_export = true;
    return alias;
  } else {
    return nullptr;
  }
  end_statement();
  return finish(node);
}

void Parser::parse_export_star(ModuleItem* item) {
  const uint32_t begin = token_.begin;
  advance();
  if (eat(Token::As)) {
    Node* name = parse_word_or_string();
    push(make<Specifier>(Kind::ExportNamespaceSpecifier, begin, false, nullptr, name));
    add_export(name_of(name), stack_.back()->span);
    item->specifiers = commit(stack_.size() - 1);
  } else {
    item->kind = Kind::ExportAll;
  }
  expect(Token::From);
  parse_source(item);
}

void Parser::parse_export_list(ModuleItem* item) {
  item->specifiers = parse_bracketed(Token::OpenBrace, Token::CloseBrace,
                                     [&] { return parse_specifier(Kind::ExportSpecifier, item->type_only); });
  if (eat(Token::From)) parse_source(item);
  for (const Node* node : item->specifiers) {
    const auto& specifier = as<Specifier>(node);
    add_export(name_of(specifier.external), specifier.span);
    if (item->source) continue;
    if (const auto* id = match<Identifier>(specifier.local)) {
      use_in_export(id);
    } else {
      fail(Error::InvalidDeclaration, specifier.local->span, "A string can be exported only 'from' another module.");
    }
  }
}

void Parser::parse_export_declaration(ModuleItem* item, Nodes decorators) {
  const bool is_declare = at(Token::Declare);
  if (at(Token::At) && decorators.empty()) decorators = parse_decorators();
  if (at(Token::Using) || at(Token::Await)) fail_unexpected();
  Node* declaration = decorators.empty() ? try_declaration() : parse_class(Kind::ClassDeclaration, decorators);
  if (!declaration) return fail_unexpected();
  item->declaration = declaration;
  item->type_only = is_declare || declares_only_types(declaration);
  if (dialect_.typescript) return;
  List<Identifier*> names;
  if (const auto* variables = match<VariableDeclaration>(declaration)) {
    for (Node* declarator : variables->declarators) collect_declared(arena_, as<Declarator>(declarator).id, names);
  } else {
    names.push(arena_, match<Class>(declaration) ? as<Class>(declaration).id : as<Function>(declaration).id);
  }
  for (const Identifier* id : names) add_export(id->name, id->span);
}

Node* Parser::parse_default_export(Nodes decorators) {
  if (decorators.empty()) decorators = parse_decorators();
  if (!decorators.empty() || at(Token::Class) || at_abstract_class()) {
    return parse_class(Kind::ClassDeclaration, decorators, false);
  }
  if (at(Token::Function) || at_async_function()) return parse_function(Kind::FunctionDeclaration, false);
  if (dialect_.typescript && at(Token::Interface) && is_name(peek_on_line())) return parse_interface();
  Node* expression = parse_assignment();
  end_statement();
  return expression;
}

}  // namespace vueloce::js
