#pragma once

#include "types/module.h"

// What TypeScript declares for every program.
namespace vueloce::types {

bool is_built_in(string_view name, Meaning meaning);

/// The utility types that follow from the rules of the language, such as `Record` and `Parameters`. Null for any other.
const Declaration* find_utility(string_view name);

/// A class or an interface such as `Date` or `HTMLElement`, whose members we do not know.
bool is_library_object(string_view name);

/// Whether one type of the library extends another, going by their names.
bool is_kind_of(string_view name, string_view base);

}  // namespace vueloce::types
