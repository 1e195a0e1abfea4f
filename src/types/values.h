#pragma once

#include "types/context.h"

// Builds values in their simplest form.
namespace vueloce::types {

/// For a form that has no parts, such as `string`.
const Value* simple(Form form);
const Value* literal(Context& context, Form form, string_view text);
const Value* number_literal(Context& context, double number);
/// From a string, number, bigint, boolean or signed literal in the source. Null for any other node, with no failure.
const Value* literal_of(Context& context, const js::Node* node);
const Value* any_boolean(Context& context);
/// `string` for `'a'`.
const Value* widened(Context& context, const Value* value);

const Value* object_of(Context& context, Type& members);
const Value* tuple_of(Context& context, List<Element> elements, bool is_readonly = false);
const Value* array_of(Context& context, Type* item, bool is_readonly = false);

const Value* union_of(Context& context, Values items);
const Value* intersection_of(Context& context, const Value* left, const Value* right);
/// The members of a union. `never` has none, and any other value is its own.
Values alternatives(Context& context, const Value* value);
const Value* without_undefined(Context& context, const Value* value);

/// Each way to write one of the `ends` after one of the `starts`, as a template literal type does.
const Value* concatenate(Context& context, const Value* starts, const Value* ends);

}  // namespace vueloce::types
