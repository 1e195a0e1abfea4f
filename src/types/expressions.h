#pragma once

#include "types/context.h"

// The types of what exists at run time: variables, literals, functions, classes and enums. `typeof` leads here.
namespace vueloce::types {

/// `name` is what follows `typeof`.
Type* type_of_name(Context& context, const js::Node* name, const Namespace& scope);
Type* type_of_declared_value(Context& context, const Declaration& declaration);
Type* type_of_property(Context& context, Type& object, string_view name);
Type* type_of_expression(Context& context, const js::Node* expression, Scope scope, Literalness literalness);

const Value* expression_value(Context& context, Type& type);

/// Whether it is an object literal, a function, a class or an enum.
bool has_runtime_members(const Type& type);
const Members* runtime_members(Context& context, Type& type);

/// Each has a type whose value is known.
const Members* enum_members(Context& context, const Type& type);

}  // namespace vueloce::types
