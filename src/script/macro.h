#pragma once

#include <cstdint>
#include <iterator>

#include "script/syntax.h"

namespace vueloce::script {

enum class Macro : uint8_t { None, Props, Emits, Expose, Options, Slots, Model, WithDefaults };

inline constexpr string_view kMacroNames[] = {
    "", "defineProps", "defineEmits", "defineExpose", "defineOptions", "defineSlots", "defineModel", "withDefaults",
};

constexpr string_view name_of(Macro macro) { return kMacroNames[static_cast<size_t>(macro)]; }

inline Macro macro_named(string_view name) {
  if (!has_prefix(name, "define") && !has_prefix(name, "with")) return Macro::None;
  for (size_t i = 1; i < std::size(kMacroNames); ++i) {
    if (same_text(name, kMacroNames[i])) return static_cast<Macro>(i);
  }
  return Macro::None;
}

inline Macro called_macro(const js::Node* node) { return macro_named(called_name(node)); }

}  // namespace vueloce::script
