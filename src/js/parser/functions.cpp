// Functions, methods and their parameters.
#include <algorithm>

#include "js/parser/parser.h"

namespace vueloce::js {
namespace {

Context context_inside(const Function& function) {
  return (function.is_async ? kAllowsAwait : 0) | (function.is_generator ? kAllowsYield : 0);
}

bool has_simple_parameters(const Function& function) {
  const Nodes parameters = function.signature.parameters;
  return std::all_of(parameters.begin(), parameters.end(), [](const Node* node) {
    return as<Parameter>(node).pattern->kind == Kind::Identifier && !as<Parameter>(node).initializer;
  });
}

bool is_use_strict(const Node* directive) {
  return is_one_of(as<Literal>(as<Operand>(directive).argument).raw, "'use strict'", "\"use strict\"");
}

bool is_this_parameter(const Node* parameter) {
  const auto* id = match<Identifier>(as<Parameter>(parameter).pattern);
  return id && id->name == "this";
}

}  // namespace

Function* Parser::parse_function(Kind kind, bool needs_name) {
  auto* function = make<Function>(kind, token_.begin);
  function->is_async = eat(Token::Async);
  expect(Token::Function);
  function->is_generator = eat(Token::Star);
  const bool is_declaration = kind == Kind::FunctionDeclaration;
  if (needs_name || is_name(token_.kind)) {
    // The name of an expression belongs to the function's own scope.
    const Override context(context_,
                           is_declaration ? context_ : (context_ & kKeptInFunctions) | context_inside(*function));
    function->id = parse_identifier();
    check_assignable(*function->id);
  }
  parse_function_rest(function, 0, is_declaration);
  if (is_declaration && function->id) declare_function(*function);
  return function;
}

Function* Parser::parse_method(const MemberHead& head, Context context, bool may_lack_body) {
  auto* method = make<Function>(Kind::FunctionExpression, token_.begin, head.is_async, head.is_generator);
  parse_function_rest(method, context | (head.role == MemberRole::Constructor ? kInConstructor : 0), may_lack_body);
  return method;
}

void Parser::parse_function_rest(Function* function, Context context, bool may_lack_body) {
  const Override inside(
      context_, (context_ & kKeptInFunctions) | context | context_inside(*function) | kAllowsNewTarget | kAllowsReturn);
  parse_signature(function->signature, has(kInConstructor));
  if (may_lack_body && dialect_.typescript && !at(Token::OpenBrace) && can_end_statement()) {
    end_statement();
    function->kind = Kind::DeclareFunction;
  } else {
    if (function->kind == Kind::FunctionDeclaration && has(kAmbient) && at(Token::OpenBrace)) {
      fail(Error::InvalidDeclaration, Span::at(function->span.begin), "A function that is only declared has no body.");
    }
    const Scope scope(scope_, Scope::Type::Function);
    const bool is_method = has(kAllowsSuperProperty);
    declare_parameters(*function, !is_method && !has(kStrict) && has_simple_parameters(*function));
    function->body = parse_function_body(*function);
  }
  finish(function);
}

void Parser::parse_signature(Signature& signature, bool is_constructor) {
  parse_signature_parameters(signature, is_constructor);
  if (dialect_.typescript && eat(Token::Colon)) signature.return_type = parse_return_type();
}

void Parser::parse_signature_parameters(Signature& signature, bool is_constructor) {
  signature.type_parameters = parse_type_parameters();
  expect(Token::OpenParen);
  signature.parameters = parse_parameters(Token::CloseParen, is_constructor);
  expect(Token::CloseParen);
}

Nodes Parser::parse_parameters(Token close, bool is_constructor) {
  const Override context(context_, context_ | kInParameters);
  return parse_list(close, [&] { return parse_parameter(is_constructor); });
}

Parameter* Parser::parse_parameter(bool is_constructor) {
  auto* parameter = make<Parameter>(Kind::Parameter, token_.begin);
  if (at(Token::At)) parameter->decorators = parse_decorators();
  if (is_constructor && dialect_.typescript)
    parameter->modifiers = parse_modifiers(kAccessibility | kReadonly | kOverride);
  const bool has_modifiers = token_.previous_end > parameter->span.begin && parameter->decorators.empty();
  const bool is_rest = at(Token::Ellipsis);
  if (is_rest) {
    parameter->pattern = parse_rest(Token::CloseParen);
  } else {
    parameter->pattern = dialect_.typescript && at(Token::This) ? take_word() : parse_binding();
  }
  if (has_modifiers && parameter->pattern->kind != Kind::Identifier) {
    fail(Error::InvalidModifier, Span::at(parameter->span.begin), "A parameter with a modifier must be a plain name.");
  }
  parameter->optional = dialect_.typescript && eat(Token::Question);
  parameter->type = parse_annotation();
  if (is_rest) {
    check_rest_is_last();
  } else if (eat(Token::Assign)) {
    parameter->initializer = parse_assignment();
  }
  return finish(parameter);
}

void Parser::declare_parameters(const Function& function, bool may_repeat) {
  for (const Node* node : function.signature.parameters) {
    const auto& parameter = as<Parameter>(node);
    if (parameter.optional && parameter.pattern->kind != Kind::Identifier && !has(kAmbient)) {
      fail(Error::InvalidDeclaration, parameter.span, "In a function with a body, only a name can be optional.");
    }
    declare_pattern(parameter.pattern, may_repeat ? kVar : kParameter);
  }
}

Block* Parser::parse_function_body(const Function& function) {
  const Override labels(labels_, nullptr);
  const uint32_t begin = token_.begin;
  const uint32_t first = stack_.size();
  expect(Token::OpenBrace);
  if (at(Token::StringLiteral)) {
    for (Node* directive : parse_directives()) {
      if (is_use_strict(directive) && !has_simple_parameters(function)) {
        fail(Error::StrictMode, Span::at(function.span.begin), "'use strict' needs parameters that are plain names.");
      }
      push(directive);
    }
  }
  push_statements();
  expect(Token::CloseBrace);
  return make<Block>(Kind::Block, begin, commit(first));
}

/// The statements at the start of a body that are only a string.
Nodes Parser::parse_directives() {
  const uint32_t first = stack_.size();
  while (at(Token::StringLiteral)) {
    const Lexeme next = peek();
    const bool goes_on = is_between(next.kind, Token::Comma, Token::Question) && next.kind != Token::Semicolon &&
                         next.kind != Token::Bang;
    if (goes_on || next.kind == Token::In || next.kind == Token::InstanceOf) break;
    if (!next.after_newline && !ends_expression(next.kind)) break;
    Node* text = take_literal(Kind::StringLiteral);
    end_statement();
    push(make<Operand>(Kind::ExpressionStatement, text->span.begin, text));
    if (is_use_strict(stack_.back())) context_ |= kStrict;
  }
  return commit(first);
}

void Parser::check_accessor(MemberRole role, const Signature& signature, Span span) {
  if (role != MemberRole::Getter && role != MemberRole::Setter) return;
  Nodes parameters = signature.parameters;
  if (!parameters.empty() && is_this_parameter(parameters[0])) parameters = parameters.subspan(1);
  if (role == MemberRole::Getter) {
    if (!parameters.empty()) fail(Error::InvalidMember, span, "A getter takes no parameters.");
  } else if (parameters.size() != 1 || as<Parameter>(parameters[0]).pattern->kind == Kind::RestElement) {
    fail(Error::InvalidMember, span, "A setter takes exactly one parameter.");
  }
}

}  // namespace vueloce::js
