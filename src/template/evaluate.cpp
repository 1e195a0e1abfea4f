#include <algorithm>
#include <cmath>

#include "base/nesting.h"
#include "base/object_keys.h"
#include "js/literals.h"
#include "template/constant.h"
#include "template/expression_parser.h"

namespace vueloce::templates {
namespace {

using js::Kind;
using js::Operator;
using Type = Constant::Type;

Constant number(double value) { return {Type::Number, value}; }
Constant boolean(bool value) { return {Type::Boolean, value ? 1.0 : 0.0}; }
Constant string(string_view text) { return {Type::String, 0, text}; }

uint32_t to_bits(double value) {
  return std::isfinite(value) ? static_cast<uint32_t>(static_cast<int64_t>(std::fmod(value, 4294967296.0))) : 0;
}

Constant from_bits(uint32_t bits) { return number(static_cast<int32_t>(bits)); }

std::optional<Constant> named_constant(string_view name) {
  if (name == "undefined") return Constant{};
  if (name == "null") return Constant{Type::Null};
  if (name == "true" || name == "false") return boolean(name == "true");
  if (name == "NaN" || name == "Infinity") return number(name == "NaN" ? NAN : INFINITY);
  return std::nullopt;
}

/// As bytes compare, except that U+E000 to U+FFFF, which start with 0xEE and 0xEF, come after the surrogate pairs.
int compare_as_utf16(string_view a, string_view b) {
  const auto [in_a, in_b] = std::ranges::mismatch(a, b);
  if (in_a == a.end() || in_b == b.end()) return a.compare(b);
  const auto rank = [](uint8_t byte) { return byte == 0xEE || byte == 0xEF ? byte + 0x100 : byte; };
  return rank(*in_a) - rank(*in_b);
}

std::optional<Constant> calculate(Operator op, double a, double b) {
  const uint32_t shift = to_bits(b) & 31;
  switch (op) {
    case Operator::Plus: return number(a + b);
    case Operator::Minus: return number(a - b);
    case Operator::Times: return number(a * b);
    case Operator::Divide: return number(a / b);
    case Operator::Remainder: return number(std::fmod(a, b));
    case Operator::Power: return number(std::abs(a) == 1 && !std::isfinite(b) ? NAN : std::pow(a, b));
    case Operator::ShiftLeft: return from_bits(to_bits(a) << shift);
    case Operator::ShiftRight: return number(static_cast<int32_t>(to_bits(a)) >> shift);
    case Operator::ShiftRightUnsigned: return number(to_bits(a) >> shift);
    case Operator::BitAnd: return from_bits(to_bits(a) & to_bits(b));
    case Operator::BitOr: return from_bits(to_bits(a) | to_bits(b));
    case Operator::BitXor: return from_bits(to_bits(a) ^ to_bits(b));
    case Operator::Less: return boolean(a < b);
    case Operator::LessEqual: return boolean(a <= b);
    case Operator::Greater: return boolean(a > b);
    case Operator::GreaterEqual: return boolean(a >= b);
    default: return std::nullopt;
  }
}

/// Whatever it cannot work out sets `failed`, and counts as `undefined` from there on.
class Evaluator {
 public:
  explicit Evaluator(Arena& arena) : arena_(arena) {}

  Constant value_of(const js::Node* node) {
    const NestingLevel level(depth_);
    if (level.too_deep() || failed) return known(std::nullopt);
    node = js::unwrap_types(node);
    switch (node->kind) {
      case Kind::Identifier: return known(named_constant(as<js::Identifier>(node).name));
      case Kind::NullLiteral: return {Type::Null};
      case Kind::BooleanLiteral: return boolean(as<js::BooleanLiteral>(node).value);
      case Kind::NumericLiteral: return number(js::number_value(&as<js::Literal>(node)));
      case Kind::StringLiteral: return string(js::string_value(arena_, &as<js::Literal>(node)));
      case Kind::TemplateLiteral: return template_literal(as<js::TemplateLiteral>(node));
      case Kind::ArrayExpression: return array(as<js::Array>(node));
      case Kind::ObjectExpression: return object(as<js::Object>(node));
      case Kind::Member: return member(as<js::Member>(node));
      case Kind::Unary: return unary(as<js::Unary>(node));
      case Kind::Binary: return binary(as<js::Binary>(node));
      case Kind::Logical: return logical(as<js::Binary>(node));
      case Kind::Sequence: return value_of(as<js::Sequence>(node).expressions.back());
      case Kind::Conditional: {
        const auto& choice = as<js::Conditional>(node);
        return value_of(value_of(choice.test).is_truthy() ? choice.consequent : choice.alternate);
      }
      default: return known(std::nullopt);
    }
  }

  bool failed = false;

 private:
  Constant known(const std::optional<Constant>& value) {
    failed |= !value;
    return value.value_or(Constant{});
  }

  const Constant* stored(const js::Node* node) { return arena_.make<Constant>(node ? value_of(node) : Constant{}); }

  Constant template_literal(const js::TemplateLiteral& literal) {
    Buffer out(arena_);
    for (size_t i = 0; i < literal.quasis.size(); ++i) {
      out.append(js::cooked(arena_, literal.quasis[i]));
      if (i < literal.expressions.size()) out.append(value_of(literal.expressions[i]).as_string(arena_));
    }
    return string(out.view());
  }

  Constant array(const js::Array& literal) {
    Constant result{Type::Array};
    for (const js::Node* item : literal.elements) {
      result.members.add(arena_, concat(arena_, result.members.size()), stored(item));
    }
    return result;
  }

  Constant object(const js::Object& literal) {
    Constant result{Type::Object};
    for (const js::Node* item : literal.properties) {
      const auto* property = match<js::Property>(item);
      if (!property) return known(std::nullopt);
      const string_view name = property->computed ? value_of(property->key).as_string(arena_)
                                                  : js::static_key(arena_, property->key, false).value_or("");
      result.members.set(arena_, name, stored(property->value));
    }
    result.members = in_object_order(arena_, result.members);
    return result;
  }

  Constant member(const js::Member& access) {
    if (!access.computed) return known(std::nullopt);
    const Constant* found = value_of(access.object).members.get(value_of(access.property).as_string(arena_));
    return found ? *found : known(std::nullopt);
  }

  Constant unary(const js::Unary& operation) {
    constexpr string_view kTypeNames[] = {"undefined", "object", "boolean", "number", "string", "object", "object"};
    const Constant operand = value_of(operation.argument);
    switch (operation.op) {
      case Operator::Plus: return number(operand.as_number(arena_));
      case Operator::Minus: return number(-operand.as_number(arena_));
      case Operator::Not: return boolean(!operand.is_truthy());
      case Operator::BitNot: return from_bits(~to_bits(operand.as_number(arena_)));
      case Operator::TypeOf: return string(kTypeNames[static_cast<size_t>(operand.type)]);
      case Operator::Void: return {};
      default: return known(std::nullopt);
    }
  }

  Constant logical(const js::Binary& operation) {
    const Constant left = value_of(operation.left);
    const bool goes_on =
        operation.op == Operator::Coalesce ? left.is_nullish() : left.is_truthy() == (operation.op == Operator::And);
    return goes_on ? value_of(operation.right) : left;
  }

  Constant binary(const js::Binary& operation) {
    const Operator op = operation.op;
    const Constant a = value_of(operation.left);
    const Constant b = value_of(operation.right);
    if (op >= Operator::Equal && op <= Operator::StrictNotEqual) {
      const bool is_strict = op >= Operator::StrictEqual;
      return boolean(are_equal(a, b, is_strict) == (op == Operator::Equal || op == Operator::StrictEqual));
    }
    const bool a_is_text = a.type >= Type::String;
    const bool b_is_text = b.type >= Type::String;
    if (op == Operator::Plus && (a_is_text || b_is_text)) {
      return string(concat(arena_, a.as_string(arena_), b.as_string(arena_)));
    }
    if (op >= Operator::Less && a_is_text && b_is_text) {
      return known(calculate(op, compare_as_utf16(a.as_string(arena_), b.as_string(arena_)), 0));
    }
    return known(calculate(op, a.as_number(arena_), b.as_number(arena_)));
  }

  bool are_equal(const Constant& a, const Constant& b, bool is_strict) {
    if ((is_strict && a.type != b.type) || (!a.is_primitive() && !b.is_primitive())) return false;
    if (a.is_nullish() || b.is_nullish()) return a.is_nullish() && b.is_nullish();
    if (a.type >= Type::String && b.type >= Type::String) return a.as_string(arena_) == b.as_string(arena_);
    return a.as_number(arena_) == b.as_number(arena_);
  }

  Arena& arena_;
  uint32_t depth_ = 0;
};

}  // namespace

std::optional<Constant> evaluate(const Expression& expression, Context& context) {
  if (expression.is_static) return string(expression.content);
  const Expression parsed =
      ExpressionParser(context.arena, context.diagnostics, context.options).parsed(expression, ExpressionRole::Value);
  if (!parsed.ast) return named_constant(parsed.content);
  Evaluator evaluator(context.arena);
  const Constant value = evaluator.value_of(parsed.ast);
  return evaluator.failed ? std::nullopt : std::optional(value);
}

}  // namespace vueloce::templates
