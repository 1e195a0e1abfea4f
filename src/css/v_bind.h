#pragma once

#include <cstddef>

#include "base/buffer.h"
#include "css/stylesheet.h"

// Vue finds `v-bind()` by a textual rule, even inside a string, so these work on text and not on tokens.
namespace vueloce::css {

/// A quick test that spares most styles any further work.
bool mentions_v_bind(string_view text);

struct VBind {
  size_t begin = 0;
  size_t end = 0;
  string_view expression;  // Without the quotes that may surround it.
};

/// Gives each `v-bind(expression)` of a text in turn, including one that lies inside another.
class VBindFinder {
 public:
  explicit VBindFinder(string_view text) : text_(text.substr(0, text.rfind(')') + 1)) {}

  bool next(VBind& found);

 private:
  string_view text_;
  size_t from_ = 0;
};

/// `text` with `var(--name)` for each `v-bind()`, where `name_of(expression)` gives the name.
template <class NameOf>
string_view replace_v_binds(Arena& arena, string_view text, NameOf name_of) {
  Buffer out(arena, text.size() + 32);
  VBindFinder finder(text);
  size_t done = 0;
  for (VBind found; finder.next(found); done = found.end) {
    if (done < found.begin) out.append(text.substr(done, found.begin - done));
    out.append("var(--", name_of(found.expression), ')');
  }
  out.append(text.substr(done));
  return out.view();
}

/// Does the same in every declaration of `sheet`.
template <class NameOf>
void replace_v_binds(Stylesheet& sheet, NameOf name_of) {
  for_each_declaration(sheet.root, [&](Node& declaration) {
    if (!mentions_v_bind(declaration.value.in(sheet.source))) return;
    const Value value = sheet.value_of(declaration);
    sheet.replace_value(declaration, value, replace_v_binds(sheet.arena, value.text, name_of));
  });
}

}  // namespace vueloce::css
