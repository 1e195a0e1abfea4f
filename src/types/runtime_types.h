#pragma once

#include <array>
#include <cstdint>

#include "base/span.h"

namespace vueloce::types {

// clang-format off
/// What Vue can check a prop's value against.
enum class RuntimeType : uint8_t {
  Unknown, Null, String, Number, Boolean, Symbol, Object, Function, Array, Set, Map, WeakSet, WeakMap, Date, Promise,
  Error,
};

constexpr std::array<string_view, 16> kRuntimeTypeNames = {
  "Unknown", "null", "String", "Number", "Boolean", "Symbol", "Object", "Function", "Array", "Set", "Map", "WeakSet",
  "WeakMap", "Date", "Promise", "Error",
};
// clang-format on

/// As it is written in `type: [String, null]`.
constexpr string_view name_of(RuntimeType type) { return kRuntimeTypeNames[static_cast<size_t>(type)]; }

/// A set of runtime types in order of insertion. It may be empty, as for an intersection of unknown types, and Vue
/// then writes `type: undefined`.
class RuntimeTypes {
 public:
  constexpr RuntimeTypes() = default;
  constexpr RuntimeTypes(RuntimeType type) { add(type); }

  constexpr uint32_t size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr const RuntimeType* begin() const { return items_.data(); }
  constexpr const RuntimeType* end() const { return items_.data() + size_; }

  constexpr bool contains(RuntimeType wanted) const {
    for (const RuntimeType type : *this) {
      if (type == wanted) return true;
    }
    return false;
  }

  constexpr void add(RuntimeType type) {
    if (!contains(type)) items_[size_++] = type;
  }

  constexpr void add_all(const RuntimeTypes& types) {
    for (const RuntimeType type : types) add(type);
  }

  constexpr RuntimeTypes without(RuntimeType unwanted) const {
    RuntimeTypes rest;
    for (const RuntimeType type : *this) {
      if (type != unwanted) rest.add(type);
    }
    return rest;
  }

 private:
  std::array<RuntimeType, kRuntimeTypeNames.size()> items_{};
  uint8_t size_ = 0;
};

}  // namespace vueloce::types
