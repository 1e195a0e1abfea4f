#pragma once

#include "base/span.h"

namespace vueloce {

constexpr string_view kScopeIdPrefix = "data-v-";

/// Callers give a component's id with or without the prefix.
constexpr string_view short_scope_id(string_view id) {
  return id.substr(id.starts_with(kScopeIdPrefix) ? kScopeIdPrefix.size() : 0);
}

}  // namespace vueloce
