#pragma once

#include <cstdint>

#include "base/name_map.h"

// What a script tells its template about the names that it declares.
namespace vueloce {

enum class BindingType : uint8_t {
  None,
  Data,
  Props,
  PropsAliased,
  SetupLet,
  SetupConst,
  SetupReactiveConst,
  SetupMaybeRef,
  SetupRef,
  Options,
  LiteralConst,
};

/// Vue's names for the binding types, in the order of the enum.
inline constexpr string_view kBindingTypeNames[] = {
    "",
    "data",
    "props",
    "props-aliased",
    "setup-let",
    "setup-const",
    "setup-reactive-const",
    "setup-maybe-ref",
    "setup-ref",
    "options",
    "literal-const",
};

constexpr bool is_setup_binding(BindingType type) {
  return type >= BindingType::SetupLet && type <= BindingType::SetupRef;
}

constexpr bool may_be_ref(BindingType type) {
  return type == BindingType::SetupLet || type == BindingType::SetupRef || type == BindingType::SetupMaybeRef;
}

struct BindingMetadata {
  NameMap<BindingType> types;
  NameMap<string_view> props_aliases;  // From the local name of a destructured prop to its key.
  bool from_normal_script = false;     // Vue's `__isScriptSetup: false`.
};

}  // namespace vueloce
