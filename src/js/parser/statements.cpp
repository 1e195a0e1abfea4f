// Statements other than declarations.
#include "js/parser/parser.h"

namespace vueloce::js {

/// Up to the end of the enclosing block or file, but none that starts after `last_offset`.
void Parser::push_statements(uint32_t last_offset) {
  while (!at(Token::CloseBrace) && !at(Token::End) && token_.begin <= last_offset) push(parse_statement(Place::List));
}

Node* Parser::parse_statement(Place place) {
  const NestingLevel level(statement_depth_);
  if (level.too_deep()) return too_deep();
  switch (token_.kind) {
    case Token::Identifier:
    case Token::This: return parse_expression_statement(place);
    case Token::OpenBrace: return parse_block();
    case Token::If: return parse_if();
    case Token::Return: return parse_return();
    case Token::For: return parse_for();
    case Token::While: return parse_while();
    case Token::Do: return parse_do_while();
    case Token::With: return parse_with();
    case Token::Switch: return parse_switch();
    case Token::Try: return parse_try();
    case Token::Throw: return parse_throw();
    case Token::Break:
    case Token::Continue: return parse_jump();
    case Token::Semicolon: return take_keyword(Kind::Empty);
    case Token::Debugger: {
      Node* statement = take_keyword(Kind::Debugger);
      end_statement();
      return finish(statement);
    }
    case Token::Export: return parse_export({});
    case Token::Import: {
      const Token next = peek().kind;
      return next == Token::OpenParen || next == Token::Dot ? parse_expression_statement(place) : parse_import();
    }
    default: return parse_statement_or_declaration(place);
  }
}

Node* Parser::parse_statement_or_declaration(Place place) {
  Node* declaration = try_declaration();
  if (!declaration) return parse_expression_statement(place);
  if (place == Place::List) return declaration;
  bool needs_block = declaration->kind == Kind::ClassDeclaration;
  if (const auto* variables = match<VariableDeclaration>(declaration)) {
    needs_block = variables->declares != DeclarationKind::Var;
  } else if (const auto* function = match<Function>(declaration)) {
    needs_block = place == Place::Body || has(kStrict) || function->is_async || function->is_generator;
  }
  if (needs_block) fail(Error::Misplaced, declaration->span, "Put braces around this declaration.");
  return declaration;
}

/// The body of a branch or a loop. Its braces are not a level of their own.
Node* Parser::parse_body(Place place) { return at(Token::OpenBrace) ? parse_block() : parse_statement(place); }

Block* Parser::parse_block() {
  const Scope scope(scope_, Scope::Type::Block);
  return parse_block_in_scope();
}

Block* Parser::parse_block_in_scope() {
  const uint32_t begin = token_.begin;
  const uint32_t first = stack_.size();
  expect(Token::OpenBrace);
  push_statements();
  expect(Token::CloseBrace);
  return make<Block>(Kind::Block, begin, commit(first));
}

Node* Parser::parse_expression_statement(Place place) {
  const uint32_t begin = token_.begin;
  Node* expression = parse_sequence();
  if (at(Token::Colon) && expression->kind == Kind::Identifier && !expression->parenthesized) {
    return parse_labeled(&as<Identifier>(expression), place);
  }
  end_statement();
  return make<Operand>(Kind::ExpressionStatement, begin, expression);
}

Node* Parser::parse_labeled(Identifier* name, Place place) {
  advance();
  const Label label{name->name, name->span.begin, token_.begin, false, labels_};
  // In `a: b: for`, both labels name the loop.
  uint32_t loop_begin = at(Token::For) || at(Token::While) || at(Token::Do) ? token_.begin : 0;
  for (const Label* each = &label; each; each = each->outer) {
    if (each != &label && each->name == label.name) fail(Error::Redeclaration, name->span, "The label '{}' is in use.");
    if (each->body_begin != loop_begin) continue;
    each->is_loop = true;
    loop_begin = each->begin;
  }
  const Override labels(labels_, &label);
  Node* body = parse_body(place == Place::List ? Place::IfBodyOrLabel : Place::Body);
  return make<Labeled>(Kind::Labeled, name->span.begin, name, body);
}

Node* Parser::parse_condition() {
  expect(Token::OpenParen);
  Node* test = parse_sequence();
  expect(Token::CloseParen);
  return test;
}

// A chain of `else if` is read in a loop, however long it is.
Node* Parser::parse_if() {
  Node* first = nullptr;
  for (Node** slot = &first;;) {
    auto* branch = make<Conditional>(Kind::If, token_.begin);
    *slot = branch;
    advance();
    branch->test = parse_condition();
    branch->consequent = parse_body(Place::IfBodyOrLabel);
    if (!eat(Token::Else)) break;
    slot = &branch->alternate;
    if (at(Token::If)) continue;
    *slot = parse_body(Place::IfBodyOrLabel);
    break;
  }
  for (Node* branch = first; branch && branch->kind == Kind::If; branch = as<Conditional>(branch).alternate) {
    finish(branch);
  }
  return first;
}

Node* Parser::parse_loop_body() {
  const Override context(context_, context_ | kAllowsBreak | kAllowsContinue);
  return parse_body();
}

Node* Parser::parse_while() {
  auto* loop = take<Loop>(Kind::While);
  loop->test = parse_condition();
  loop->body = parse_loop_body();
  return finish(loop);
}

Node* Parser::parse_do_while() {
  auto* loop = take<Loop>(Kind::DoWhile);
  loop->body = parse_loop_body();
  expect(Token::While);
  loop->test = parse_condition();
  eat(Token::Semicolon);
  return finish(loop);
}

Node* Parser::parse_with() {
  if (has(kStrict)) fail(Error::StrictMode, token_span(), "'with' cannot be used in strict mode.");
  auto* statement = take<Loop>(Kind::With);
  statement->test = parse_condition();
  statement->body = parse_body();
  return finish(statement);
}

Node* Parser::parse_for() {
  const uint32_t begin = token_.begin;
  advance();
  const Span await_span = token_span();
  const bool is_await = has(kAllowsAwait) && eat(Token::Await);
  expect(Token::OpenParen);
  const Scope scope(scope_, Scope::Type::Block);
  const Token first = token_.kind;
  Node* init = nullptr;
  if (const auto declares = variable_kind()) {
    init = parse_variables(*declares, Limits::ForHead);
  } else if (!at(Token::Semicolon)) {
    init = parse_sequence(Limits::ForHead);
    if (at(Token::Of) && (first == Token::Let || (first == Token::Async && !is_await && match<Identifier>(init)))) {
      fail(Error::InvalidTarget, init->span, "Put brackets around '{}' before 'of'.");
    }
  }
  if (is_await && !at(Token::Of)) fail(Error::Misplaced, await_span, "Only a for-of loop can have 'await'.");
  if (init && (at(Token::In) || at(Token::Of))) return parse_for_each(begin, init, is_await);
  auto* loop = make<Loop>(Kind::For, begin, init);
  expect(Token::Semicolon);
  if (!at(Token::Semicolon)) loop->test = parse_sequence();
  expect(Token::Semicolon);
  if (!at(Token::CloseParen)) loop->update = parse_sequence();
  expect(Token::CloseParen);
  loop->body = parse_loop_body();
  return finish(loop);
}

Node* Parser::parse_for_each(uint32_t begin, Node* left, bool is_await) {
  const bool is_in = at(Token::In);
  if (const auto* variables = match<VariableDeclaration>(left)) {
    const auto& declarator = as<Declarator>(variables->declarators[0]);
    const bool is_legacy = is_in && !has(kStrict) && variables->declares == DeclarationKind::Var &&
                           declarator.id->kind == Kind::Identifier;
    if (variables->declarators.size() > 1) {
      fail_expecting(Token::Semicolon);
    } else if (declarator.init && !is_legacy) {
      fail(Error::InvalidDeclaration, left->span, "The variable of this loop cannot have an initial value.");
    } else if (is_in && variables->declares >= DeclarationKind::Using) {
      fail(Error::Misplaced, left->span, "A for-in loop cannot have a 'using' declaration.");
    }
  } else {
    convert_to_pattern(left);
  }
  advance();
  Node* right = is_in ? parse_sequence() : parse_assignment();
  expect(Token::CloseParen);
  return make<ForEach>(is_in ? Kind::ForIn : Kind::ForOf, begin, is_await, left, right, parse_loop_body());
}

Node* Parser::parse_switch() {
  auto* statement = take<Switch>(Kind::Switch);
  statement->discriminant = parse_condition();
  expect(Token::OpenBrace);
  const Scope scope(scope_, Scope::Type::Block);
  const Override context(context_, context_ | kAllowsBreak);
  const uint32_t first = stack_.size();
  bool has_default = false;
  while (at(Token::Case) || at(Token::Default)) {
    if (at(Token::Default) && std::exchange(has_default, true)) {
      fail(Error::Redeclaration, token_span(), "This switch already has a default.");
    }
    push(parse_switch_case());
  }
  expect(Token::CloseBrace);
  statement->cases = commit(first);
  return finish(statement);
}

Node* Parser::parse_switch_case() {
  const bool has_test = at(Token::Case);
  auto* branch = take<SwitchCase>(Kind::SwitchCase);
  if (has_test) branch->test = parse_sequence(Limits::Consequent);
  expect(Token::Colon);
  const uint32_t first = stack_.size();
  while (!at(Token::Case) && !at(Token::Default) && !at(Token::CloseBrace) && !at(Token::End)) {
    push(parse_statement(Place::List));
    const auto* variables = match<VariableDeclaration>(stack_.back());
    if (variables && variables->declares >= DeclarationKind::Using) {
      fail(Error::Misplaced, variables->span, "Put braces around a 'using' declaration in a switch.");
    }
  }
  branch->consequent = commit(first);
  return finish(branch);
}

Node* Parser::parse_try() {
  auto* statement = take<Try>(Kind::Try);
  statement->block = parse_block();
  if (at(Token::Catch)) statement->handler = parse_catch();
  if (eat(Token::Finally)) statement->finalizer = parse_block();
  if (!statement->handler && !statement->finalizer) {
    fail(Error::UnexpectedToken, statement->span, "This 'try' needs a 'catch' or a 'finally'.");
  }
  return finish(statement);
}

CatchClause* Parser::parse_catch() {
  auto* clause = take<CatchClause>(Kind::CatchClause);
  const Scope scope(scope_, Scope::Type::Block);
  if (eat(Token::OpenParen)) {
    auto* parameter = make<Parameter>(Kind::Parameter, token_.begin);
    parameter->pattern = parse_binding();
    parameter->type = parse_annotation();
    clause->parameter = finish(parameter);
    declare_pattern(parameter->pattern, parameter->pattern->kind == Kind::Identifier ? kCatchName : kLexical);
    expect(Token::CloseParen);
  }
  clause->body = parse_block_in_scope();
  return finish(clause);
}

/// `break` or `continue`.
Node* Parser::parse_jump() {
  const bool is_break = at(Token::Break);
  auto* jump = take<Labeled>(is_break ? Kind::Break : Kind::Continue);
  bool has_target = has(is_break ? kAllowsBreak : kAllowsContinue);
  if (!can_end_statement()) {
    jump->label = parse_identifier();
    const Label* label = labels_;
    while (label && label->name != jump->label->name) label = label->outer;
    has_target = label && (is_break || label->is_loop);
  }
  end_statement();
  if (!has_target) fail(Error::Misplaced, jump->span, "This '{}' is not inside the statement that it would leave.");
  return finish(jump);
}

Node* Parser::parse_return() {
  if (!has(kAllowsReturn)) fail(Error::Misplaced, token_span(), "'return' can only be used in a function.");
  auto* statement = take<Operand>(Kind::Return);
  if (!can_end_statement()) statement->argument = parse_sequence();
  end_statement();
  return finish(statement);
}

Node* Parser::parse_throw() {
  auto* statement = take<Operand>(Kind::Throw);
  if (token_.after_newline) {
    fail(Error::UnexpectedToken, Span::at(token_.previous_end), "What is thrown must start on the line of 'throw'.");
  }
  statement->argument = parse_sequence();
  end_statement();
  return finish(statement);
}

}  // namespace vueloce::js
