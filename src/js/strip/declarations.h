#pragma once

#include "base/list.h"
#include "js/type_ast.h"

// What a statement declares, as TypeScript sees it.
namespace vueloce::js {

/// The declaration after `export` or `export default`, or else the statement itself.
Node* without_export(Node* statement);

/// Whether the statement leaves nothing behind at run time.
bool is_erased(Node* statement);

/// The name of a function, class, enum or namespace. Empty for anything else.
string_view declared_name(const Node* declaration);

/// Adds the variables, or the name, that a declaration gives a value.
void collect_values(Arena& arena, Node* declaration, List<Identifier*>& names);

/// The statements directly in a program, a block, a `case` or a namespace. In `namespace A.B`, that of `A` is `B`.
Nodes statements_of(Node* node);

}  // namespace vueloce::js
