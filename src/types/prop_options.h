#pragma once

#include "types/context.h"

// Vue's `ExtractPropTypes<typeof options>`, which leads from the options of runtime props back to members.
namespace vueloce::types {

bool is_extract_prop_types(const Type& reference);
const Members* extracted_props(Context& context, const Type& reference);

}  // namespace vueloce::types
