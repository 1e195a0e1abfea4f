#pragma once

#include "types/context.h"

// From a name to its declaration, through namespaces, imports, barrels and globals.
namespace vueloce::types {

struct Found {
  const Declaration* declaration = nullptr;
  /// Nothing declares or imports the name, and TypeScript's library has it. No failure has been recorded.
  bool is_built_in = false;
};

/// `name` is an identifier or a qualified name.
Found find_declaration(Context& context, const Namespace& scope, const js::Node* name, Meaning meaning);

const Declaration* find_imported(Context& context, const Namespace& scope, const js::ImportType& type, Meaning meaning);

/// Something that a namespace or a module exports.
const Declaration* find_inside(Context& context, const Declaration& outer, string_view name, Meaning meaning);

}  // namespace vueloce::types
