#pragma once

#include "base/buffer.h"
#include "base/name_map.h"
#include "css/stylesheet.h"

namespace vueloce::css {

/// `name` without a prefix such as `-webkit-`.
string_view without_vendor_prefix(string_view name);

/// Keeps a sheet's animations to itself, by adding `-id` to their names.
class KeyframesScoper {
 public:
  KeyframesScoper(Stylesheet& sheet, string_view id) : sheet_(sheet), suffix_(concat(sheet.arena, '-', id)) {}

  void rename(Node& keyframes);

  /// Updates each `animation` and `animation-name` that uses a renamed animation, before or after its definition.
  void update_declarations();

 private:
  void append_name(Buffer& out, string_view name) const;
  void append_shorthand(Buffer& out, string_view animation) const;
  string_view updated(string_view value, bool is_shorthand) const;

  Stylesheet& sheet_;
  string_view suffix_;
  NameSet names_;
};

}  // namespace vueloce::css
