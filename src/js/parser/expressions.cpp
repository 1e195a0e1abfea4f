// Operators, members and calls.
#include "js/parser/parser.h"

namespace vueloce::js {
namespace {

constexpr int kRelational = 8;

constexpr int precedence_of(Operator op) {
  using enum Operator;
  // clang-format off
  switch (op) {
    case Coalesce: case Or: return 2;
    case And: return 3;
    case BitOr: return 4;
    case BitXor: return 5;
    case BitAnd: return 6;
    case Equal: case NotEqual: case StrictEqual: case StrictNotEqual: return 7;
    case ShiftLeft: case ShiftRight: case ShiftRightUnsigned: return 9;
    case Plus: case Minus: return 10;
    case Times: case Divide: case Remainder: return 11;
    case Power: return 12;
    default: return kRelational;
  }
  // clang-format on
}

constexpr bool is_logical(Operator op) { return op == Operator::And || op == Operator::Or || op == Operator::Coalesce; }

bool is_bare(const Node* node, Kind kind) { return node->kind == kind && !node->parenthesized; }

/// Whether `??` meets `&&` or `||` without brackets.
bool mixes_with_coalesce(Operator op, const Node* operand) {
  return is_bare(operand, Kind::Logical) &&
         (op == Operator::Coalesce) != (as<Binary>(operand).op == Operator::Coalesce);
}

}  // namespace

Node* Parser::parse_sequence(Limits limits) {
  const uint32_t begin = token_.begin;
  Node* expression = parse_assignment(limits);
  if (!at(Token::Comma)) return expression;
  const uint32_t first = stack_.size();
  push(expression);
  while (eat(Token::Comma)) push(parse_assignment(limits));
  return make<Sequence>(Kind::Sequence, begin, commit(first));
}

// Most expressions start with a name or a string, and many end there.
Node* Parser::parse_assignment(Limits limits) {
  if (!at(Token::Identifier) && !at(Token::StringLiteral)) return parse_compound_expression(limits);
  const uint32_t begin = token_.begin;
  Node* operand = at(Token::Identifier) ? static_cast<Node*>(take_word()) : take_literal(Kind::StringLiteral);
  if (ends_expression(token_.kind)) return operand;
  const NestingLevel level(expression_depth_);
  if (level.too_deep()) return too_deep();
  operand = parse_postfix(begin, operand);
  return ends_expression(token_.kind) ? operand : parse_after_operand(begin, operand, limits);
}

Node* Parser::parse_compound_expression(Limits limits) {
  const NestingLevel level(expression_depth_);
  if (level.too_deep()) return too_deep();
  const uint32_t begin = token_.begin;
  if (at(Token::OpenParen) || at(Token::Async) || at(Token::Less)) {
    if (Node* arrow = try_arrow(limits)) return arrow;
  } else if (at(Token::Yield) && has(kAllowsYield)) {
    return parse_yield(limits);
  }
  Node* operand = parse_unary();
  return ends_expression(token_.kind) ? operand : parse_after_operand(begin, operand, limits);
}

Node* Parser::parse_after_operand(uint32_t begin, Node* operand, Limits limits) {
  if (at(Token::Arrow) && is_bare(operand, Kind::Identifier)) return parse_short_arrow(begin, operand, false, limits);
  Node* left = binary_precedence(limits) ? parse_binary(begin, operand, 0, limits) : operand;
  if (at(Token::Question)) return parse_conditional(begin, left, limits);
  if (!at(Token::Assign) && !at(Token::CompoundAssign)) return left;
  const Operator op = at(Token::Assign) ? Operator::Assign : token_.op;
  if (match<TypedExpression>(left) && left->kind != Kind::NonNull && !left->parenthesized) {
    fail(Error::InvalidTarget, left->span, "Put brackets around a cast to assign to it.");
  }
  op == Operator::Assign ? convert_to_pattern(left) : check_simple_target(left);
  advance();
  return make<Binary>(Kind::Assignment, begin, op, left, parse_assignment(limits));
}

Node* Parser::parse_conditional(uint32_t begin, Node* test, Limits limits) {
  advance();
  Node* consequent = parse_assignment(Limits::Consequent);
  expect(Token::Colon);
  return make<Conditional>(Kind::Conditional, begin, test, consequent, parse_assignment(limits));
}

/// Zero unless the current token is a binary operator, which is then in `token_.op`.
inline int Parser::binary_precedence(Limits limits) {
  if (at(Token::Greater)) extend_greater();
  if (is_operator_mark(token_.kind)) return precedence_of(token_.op);
  switch (token_.kind) {
    case Token::In: token_.op = Operator::In; return limits == Limits::ForHead ? 0 : kRelational;
    case Token::InstanceOf: token_.op = Operator::InstanceOf; return kRelational;
    case Token::As:
    case Token::Satisfies: return dialect_.typescript && !token_.after_newline ? kRelational : 0;
    default: return 0;
  }
}

/// Takes in every operator that binds more tightly than `floor`.
Node* Parser::parse_binary(uint32_t begin, Node* left, int floor, Limits limits) {
  for (int precedence = binary_precedence(limits); precedence > floor; precedence = binary_precedence(limits)) {
    if (at(Token::As) || at(Token::Satisfies)) {
      left = parse_cast(begin, left);
      continue;
    }
    const Operator op = token_.op;
    const Span mark = token_span();
    advance();
    const uint32_t right_begin = token_.begin;
    Node* right = parse_unary();
    if (op == Operator::Power) {
      const NestingLevel level(expression_depth_);
      right = level.too_deep() ? too_deep() : parse_binary(right_begin, right, precedence - 1, limits);
    } else if (binary_precedence(limits) > precedence) {
      right = parse_binary(right_begin, right, precedence, limits);
    }
    auto* binary = make<Binary>(is_logical(op) ? Kind::Logical : Kind::Binary, begin, op, left, right);
    check_operands(*binary, mark);
    left = binary;
  }
  return left;
}

inline void Parser::check_operands(const Binary& binary, Span mark) {
  if (binary.right->kind == Kind::PrivateName) {
    fail(Error::Misplaced, binary.right->span, "'{}' can stand alone only on the left of 'in'.");
  } else if (binary.kind == Kind::Logical) {
    if (mixes_with_coalesce(binary.op, binary.left) || mixes_with_coalesce(binary.op, binary.right)) {
      fail(Error::UnexpectedToken, mark, "Use brackets to mix ?? with && or ||.");
    }
  } else if (binary.op == Operator::Power && (is_bare(binary.left, Kind::Unary) || is_bare(binary.left, Kind::Await))) {
    fail(Error::UnexpectedToken, binary.left->span, "Put brackets around a unary expression before '**'.");
  }
}

Node* Parser::parse_cast(uint32_t begin, Node* expression) {
  const Kind kind = at(Token::As) ? Kind::As : Kind::Satisfies;
  advance();
  Node* type = kind == Kind::As && at(Token::Const) ? parse_type_reference(Kind::TypeReference) : parse_type();
  return make<TypedExpression>(kind, begin, expression, type);
}

Node* Parser::parse_unary() {
  const uint32_t begin = token_.begin;
  switch (token_.kind) {
    case Token::Identifier: return parse_postfix(begin, take_word());
    case Token::Bang: return parse_prefix(Operator::Not);
    case Token::Tilde: return parse_prefix(Operator::BitNot);
    case Token::TypeOf: return parse_prefix(Operator::TypeOf);
    case Token::Void: return parse_prefix(Operator::Void);
    case Token::Delete: return parse_prefix(Operator::Delete);
    case Token::Plus:
    case Token::Minus:
    case Token::Update: return parse_prefix(token_.op);
    case Token::PrivateName: return parse_private_in();
    case Token::Await:
      if (has(kAllowsAwait)) return parse_await();
      break;
    case Token::Less:
      if (dialect_.typescript && !dialect_.jsx) {
        advance();
        Node* type = at(Token::Const) ? parse_type_reference(Kind::TypeReference) : parse_type();
        expect(Token::Greater);
        return make<TypedExpression>(Kind::TypeAssertion, begin, parse_operand(), type);
      }
      break;
    default: break;
  }
  return parse_postfix(begin, parse_primary());
}

/// What follows a prefix operator.
Node* Parser::parse_operand() {
  // A bracket counts its own level.
  if (at(Token::OpenParen)) return parse_unary();
  if (at(Token::PrivateName)) return unexpected();
  const NestingLevel level(expression_depth_);
  return level.too_deep() ? too_deep() : parse_unary();
}

Node* Parser::parse_prefix(Operator op) {
  const uint32_t begin = token_.begin;
  const Kind kind = at(Token::Update) ? Kind::Update : Kind::Unary;
  advance();
  auto* unary = make<Unary>(kind, begin, op, true, parse_operand());
  if (kind == Kind::Update) check_simple_target(unary->argument);
  if (op != Operator::Delete) return unary;
  if (unary->argument->kind == Kind::Identifier && has(kStrict)) {
    fail(Error::StrictMode, unary->span, "A variable cannot be deleted in strict mode.");
  } else if (auto* member = match<Member>(unary->argument); member && member->property->kind == Kind::PrivateName) {
    fail(Error::InvalidTarget, unary->span, "A private member cannot be deleted.");
  }
  return unary;
}

inline Node* Parser::parse_postfix(uint32_t begin, Node* operand) {
  if (continues_chain(token_.kind)) operand = parse_chain(begin, operand);
  while (at(Token::Update) && !token_.after_newline) {
    check_simple_target(operand);
    const Operator op = token_.op;
    advance();
    operand = make<Unary>(Kind::Update, begin, op, false, operand);
  }
  return operand;
}

Node* Parser::parse_await() {
  const uint32_t begin = token_.begin;
  if (has(kInParameters)) fail(Error::Misplaced, token_span(), "A parameter cannot use 'await'.");
  advance();
  return make<Operand>(Kind::Await, begin, parse_operand());
}

Node* Parser::parse_yield(Limits limits) {
  const uint32_t begin = token_.begin;
  if (has(kInParameters)) fail(Error::Misplaced, token_span(), "A parameter cannot use 'yield'.");
  advance();
  const bool has_argument =
      !token_.after_newline && (eat(Token::Star) || !(ends_expression(token_.kind) || at(Token::In)));
  return make<Operand>(Kind::Yield, begin, has_argument ? parse_assignment(limits) : nullptr);
}

/// The left of `#name in object`.
Node* Parser::parse_private_in() {
  Node* name = parse_private_use();
  if (!at(Token::In)) fail(Error::Misplaced, name->span, "'{}' can stand alone only on the left of 'in'.");
  return name;
}

/// Members, calls and the like after `head`. What `new` constructs has no calls in it.
Node* Parser::parse_chain(uint32_t begin, Node* head, bool allows_calls) {
  Link link = Link::Plain;
  for (;;) {
    if (at(Token::Dot) || at(Token::OpenBracket)) {
      head = parse_member(begin, head, link);
    } else if (at(Token::OpenParen) && allows_calls) {
      head = parse_call(begin, head, nullptr, link);
    } else if (!continues_chain(token_.kind) || at(Token::OpenParen)) {
      return head;
    } else if (at(Token::QuestionDot)) {
      if (!allows_calls) fail(Error::Misplaced, token_span(), "Put brackets around an optional chain after 'new'.");
      head = parse_optional_link(begin, head);
      link = Link::AfterOptional;
    } else if (at(Token::Backtick)) {
      head = parse_tagged(begin, head, nullptr, link);
    } else if (at(Token::Bang)) {
      if (!dialect_.typescript || token_.after_newline) return head;
      advance();
      head = make<TypedExpression>(Kind::NonNull, begin, head);
    } else {
      TypeList* type_arguments = dialect_.typescript ? try_type_arguments() : nullptr;
      if (!type_arguments) return head;
      head = parse_instantiation(begin, head, type_arguments, link, allows_calls);
    }
  }
}

inline Node* Parser::parse_member(uint32_t begin, Node* object, Link link) {
  const bool computed = at(Token::OpenBracket);
  if (computed || link != Link::Optional) advance();
  Node* property = nullptr;
  if (computed) {
    property = parse_sequence();
    expect(Token::CloseBracket);
  } else if (is_word(token_.kind)) {
    property = take_word();
  } else {
    property = at(Token::PrivateName) && object->kind != Kind::Super ? parse_private_use() : unexpected();
  }
  const Kind kind = link == Link::Plain ? Kind::Member : Kind::OptionalMember;
  return make<Member>(kind, begin, computed, link == Link::Optional, object, property);
}

Node* Parser::parse_call(uint32_t begin, Node* callee, TypeList* type_arguments, Link link) {
  const Kind kind = link == Link::Plain ? Kind::Call : Kind::OptionalCall;
  auto* call = make<Call>(kind, begin, link == Link::Optional, callee, type_arguments, parse_arguments());
  if (callee->kind == Kind::ImportCallee) check_import_call(*call);
  return call;
}

void Parser::check_import_call(const Call& call) {
  if (call.arguments.empty() || call.arguments.size() > 2) {
    fail(Error::UnexpectedToken, call.span, "import() takes a module's name, and perhaps options.");
  }
  for (const Node* argument : call.arguments) {
    if (match<Spread>(argument)) fail(Error::Misplaced, argument->span, "import() cannot take a spread.");
  }
}

Node* Parser::parse_optional_link(uint32_t begin, Node* object) {
  advance();
  if (at(Token::Backtick)) return parse_tagged(begin, object, nullptr, Link::Optional);
  TypeList* type_arguments = dialect_.typescript && at(Token::Less) ? parse_type_arguments() : nullptr;
  if (type_arguments || at(Token::OpenParen)) return parse_call(begin, object, type_arguments, Link::Optional);
  return parse_member(begin, object, Link::Optional);
}

Node* Parser::parse_tagged(uint32_t begin, Node* tag, TypeList* type_arguments, Link link) {
  if (link != Link::Plain) fail(Error::Misplaced, tag->span, "An optional chain cannot tag a template literal.");
  return make<TaggedTemplate>(Kind::TaggedTemplate, begin, tag, type_arguments, parse_template(TemplateUse::Tagged));
}

Node* Parser::parse_instantiation(uint32_t begin, Node* expression, TypeList* type_arguments, Link link,
                                  bool allows_calls) {
  if (at(Token::OpenParen) && allows_calls) return parse_call(begin, expression, type_arguments, link);
  if (at(Token::Backtick)) return parse_tagged(begin, expression, type_arguments, link);
  if (at(Token::Dot) || (at(Token::QuestionDot) && peek().kind != Token::OpenParen)) {
    fail(Error::Misplaced, token_span(), "A property cannot be read straight after type arguments. Add brackets.");
  }
  return make<TypedExpression>(Kind::Instantiation, begin, expression, type_arguments);
}

/// `a<b>(c)` has type arguments, but `a < b > c` and `a < b >= c` are comparisons.
TypeList* Parser::try_type_arguments() {
  return attempt(Guess::TypeArguments, [&] {
    TypeList* arguments = parse_type_arguments();
    const bool is_joined = token_.begin == token_.previous_end && !at(Token::End) && source_[token_.begin] == '=';
    const bool is_applied = at(Token::OpenParen) || at(Token::Backtick);
    if (is_joined || at(Token::Greater) || (!is_applied && !token_.after_newline && starts_expression())) {
      fail_unexpected();
    }
    return arguments;
  });
}

bool Parser::starts_expression() const {
  using enum Token;
  // clang-format off
  switch (token_.kind) {
    case OpenParen: case OpenBracket: case OpenBrace: case Backtick: case Bang: case Plus: case Minus: case Tilde:
    case Update: case Class: case Delete: case False: case Function: case Import: case New: case Null: case Super:
    case This: case True: case TypeOf: case Void: return true;
    case As: case Satisfies: return false;
    default: return is_between(token_.kind, PrivateName, Static);
  }
  // clang-format on
}

Nodes Parser::parse_arguments() {
  return parse_bracketed(Token::OpenParen, Token::CloseParen,
                         [&] { return at(Token::Ellipsis) ? parse_spread() : parse_assignment(); });
}

Node* Parser::parse_spread() {
  const uint32_t begin = token_.begin;
  expect(Token::Ellipsis);
  return make<Spread>(Kind::SpreadElement, begin, parse_assignment());
}

}  // namespace vueloce::js
