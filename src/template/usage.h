#pragma once

#include "base/binding_metadata.h"
#include "base/diagnostics.h"
#include "base/name_map.h"
#include "template/ast.h"

// What a script needs to know of its template. The tree must not have been compiled yet.
namespace vueloce::templates {

/// Every name that the template may take from the script: in expressions, and as components, directives and refs.
/// Vue overlooks `is="vue:…"` and the defaults of a `v-for`, which an inlined template reaches all the same.
NameSet used_identifiers(Arena& arena, const Root& root, bool is_inlined = false);

/// The bare names that `v-model` assigns to.
NameSet v_model_targets(Arena& arena, const Root& root);

/// Rewrites the identifiers of `expression` as an inlined template would. `bindings` may be null.
string_view prefix_identifiers(Arena& arena, Diagnostics& diagnostics, string_view expression,
                               const BindingMetadata* bindings, bool strip_types = false);

}  // namespace vueloce::templates
