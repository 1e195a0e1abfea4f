#include "script/context.h"

#include "base/word_set.h"

namespace vueloce::script {

Context::Context(Arena& arena, Diagnostics& diagnostics, const Component& component, const Options& options,
                 const Module& script, const Module& setup, Stripping& stripping, Result& result)
    : arena(arena),
      diagnostics(diagnostics),
      component(component),
      options(options),
      script(script),
      setup(setup),
      is_typescript(result.is_typescript),
      stripping(result.is_stripped ? &stripping : nullptr),
      bindings(result.bindings),
      imports(result.imports),
      edits(arena, component.source),
      resolver(arena, diagnostics, {component.filename, component.source, script.program, setup.program},
               options.types),
      script_declarations(arena, vue_aliases, true),
      setup_declarations(arena, vue_aliases, hoists_static()) {}

string_view Context::helper(string_view alias) {
  if (!helpers.contains(alias)) helpers.push(arena, alias);
  return alias;
}

void Context::hoist(Span span) {
  if (!hoisted.empty() && hoisted.back().end == span.begin) {
    hoisted.back().end = span.end;
  } else {
    hoisted.push(arena, span);
  }
}

bool Context::claim(Macro macro, const js::Call& call) {
  if (has_called(macro)) {
    error(Error::RepeatedMacro, &call, name_of(macro), "() can be called only once. Merge this call into the first.");
    return false;
  }
  called_macros |= 1U << static_cast<unsigned>(macro);
  return true;
}

void Context::refuse_two_declarations(const js::Call& call) {
  if (!call.type_arguments || call.arguments.empty()) return;
  error(Error::TypeAndRuntimeArguments, &call, called_name(&call),
        "() takes either a type or an argument, but here it has both. Remove one of them.");
}

void Context::add_prop_binding(string_view name) {
  // Vue looks the name up in a plain object, where these seem to be taken.
  static constexpr WordSet kInherited(
      "constructor hasOwnProperty isPrototypeOf propertyIsEnumerable toLocaleString toString valueOf __proto__ "
      "__defineGetter__ __defineSetter__ __lookupGetter__ __lookupSetter__");
  if (!kInherited.contains(name)) bindings.types.add(arena, name, BindingType::Props);
}

}  // namespace vueloce::script
