#pragma once

#include "template/context.h"
#include "template/expression_parser.h"

namespace vueloce::templates {

/// Gives each identifier of an expression the form in which the render function reaches it, such as `_ctx.count`,
/// `$setup.count` or `count.value`. Returns `expression` itself where there is nothing to do, as for null.
Expression* prefix_expression(Expression* expression, Context& context, ExpressionRole role = ExpressionRole::Value);

ForParts prefix_for_parts(const ForParts& parts, Context& context);

}  // namespace vueloce::templates
