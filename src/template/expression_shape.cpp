#include "template/expression_shape.h"

#include "base/word_set.h"
#include "js/parse.h"

namespace vueloce::templates {
namespace {

constexpr WordSet kNotVariables(
    "break case catch class const continue debugger default delete do else enum export extends false finally for "
    "function if import in instanceof new null return super switch this throw true try typeof undefined var void while "
    "with");

Shape shape_of_name(string_view name) { return kNotVariables.contains(name) ? Shape::Other : Shape::Path; }

Shape shape_of_statements(const js::Program& program) {
  if (program.body.size() != 1 || program.body[0]->kind != js::Kind::ExpressionStatement) return Shape::Statements;
  return is_function(as<js::Operand>(program.body[0]).argument) ? Shape::Function : Shape::Statements;
}

Shape shape_of_tree(const js::Node* root) {
  if (!root) return Shape::Other;
  if (const auto* program = match<js::Program>(root)) return shape_of_statements(*program);
  const js::Node* node = js::unwrap_types(root);
  if (const auto* id = match<js::Identifier>(node)) return shape_of_name(id->name);
  if (node->kind == js::Kind::Member) return Shape::Path;
  if (node->kind == js::Kind::OptionalMember) return Shape::OptionalPath;
  return is_function(node) ? Shape::Function : Shape::Other;
}

Shape shape_of_parsed(const Expression& expression, Arena& arena) {
  if (expression.syntax != Syntax::Identifier) return shape_of_tree(expression.ast);
  const string_view name = expression.content;
  if (is_ascii(name)) return shape_of_name(name);
  // The quick test for a name lets through `save（）`, and here Vue looks closer.
  Diagnostics ignored(arena);
  return shape_of_tree(js::parse_expression({arena, ignored, name, Span::all_of(name), {}}));
}

}  // namespace

Shape shape_of(const Expression& expression, ExpressionRole role, const Context& context) {
  if (expression.syntax != Syntax::Unparsed) return shape_of_parsed(expression, context.arena);
  // Without prefixes, Vue reads even a handler with a semicolon as one expression if it can.
  const ExpressionParser parser(context.arena, context.diagnostics, context.options);
  const Expression value = parser.parsed(expression, ExpressionRole::Value);
  if (value.syntax != Syntax::Invalid || role != ExpressionRole::Handler) return shape_of_parsed(value, context.arena);
  return parser.parsed(expression, role).ast ? Shape::Statements : Shape::Other;
}

}  // namespace vueloce::templates
