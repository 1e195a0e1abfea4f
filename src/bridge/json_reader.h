#pragma once

#include <cstdint>
#include <span>

#include "base/list.h"
#include "base/text.h"

namespace vueloce::bridge {

/// A value among the options of a call. Asking for what is not there gives an absent value, as in JavaScript.
struct Json {
  enum class Kind : uint8_t { Absent, Null, Boolean, Number, String, Array, Object };

  static const Json kAbsent;

  Kind kind = Kind::Absent;
  uint64_t key_bits = 0;  // Those of the members, since most of the options that are asked for are not there.
  string_view key;        // If this is a member of an object.
  string_view text;       // A string's value. Of a number or a boolean, its source.
  List<Json> items;

  static constexpr uint64_t key_bit(string_view name) { return uint64_t{1} << rough_hash(name) % 64; }

  [[gnu::always_inline]] const Json& operator[](string_view name) const {
    return key_bits & key_bit(name) ? find(name) : kAbsent;
  }

  bool is_nullish() const { return kind <= Kind::Null; }
  bool is_string(string_view value) const { return kind == Kind::String && text == value; }
  bool is_false() const { return kind == Kind::Boolean && text == "false"; }
  bool is_truthy() const;
  /// Zero for anything but a whole number.
  uint32_t number() const;
  string_view string() const { return kind == Kind::String ? text : string_view{}; }

  /// These leave `target` with its default unless a value was given.
  void read(bool& target) const {
    if (kind != Kind::Absent) target = is_truthy();
  }
  void read(string_view& target) const {
    if (kind == Kind::String) target = text;
  }

 private:
  const Json& find(string_view name) const;
};

/// Reads what `JSON.stringify` writes. Other text gives a meaningless value, but does no harm.
Json read_json(Arena& arena, string_view text);

}  // namespace vueloce::bridge
