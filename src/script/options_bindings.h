#pragma once

#include "base/binding_metadata.h"
#include "js/ast.h"

namespace vueloce::script {

/// Adds the names that `export default { props, data, methods, … }` gives to the template.
/// Says whether the module has such an export.
bool add_options_bindings(Arena& arena, js::Nodes module_body, NameMap<BindingType>& bindings);

}  // namespace vueloce::script
