#pragma once

#include <optional>

#include "template/context.h"

namespace vueloce::templates {

/// A JavaScript value that is known at compile time.
struct Constant {
  enum class Type : uint8_t { Undefined, Null, Boolean, Number, String, Array, Object };

  Type type = Type::Undefined;
  double number = 0;  // Of a boolean too.
  string_view text;
  NameMap<const Constant*> members;  // Of an array too, under their indexes.

  bool is_nullish() const { return type <= Type::Null; }
  bool is_string() const { return type == Type::String; }
  bool is_primitive() const { return type < Type::Array; }
  bool is_truthy() const;

  /// `Number(value)` and `String(value)`.
  double as_number(Arena& arena) const;
  string_view as_string(Arena& arena) const;

  /// What Vue's runtime makes of the value in an interpolation, in `:class` and in `:style`.
  string_view as_display_text(Arena& arena) const;
  string_view as_class(Arena& arena) const;
  string_view as_style(Arena& arena) const;
};

/// Works out an expression made of literals and operators. Gives nothing for any other.
std::optional<Constant> evaluate(const Expression& expression, Context& context);

}  // namespace vueloce::templates
