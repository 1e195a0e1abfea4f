#pragma once

#include "template/context.h"
#include "template/expression_parser.h"

// What `v-on` and `v-model` need to know of the form of an expression.
namespace vueloce::templates {

enum class Shape : uint8_t {
  Path,      // A variable or a member: it can be called, and assigned to.
  Function,  // A function expression, or statements that start with one.
  Statements,
  Other,
};

Shape shape_of(const Expression& expression, ExpressionRole role, const Context& context);

}  // namespace vueloce::templates
