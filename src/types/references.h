#pragma once

#include "types/context.h"

// Makes types from syntax, and follows references to the types that they name.
namespace vueloce::types {

/// A type parameter gives the very type that it is bound to, so that all of its uses share their answers.
Type* type_of(Context& context, const js::Node* node, const Scope& scope);
/// A node that is written inside `outer`.
inline Type* part_of(Context& context, const Type& outer, const js::Node* node) {
  return type_of(context, node, outer.scope);
}
Type* type_of(Context& context, const Value* value);
/// For an annotation that may be left out.
Type* type_or_any(Context& context, const js::Node* node, const Scope& scope);

/// `kind` is that of a union or of an intersection. One operand stands for itself.
Type* combine(Context& context, js::Kind kind, Types operands);
Types operands_of(Context& context, const Type& union_or_intersection);

Scope with_binding(Context& context, Scope scope, string_view name, Type* type, const js::Node* constraint = nullptr);

/// The type parameter that `node` is, if it is nothing more.
const Binding* binding_of(const js::Node* node, const Scope& scope);

/// Whether a `@vue-ignore` comment stands before it.
bool is_ignored(const js::Node* node, const Scope& scope);

/// The name in a reference such as `A<B>`. Empty for `A.B`, `typeof a` and every other node.
string_view simple_name(const js::Node* node);
js::Nodes type_arguments(const js::Node* reference);

struct Target {
  Type* type = nullptr;
  string_view built_in;  // If there is neither, a failure has been recorded.
  bool is_generic_alias = false;
};

/// Follows a type reference, an `import()` type or a `typeof`.
Target follow(Context& context, const Type& reference);

/// The type that has been made for `identity`, which is null at first.
Type*& instance_for(Context& context, const List<const void*>& identity);

/// The type of a declaration, for the arguments that `reference` gives.
Type* instantiate(Context& context, const Declaration& declaration, const Type& reference);

/// The argument at `index` of a reference to a built-in type.
Type* required_argument(Context& context, const Type& reference, size_t index);

}  // namespace vueloce::types
