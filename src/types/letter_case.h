#pragma once

#include "types/context.h"

namespace vueloce::types {

/// `utility` is `Uppercase`, `Lowercase`, `Capitalize` or `Uncapitalize`. Null gives null.
const Value* change_case(Context& context, const Value* texts, string_view utility);

}  // namespace vueloce::types
