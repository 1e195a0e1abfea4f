#pragma once

#include "base/buffer.h"
#include "types/runtime_types.h"

namespace vueloce::script {

/// The `type` option of a prop that is declared in TypeScript.
struct CheckedTypes {
  /// If part of a type is unknown, nothing can be checked. `Boolean` and `Function` are kept all the same, because they
  /// change how Vue reads the value and the default.
  explicit CheckedTypes(const types::RuntimeTypes& inferred) : types(inferred) {
    using types::RuntimeType;
    if (!has(RuntimeType::Unknown)) return;
    skip_check = has(RuntimeType::Boolean) || has(RuntimeType::Function);
    types = skip_check ? inferred.without(RuntimeType::Unknown) : RuntimeType::Null;
  }

  bool has(types::RuntimeType type) const { return types.contains(type); }

  void write(Buffer& out) const {
    out.append("type: ");
    if (types.size() < 2) return out.append(types.empty() ? "undefined" : name_of(*types.begin()));
    Separator comma(", ");
    out.append('[');
    for (const types::RuntimeType type : types) out.append(comma(), name_of(type));
    out.append(']');
  }

  types::RuntimeTypes types;
  bool skip_check = false;
};

}  // namespace vueloce::script
