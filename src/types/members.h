#pragma once

#include "types/context.h"

namespace vueloce::types {

/// In the official compiler's order. Those of a union are the members of all its branches. Null gives null.
const Members* members_of(Context& context, Type* type);

/// Adds what the members of a base type do not share a name with.
void inherit(Context& context, Members& members, const Members& base);

/// Enters a member under the key of a property or a method. Says whether the key is known.
bool add_member(Context& context, Members& members, const Type& owner, const js::Node* key, bool computed,
                Member member);

/// The name of a member as a literal type.
const Value* key_of(Context& context, string_view name, const Member& member);

}  // namespace vueloce::types
