#include "types/values.h"

#include <algorithm>

#include "js/literals.h"

namespace vueloce::types {
namespace {

using js::Kind;

constexpr auto kSimpleValues = [] {
  std::array<Value, static_cast<size_t>(Form::Symbol) + 1> values{};
  for (size_t i = 0; i < values.size(); ++i) values[i].form = static_cast<Form>(i);
  return values;
}();

/// The form of the keyword that takes in all values like this one.
Form wide_form(const Value& value) {
  switch (value.form) {
    case Form::Pattern:
    case Form::StringLiteral: return Form::String;
    case Form::NumberLiteral: return Form::Number;
    case Form::BigIntLiteral: return Form::BigInt;
    case Form::Undefined: return Form::Void;
    default: return value.form;
  }
}

bool is_empty_object(const Value& value) {
  const auto* literal = value.object ? match<js::TypeList>(value.object->node) : nullptr;
  return literal && literal->kind == Kind::TypeLiteral && literal->items.empty();
}

const Value* intersect_primitives(const Value* left, const Value* right) {
  if (wide_form(*left) != wide_form(*right)) return simple(Form::Never);
  if (left->is_literal() && right->is_literal()) return left->text == right->text ? left : simple(Form::Never);
  if (left->form == Form::Pattern || right->form == Form::Pattern) {
    return left->form == Form::String ? right : right->form == Form::String ? left : nullptr;
  }
  return left->form == wide_form(*left) ? right : left;
}

/// Null if both must be kept.
const Value* simpler_intersection(const Value* left, const Value* right) {
  if (left == right) return left;
  const auto is_no_object = [](const Value* value) { return value->is_primitive() || value->is_nullish(); };
  if (is_no_object(left) && is_no_object(right)) return intersect_primitives(left, right);
  for (const auto& [one, other] : {std::pair(left, right), std::pair(right, left)}) {
    if (one->form == Form::Any || other->form == Form::Unknown) return one;
    if (one->form == Form::Placeholder || other->form == Form::Placeholder) return nullptr;
    if (one->is_nullish() && other->form > Form::Unknown) return simple(Form::Never);
    if (one->is_primitive() && other->form == Form::NonPrimitive) return simple(Form::Never);
    if (one->form > Form::Null && is_empty_object(*other)) return one;
  }
  return nullptr;
}

const Value* intersect_alternatives(Context& context, const Value* left, const Value* right) {
  if (const Value* simpler = simpler_intersection(left, right)) return simpler;
  Values items;
  for (const Value* side : {left, right}) {
    items.push_all(context.arena, side->form == Form::Intersection ? side->items : std::span(&side, 1));
  }
  context.spend(items.size());
  return context.arena.make<Value>(Value{.form = Form::Intersection, .items = items});
}

/// Text is a pattern without holes.
void append_to_pattern(Context& context, Value& pattern, const Value& part) {
  const auto append_text = [&](string_view text) {
    string_view& last = pattern.around_holes.back();
    last = last.empty() || text.empty() ? (last.empty() ? text : last) : concat(context.arena, last, text);
    context.spend(last.size() / 64);
  };
  if (part.is_literal()) return append_text(part.text);
  if (part.is_nullish()) return append_text(part.form == Form::Null ? "null" : "undefined");
  const bool is_pattern = part.form == Form::Pattern;
  if (is_pattern) append_text(part.around_holes[0]);
  for (size_t i = 0; i < (is_pattern ? part.items.size() : 1) && context.spend(1); ++i) {
    pattern.items.push(context.arena, is_pattern ? part.items[i] : &part);
    pattern.around_holes.push(context.arena, is_pattern ? part.around_holes[i + 1] : "");
  }
}

const Value* concatenate_alternatives(Context& context, const Value* start, const Value* end) {
  Value pattern{.form = Form::Pattern, .around_holes = {context.arena, {""}}};
  append_to_pattern(context, pattern, *start);
  append_to_pattern(context, pattern, *end);
  if (pattern.items.empty()) return literal(context, Form::StringLiteral, pattern.around_holes[0]);
  return context.arena.make<Value>(pattern);
}

template <class Combine>
const Value* distribute(Context& context, const Value* left, const Value* right, Combine combine) {
  const Values rights = alternatives(context, right);
  Values results;
  for (const Value* one : alternatives(context, left)) {
    for (const Value* other : rights) {
      if (!context.spend(2)) return nullptr;
      results.push(context.arena, combine(context, one, other));
    }
  }
  return union_of(context, results);
}

}  // namespace

const Value* simple(Form form) { return &kSimpleValues[static_cast<size_t>(form)]; }

const Value* literal(Context& context, Form form, string_view text) { return context.arena.make<Value>(form, text); }

const Value* number_literal(Context& context, double number) {
  return literal(context, Form::NumberLiteral, concat(context.arena, JsNumber{number}));
}

const Value* literal_of(Context& context, const js::Node* node) {
  if (const auto* boolean = match<js::BooleanLiteral>(node)) {
    return literal(context, Form::BooleanLiteral, boolean->value ? "true" : "false");
  }
  const auto* sign = match<js::Unary>(node);
  const bool is_negative = sign && sign->op == js::Operator::Minus;
  const auto* raw = match<js::Literal>(is_negative ? sign->argument : node);
  if (raw && raw->kind == Kind::NumericLiteral) {
    return number_literal(context, is_negative ? -js::number_value(raw) : js::number_value(raw));
  }
  if (raw && raw->kind == Kind::BigIntLiteral) {
    const string_view digits = raw->raw.substr(0, raw->raw.size() - 1);
    return literal(context, Form::BigIntLiteral, concat(context.arena, is_negative ? "-" : "", digits));
  }
  if (node->kind != Kind::StringLiteral) return nullptr;
  return literal(context, Form::StringLiteral, js::string_value(context.arena, raw));
}

const Value* any_boolean(Context& context) {
  return union_of(context,
                  {context.arena,
                   {literal(context, Form::BooleanLiteral, "false"), literal(context, Form::BooleanLiteral, "true")}});
}

const Value* widened(Context& context, const Value* value) {
  if (value->form == Form::BooleanLiteral) return any_boolean(context);
  return value->is_literal() ? simple(wide_form(*value)) : value;
}

const Value* object_of(Context& context, Type& members) {
  return context.arena.make<Value>(Value{.form = Form::Object, .object = &members});
}

const Value* tuple_of(Context& context, List<Element> elements, bool is_readonly) {
  return context.arena.make<Value>(Value{.form = Form::Tuple, .elements = elements, .is_readonly = is_readonly});
}

const Value* array_of(Context& context, Type* item, bool is_readonly) {
  return item ? tuple_of(context, {context.arena, {{item, Element::Kind::Rest}}}, is_readonly) : nullptr;
}

const Value* union_of(Context& context, Values items) {
  if (items.size() == 1) return items[0];
  NameSet* strings = context.arena.make<NameSet>();
  NameSet others;
  Values distinct;
  const auto is_new = [&](const Value* item) {
    if (item->form == Form::StringLiteral) return strings->add(context.arena, item->text);
    const void* identity = item->object ? static_cast<const void*>(item->object) : item;
    const string_view key =
        item->is_literal() ? item->text : string_view(reinterpret_cast<char*>(&identity), sizeof identity);
    return others.add(context.arena, concat(context.arena, static_cast<char>(item->form), key));
  };
  for (const Value* item : items) {
    const Values flat = alternatives(context, item);
    if (!context.spend(flat.size())) return nullptr;
    for (const Value* each : flat) {
      if (is_new(each)) distinct.push(context.arena, each);
    }
  }
  for (const Form widest : {Form::Any, Form::Unknown}) {
    if (distinct.contains(simple(widest))) return simple(widest);
  }
  if (distinct.size() < 2) return distinct.empty() ? simple(Form::Never) : distinct[0];
  return context.arena.make<Value>(Value{.form = Form::Union, .items = distinct, .strings = strings});
}

const Value* intersection_of(Context& context, const Value* left, const Value* right) {
  return distribute(context, left, right, intersect_alternatives);
}

Values alternatives(Context& context, const Value* value) {
  if (value->form == Form::Union || value->form == Form::Never) return value->items;
  return {context.arena, {value}};
}

const Value* without_undefined(Context& context, const Value* value) {
  Values items = alternatives(context, value).clone(context.arena);
  items.erase_if([](const Value* item) { return item->form == Form::Undefined; });
  return union_of(context, items);
}

const Value* concatenate(Context& context, const Value* starts, const Value* ends) {
  return distribute(context, starts, ends, concatenate_alternatives);
}

}  // namespace vueloce::types
