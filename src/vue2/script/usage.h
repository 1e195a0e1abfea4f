#pragma once

#include "base/buffer.h"
#include "base/name_map.h"

namespace vueloce::vue2 {

/// Which imports `setup` has to return. Vue 2 counts every word of a template's expressions, even a property's name.
class TemplateUsage {
 public:
  TemplateUsage(Arena& arena, string_view source, bool is_typescript);

  bool contains(string_view name) const;

 private:
  string_view code_;
  NameSet words_;
};

/// The same for other code.
bool mentions_word(string_view code, string_view name);

}  // namespace vueloce::vue2
