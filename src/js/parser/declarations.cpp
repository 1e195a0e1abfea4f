// Variables, and the declarations that TypeScript adds.
#include "js/parser/parser.h"

namespace vueloce::js {
namespace {

/// A literal or a member of an enum, which is all that a `declare const` may be set to.
bool is_ambient_constant(const Node* node) {
  if (const auto* unary = match<Unary>(node)) {
    return unary->op == Operator::Minus &&
           NodeOf<Kind::NumericLiteral, Kind::BigIntLiteral>::covers(unary->argument->kind);
  }
  if (const auto* text = match<TemplateLiteral>(node)) return text->expressions.empty();
  return NodeOf<Kind::StringLiteral, Kind::NumericLiteral, Kind::BigIntLiteral, Kind::BooleanLiteral,
                Kind::Member>::covers(node->kind);
}

template <class... Shapes>
void mark_declared(Node* node) {
  ((match<Shapes>(node) && (as<Shapes>(node).is_declare = true)), ...);
}

}  // namespace

/// Returns null if no declaration starts here.
Node* Parser::try_declaration() {
  if (at(Token::Const) && dialect_.typescript && may_precede_enum() && peek().kind == Token::Enum) return parse_enum();
  if (const auto declares = variable_kind()) {
    Node* variables = parse_variables(*declares, Limits::None);
    end_statement();
    return finish(variables);
  }
  if (at(Token::Function) || at_async_function()) return parse_function(Kind::FunctionDeclaration);
  if (at(Token::Class)) return parse_class(Kind::ClassDeclaration, {});
  if (at(Token::At)) return parse_decorated_statement();
  return dialect_.typescript ? try_typescript_declaration() : nullptr;
}

/// Spares nearly every `const` a look at the next token.
bool Parser::may_precede_enum() const {
  const char* next = source_ + token_.end;
  return end_ - next < 2 || next[0] != ' ' || !is_letter(next[1]) || next[1] == 'e';
}

bool Parser::at_async_function() { return at(Token::Async) && peek_on_line() == Token::Function; }

/// The kind of variable declaration that starts here, if one does. `let` and `using` may also be names.
std::optional<DeclarationKind> Parser::variable_kind() {
  const auto at_using = [&] {
    return at(Token::Using) && look_ahead([&] {
             advance();
             if (token_.after_newline || !is_name(token_.kind)) return false;
             return !eat(Token::Of) || at(Token::Assign) || at(Token::Colon);  // `for (using of a)`
           });
  };
  switch (token_.kind) {
    case Token::Const: return DeclarationKind::Const;
    case Token::Var: return DeclarationKind::Var;
    case Token::Let: {
      const Token next = peek().kind;
      const bool binds = next == Token::OpenBrace || next == Token::OpenBracket ||
                         (is_word(next) && next != Token::In && next != Token::InstanceOf);
      return binds ? std::optional(DeclarationKind::Let) : std::nullopt;
    }
    case Token::Using: return at_using() ? std::optional(DeclarationKind::Using) : std::nullopt;
    case Token::Await: {
      const bool binds = has(kAllowsAwait) && look_ahead([&] {
                           advance();
                           return !token_.after_newline && at_using();
                         });
      return binds ? std::optional(DeclarationKind::AwaitUsing) : std::nullopt;
    }
    default: return std::nullopt;
  }
}

VariableDeclaration* Parser::parse_variables(DeclarationKind declares, Limits limits) {
  const uint32_t begin = token_.begin;
  const uint32_t first = stack_.size();
  if (declares == DeclarationKind::AwaitUsing) advance();
  do {
    advance();
    push(parse_declarator(declares, limits));
  } while (at(Token::Comma));
  return make<VariableDeclaration>(Kind::VariableDeclaration, begin, declares, false, commit(first));
}

Node* Parser::parse_declarator(DeclarationKind declares, Limits limits) {
  auto* declarator = make<Declarator>(Kind::Declarator, token_.begin);
  if (at(Token::Let) && declares != DeclarationKind::Var) {
    fail(Error::ReservedWord, token_span(), "'let' cannot be declared with 'let' or 'const'.");
  }
  declarator->id = declares >= DeclarationKind::Using ? parse_identifier() : parse_binding();
  declare_pattern(declarator->id, declares == DeclarationKind::Var ? kVar : kLexical);
  if (dialect_.typescript && declarator->id->kind == Kind::Identifier && !token_.after_newline) eat(Token::Bang);
  declarator->type = parse_annotation();
  if (eat(Token::Assign)) declarator->init = parse_assignment(limits);
  if (!declarator->init || has(kAmbient)) check_initializer(*declarator, declares, limits);
  return finish(declarator);
}

void Parser::check_initializer(const Declarator& declarator, DeclarationKind declares, Limits limits) {
  if (has(kAmbient)) {
    const Node* init = declarator.init;
    if (init && (declares < DeclarationKind::Const || declarator.type || !is_ambient_constant(init))) {
      fail(Error::InvalidDeclaration, init->span, "What is only declared can have no value but a constant's literal.");
    }
    return;
  }
  if (limits == Limits::ForHead && (at(Token::In) || at(Token::Of))) return;
  if (declares >= DeclarationKind::Const || declarator.id->kind != Kind::Identifier) {
    fail(Error::InvalidDeclaration, Span::at(token_.previous_end), "This declaration needs a value.");
  }
}

// Apart from `enum`, these words are also names. They start a declaration if the right word follows on their line.
Node* Parser::try_typescript_declaration() {
  const uint32_t begin = token_.begin;
  switch (token_.kind) {
    case Token::Enum: return parse_enum();
    case Token::Interface: return is_name(peek_on_line()) ? parse_interface() : nullptr;
    case Token::Type: return is_name(peek_on_line()) ? parse_type_alias() : nullptr;
    case Token::Abstract: return at_abstract_class() ? parse_class(Kind::ClassDeclaration, {}) : nullptr;
    case Token::Declare: return is_word(peek_on_line()) ? try_ambient() : nullptr;
    case Token::Global:
      return has(kAmbient) || peek().kind == Token::OpenBrace ? parse_namespace(begin, false) : nullptr;
    case Token::Module:
    case Token::Namespace: {
      const Token next = peek_on_line();
      const bool is_named = is_name(next) || (at(Token::Module) && next == Token::StringLiteral);
      if (!is_named) return nullptr;
      advance();
      return parse_namespace(begin, true);
    }
    default: return nullptr;
  }
}

Node* Parser::try_ambient() {
  const Checkpoint saved = checkpoint();
  const Override context(context_, context_ | kAmbient);
  advance();
  Node* declaration = at(Token::Declare) || at(Token::Using) ? nullptr : try_declaration();
  if (!declaration) {
    rewind(saved);
    return nullptr;
  }
  declaration->span.begin = saved.token.begin;
  mark_declared<VariableDeclaration, Function, Class, Interface, TypeAlias, Enum, ModuleDeclaration>(declaration);
  return declaration;
}

Node* Parser::parse_interface() {
  auto* node = take<Interface>(Kind::Interface);
  node->id = parse_identifier();
  declare(node->id, kInterface);
  node->type_parameters = parse_type_parameters();
  if (eat(Token::Extends)) node->extends = parse_heritage();
  node->body = parse_type_members();
  return finish(node);
}

Node* Parser::parse_type_alias() {
  auto* alias = take<TypeAlias>(Kind::TypeAlias);
  alias->id = parse_identifier();
  declare(alias->id, kTypeAlias);
  alias->type_parameters = parse_type_parameters();
  expect(Token::Assign);
  const bool is_intrinsic = at(Token::Intrinsic) && peek().kind != Token::Dot;
  alias->type = is_intrinsic ? take<KeywordType>(Kind::KeywordType, TypeKeyword::Intrinsic) : parse_type();
  end_statement();
  return finish(alias);
}

Node* Parser::parse_enum() {
  auto* node = make<Enum>(Kind::Enum, token_.begin);
  node->is_const = eat(Token::Const);
  advance();
  node->id = parse_identifier();
  declare(node->id, node->is_const ? kConstEnum : kEnum);
  node->members = parse_bracketed(Token::OpenBrace, Token::CloseBrace, [&] {
    Node* id = parse_word_or_string();
    return make<EnumMember>(Kind::EnumMember, id->span.begin, id, eat(Token::Assign) ? parse_assignment() : nullptr);
  });
  return finish(node);
}

/// At the name, which for `global` is all that there is.
Node* Parser::parse_namespace(uint32_t begin, bool has_keyword) {
  auto* node = make<ModuleDeclaration>(Kind::ModuleDeclaration, begin, false, !has_keyword);
  const bool has_name = has_keyword && !at(Token::StringLiteral);
  node->id = has_name ? parse_identifier() : parse_word_or_string();
  if (has_name) declare(&as<Identifier>(node->id), kMergeable);
  if (!has_name && !at(Token::OpenBrace)) {
    end_statement();
    return finish(node);
  }
  node->body = parse_namespace_body();
  return finish(node);
}

Node* Parser::parse_namespace_body() {
  if (eat(Token::Dot)) {
    const NestingLevel level(statement_depth_);
    if (level.too_deep()) return too_deep();
    Node* id = parse_identifier();
    return make<ModuleDeclaration>(Kind::ModuleDeclaration, id->span.begin, false, false, id, parse_namespace_body());
  }
  const Scope scope(scope_, Scope::Type::Namespace);
  const Override context(context_, context_ & kKeptInFunctions);
  const Override top_level(top_level_depth_, statement_depth_ + 1);
  return parse_block_in_scope();
}

}  // namespace vueloce::js
