#include "script/define_props.h"

#include "script/context.h"
#include "script/props_destructure.h"

namespace vueloce::script {
namespace {

bool is_destructured(const js::Declarator* declarator) {
  return declarator && declarator->id->kind == js::Kind::ObjectPattern;
}

void read_declaration(Context& context, const js::Call& call) {
  context.refuse_two_declarations(call);
  context.props.runtime = argument(call, 0);
  context.props.type = type_argument(call);
  for (const string_view key : declared_keys(context.arena, context.props.runtime)) context.add_prop_binding(key);
}

void read_with_defaults(Context& context, const js::Call& call) {
  const js::Node* inner = argument(call, 0);
  if (called_macro(inner) != Macro::Props) {
    return context.error(Error::DefaultsWithoutProps, inner ? inner : &call,
                         "The first argument of withDefaults() has to be the call of defineProps() itself.");
  }
  context.compiled_macros.push(context.arena, inner->span.begin);
  read_declaration(context, as<js::Call>(inner));
  context.props.defaults = argument(call, 1);
  if (context.props.runtime) {
    context.error(Error::DefaultsForRuntimeProps, &call,
                  "withDefaults() is for props that are declared by a type. Give each prop a `default` instead.");
  } else if (!context.props.defaults) {
    context.error(Error::MissingDefaults, &call, "withDefaults() needs the default values as its second argument.");
  } else if (is_destructured(context.props.declarator)) {
    context.diagnostics.warn(Error::DefaultsWithDestructure, call.callee->span,
                             "Props destructured from withDefaults() are not reactive. Put the defaults in the "
                             "pattern instead: const { size = 1 } = defineProps<Props>().");
  }
}

void replace_rest_pattern(Context& context) {
  const Props& props = context.props;
  Buffer proxy(context.arena);
  proxy.append(context.helper("_createPropsRestProxy"), "(__props, [");
  Separator comma(",");
  for (const auto& prop : props.destructured) proxy.append(comma(), Quoted{prop.name});
  proxy.append("])");
  context.edits.replace(props.call->span, proxy.view());
  const js::Node* last = props.declarator->type ? props.declarator->type : props.pattern;
  context.edits.replace({props.pattern->span.begin, last->span.end}, props.rest);
}

}  // namespace

void define_props(Context& context, const js::Call& call, const js::Declarator* declarator) {
  if (!context.claim(Macro::Props, call)) return;
  context.props.call = &call;
  context.props.declarator = declarator;
  if (called_macro(&call) == Macro::WithDefaults) return read_with_defaults(context, call);
  read_declaration(context, call);
  if (is_destructured(declarator)) read_props_pattern(context, as<js::Object>(declarator->id));
}

void replace_props_call(Context& context) {
  const Props& props = context.props;
  if (!props.rest.empty()) {
    replace_rest_pattern(context);
  } else if (props.declarator && !props.pattern) {
    context.edits.replace(props.call->span, "__props");
  }
}

}  // namespace vueloce::script
