#pragma once

#include <optional>

#include "types/module.h"
#include "types/runtime_types.h"

// Types as the resolver holds them. A `Type` is lazy: syntax, with the scope that it was written in. It can be asked
// for its `Members`, its `Value` or its runtime types, and remembers each answer.
namespace vueloce::types {

struct Type;
struct Value;
struct Members;

using Types = List<Type*>;
using Values = List<const Value*>;

/// A type parameter, a mapped type's key, or an `infer`.
struct Binding {
  string_view name;
  Type* type;
  const js::Node* constraint;
  const Binding* outer;
};

struct Scope {
  const Namespace* names = nullptr;
  const Binding* bindings = nullptr;
  /// The official compiler could not have got here, so runtime types need not stop where its own do.
  bool beyond_vue = false;

  const Binding* find(string_view name) const {
    const Binding* binding = bindings;
    while (binding && !same_text(binding->name, name)) binding = binding->outer;
    return binding;
  }
};

/// One answer for each `Reach`. They are the same one if it took nothing that the official compiler lacks.
template <class T>
struct Answers {
  const T* full = nullptr;
  const T* within_vue = nullptr;
};

/// How much of an expression's literal type is kept.
enum class Literalness : uint8_t {
  Widened,     // let a = 'x'
  Outermost,   // const a = 'x'
  Deep,        // as const
  Unknowable,  // The body of a function, whose own names we do not know.
};

struct Type {
  /// A type, a declaration, or an expression that stands for its own type. Null where only the value is known.
  const js::Node* node = nullptr;
  Scope scope;
  const Declaration* declaration = nullptr;  // Of an interface, a class, an enum or a function.
  Types operands;                            // Of a union or an intersection that is written nowhere.
  bool is_typeof = false;                    // The class or the enum itself, and not its instances.
  Literalness literalness = Literalness::Widened;

  Answers<Value> value;
  Answers<Members> members;
  std::optional<RuntimeTypes> runtime_types[2];  // Of its values, and of its keys.
};

struct Member {
  Type* type = nullptr;  // Null if it has none.
  bool optional = false;
  /// Vue makes a member of an intersection optional if any side does, and one of a union only then.
  bool optional_to_vue = false;
  bool in_some_branches = false;  // Of a union, but not in all.
  bool drops_undefined = false;   // It is from a mapped type with `-?`.
  bool is_readonly = false;
  bool is_method = false;
  bool is_ignored = false;
  bool has_number_key = false;
  bool has_symbol_key = false;

  void set_optional(bool value) { optional = optional_to_vue = value; }
};

struct IndexSignature {
  Type* key;
  Type* value;
};

struct Members {
  NameMap<Member> named;
  Types calls;
  Types constructors;
  List<IndexSignature> indexes;
  bool is_array = false;
};

// clang-format off
enum class Form : uint8_t {
  Any, Unknown, Never, Void, Undefined, Null, NonPrimitive,
  String, Number, BigInt, Symbol, StringLiteral, NumberLiteral, BigIntLiteral, BooleanLiteral,
  Pattern,      // `on${string}`
  Union, Intersection,
  Tuple,        // An array is a tuple of one rest element.
  Object,       // Also a function.
  Library,      // Date, Promise<T>, HTMLElement: only the name and the arguments are known.
  Placeholder,  // infer T
};
// clang-format on

struct Element {
  enum class Kind : uint8_t { Required, Optional, Rest, Placeholder };

  Type* type;  // Of each item, for a rest element. Of the whole run of items, for `...infer T`.
  Kind kind = Kind::Required;

  bool is_fixed() const { return kind <= Kind::Optional; }
};

/// What has been matched with one `infer`.
struct Inference {
  Type* constraint;
  Types covariant;
  Types contravariant;
};

/// A type with its outermost layer worked out.
struct Value {
  Form form;
  string_view text;                // A literal's value, or a library type's name.
  Values items;                    // Of a union or an intersection; a pattern's holes.
  List<string_view> around_holes;  // Of a pattern.
  List<Element> elements;          // Of a tuple; a library type's arguments.
  const NameSet* strings;          // The string literals of a union.
  Type* object;                    // Has an object's members.
  Inference* inference;
  bool is_readonly;

  bool is_literal() const { return form >= Form::StringLiteral && form <= Form::BooleanLiteral; }
  bool is_primitive() const { return form >= Form::String && form <= Form::Pattern; }
  bool is_nullish() const { return form >= Form::Void && form <= Form::Null; }
  /// Whether it names one property.
  bool is_name() const { return form == Form::StringLiteral || form == Form::NumberLiteral; }
};

}  // namespace vueloce::types
