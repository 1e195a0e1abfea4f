#include "script/define_options.h"

#include "js/scope.h"
#include "script/context.h"

namespace vueloce::script {
namespace {

void refuse_options_with_own_macro(Context& context, const js::Object& options) {
  for (const js::Node* member : options.properties) {
    const auto* property = match<js::Property>(member);
    const string_view name = property ? name_of(property->key) : string_view{};
    if (!is_one_of(name, "props", "emits", "expose", "slots")) continue;
    context.error(Error::OptionHasOwnMacro, property, "`", name, "` does not belong in defineOptions(). Use define",
                  capitalize(context.arena, name), "() for it.");
  }
}

}  // namespace

void define_options(Context& context, const js::Call& call, bool is_assigned) {
  if (is_assigned) {
    context.error(Error::OptionsAssigned, &call, "defineOptions() gives no value. Call it as a statement of its own.");
  }
  if (call.type_arguments) {
    context.error(Error::OptionsWithTypeArguments, &call, "defineOptions() takes no type. Pass it an object.");
  }
  // An empty call does not count as the first.
  if (call.arguments.empty() && !context.has_called(Macro::Options)) return;
  if (!context.claim(Macro::Options, call)) return;
  context.defined_options = js::unwrap_types(call.arguments[0]);
  if (const auto* object = match<js::Object>(context.defined_options)) refuse_options_with_own_macro(context, *object);
}

}  // namespace vueloce::script
