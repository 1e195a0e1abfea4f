#pragma once

#include "base/name_map.h"
#include "js/ast.h"
#include "js/strip/patches.h"

namespace vueloce::js {

struct Stripped {
  Patches patches;
  bool has_jsx = false;
  /// Decorators and `accessor` are not yet JavaScript, and what they compile to depends on the types around them.
  /// `export =` and `import a = require()` have no meaning in an ES module.
  bool needs_typescript = false;
};

/// Records what turns the TypeScript of a program, an expression or a parameter into JavaScript, as TypeScript does for
/// its newest target. Import declarations stay unless they say `import type`, since only the caller knows all that may
/// use them. It may list their names in `imports`: each that the tree reads as a value is set to true.
Stripped strip_types(Arena& arena, string_view source, Node* root, NameMap<bool>* imports = nullptr);

/// Takes a statement out of a list, which reaches to `end`. It may have been all that ended the statement before it.
Patch statement_removal(string_view source, Span statement, uint32_t end);

}  // namespace vueloce::js
