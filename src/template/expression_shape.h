#pragma once

#include "template/context.h"
#include "template/expression_parser.h"

// What `v-on` and `v-model` need to know of the form of an expression.
namespace vueloce::templates {

enum class Shape : uint8_t {
  Path,          // A variable or a member: it can be called, and assigned to.
  OptionalPath,  // `a?.b`, which can only be called.
  Function,
  Statements,
  Other,
};

constexpr bool is_path(Shape shape) { return shape == Shape::Path || shape == Shape::OptionalPath; }

Shape shape_of(const Expression& expression, ExpressionRole role, const Context& context);

}  // namespace vueloce::templates
