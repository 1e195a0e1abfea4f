#include "template/queries.h"
#include "template/transforms/transforms.h"

namespace vueloce::templates {
namespace {

/// `:user-name` alone stands for `:user-name="userName"`.
void expand_shorthand(Directive& directive, Context& context) {
  const Expression& arg = *directive.arg;
  if (!arg.is_static) {
    context.error(Error::VBindInvalidSameNameArgument, arg.loc, "A v-bind with a dynamic name needs a value.");
    directive.exp = context.string("", arg.loc);
    return;
  }
  const string_view name = camelize(context.arena, arg.content);
  if (!is_letter(name[0]) && is_ascii(name[0]) && !contains("_$-", name[0])) return;
  directive.exp = context.unprocessed(name, arg.loc);
}

Expression* static_name(const Directive& directive, Context& context) {
  if (directive.modifiers.empty()) return directive.arg;
  string_view name = directive.arg->content;
  if (has_modifier(directive, "camel")) name = camelize(context.arena, name);
  if (!context.in_ssr && has_modifier(directive, "prop")) name = context.join('.', name);
  if (!context.in_ssr && has_modifier(directive, "attr")) name = context.join('^', name);
  return context.string(name, directive.arg->loc);
}

Expression* dynamic_name(const Directive& directive, Context& context) {
  Expression* name = directive.arg;
  const bool is_compound = name->is_compound;
  if (is_compound) {
    name = context.compose("(", name, ") || \"\"");
  } else {
    name = context.compose(name, name->content.empty() ? "\"\"" : " || \"\"");
  }
  if (has_modifier(directive, "camel")) name = context.compose(context.use(Helper::Camelize), "(", name, ")");
  for (const auto& [modifier, mark] : {std::pair{"prop", "."}, std::pair{"attr", "^"}}) {
    if (context.in_ssr || !has_modifier(directive, modifier)) continue;
    name = is_compound ? context.compose("'", mark, "' + (", name, ")") : context.compose("`", mark, "${", name, "}`");
  }
  name->is_compound = is_compound;
  name->loc = directive.arg->loc;
  return name;
}

}  // namespace

bool expand_v_bind_shorthand(Node* node, Context& context) {
  if (!as<Element>(node).has_bare_v_bind) return false;
  for (Prop* prop : as<Element>(node).props) {
    auto* directive = match<Directive>(prop);
    if (directive && directive->which == DirectiveKind::Bind && !directive->exp && directive->arg) {
      expand_shorthand(*directive, context);
    }
  }
  return false;
}

DirectiveProps transform_v_bind(Directive& directive, Element& /*element*/, Context& context) {
  if (is_blank(directive.exp)) {
    report_missing_expression(directive, Error::VBindNoExpression, context);
    return Property{directive.arg, context.string("", directive.loc)};
  }
  directive.arg = directive.arg->is_static ? static_name(directive, context) : dynamic_name(directive, context);
  return Property{directive.arg, directive.exp};
}

}  // namespace vueloce::templates
