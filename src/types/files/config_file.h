#pragma once

#include <span>

#include "base/arena.h"

namespace vueloce::types {

/// A value in tsconfig.json or package.json. Asking for what is not there gives an absent value.
struct Setting {
  enum class Kind : uint8_t { Absent, String, Array, Object, Other };

  Kind kind = Kind::Absent;
  string_view key;   // If this is a member of an object.
  string_view text;  // Empty unless this is a string.
  std::span<Setting> items;
  bool is_true = false;

  explicit operator bool() const { return kind != Kind::Absent; }
  Setting operator[](string_view name) const;
};

/// Takes comments and trailing commas. A malformed file is absent.
Setting parse_config_file(Arena& arena, string_view source);

}  // namespace vueloce::types
