#pragma once

#include <optional>

#include "base/arena.h"
#include "base/diagnostics.h"
#include "js/ast.h"

// The ways into the one parser. Each reads `range` of `source` and nothing outside it, and gives spans that count from
// the start of `source`. It stops at the first syntax error, which it reports, and then returns nothing.
namespace vueloce::js {

struct Dialect {
  bool typescript = false;
  bool jsx = false;
  bool ambient = false;            // A `.d.ts` file, where nothing needs a body or an initializer.
  bool decorators = false;         // Outside TypeScript, which always has them.
  bool import_assertions = false;  // The older `assert { }` in place of `with { }`.
  bool json = false;               // A whole file read as one expression, so that a `//` comment may end it.
};

struct Input {
  Arena& arena;
  Diagnostics& diagnostics;
  string_view source;
  Span range;
  Dialect dialect;
};

/// An ES module: strict, with top-level `await`.
Program* parse_module(const Input& input);

/// The statements of a module up to the one at `offset`. The rest is not read.
Program* parse_module_start(const Input& input, uint32_t offset);

// The rest are for templates, and follow the rules of a sloppy-mode script.

/// One expression, as it could stand between round brackets.
Node* parse_expression(const Input& input);

/// What could stand between the brackets of an arrow function, as in `v-slot="{ item }, index"`.
std::optional<Nodes> parse_parameters(const Input& input);

/// The statements of an event handler.
Program* parse_statements(const Input& input);

}  // namespace vueloce::js
