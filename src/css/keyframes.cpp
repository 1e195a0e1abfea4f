#include "css/keyframes.h"

#include "base/unicode.h"

namespace vueloce::css {
namespace {

/// Takes the first word, and the space after it, off `text`.
string_view take_word(string_view& text) {
  size_t size = 0;
  while (size < text.size()) {
    const CodePoint next = first_code_point(text.substr(size));
    if (is_js_space(next.value)) break;
    size += next.size;
  }
  return std::exchange(text, trim_start(text.substr(size))).substr(0, size);
}

}  // namespace

string_view without_vendor_prefix(string_view name) {
  if (!name.starts_with('-')) return name;
  size_t end = 1;
  while (end < name.size() && is_word_char(name[end])) ++end;
  return end > 1 && name.substr(end).starts_with('-') ? name.substr(end + 1) : name;
}

void KeyframesScoper::rename(Node& keyframes) {
  const Value name = sheet_.value_of(keyframes);
  if (name.text.ends_with(suffix_)) return;
  names_.add(sheet_.arena, name.text);
  sheet_.replace_value(keyframes, name, concat(sheet_.arena, name.text, suffix_));
}

void KeyframesScoper::update_declarations() {
  if (names_.empty()) return;
  for_each_declaration(sheet_.root, [&](Node& declaration) {
    const string_view property = without_vendor_prefix(sheet_.name_of(declaration));
    if (!is_one_of(property, "animation", "animation-name")) return;
    const Value value = sheet_.value_of(declaration);
    sheet_.replace_value(declaration, value, updated(value.text, property == "animation"));
  });
}

/// Vue splits at every comma, even one inside `cubic-bezier()`, and that decides which spaces survive.
string_view KeyframesScoper::updated(string_view value, bool is_shorthand) const {
  Buffer out(sheet_.arena);
  for (;;) {
    const string_view item = value.substr(0, value.find(','));
    if (is_shorthand) {
      append_shorthand(out, item);
    } else {
      append_name(out, trim(item));
    }
    if (item.size() == value.size()) return out.view();
    out.append(',');
    value.remove_prefix(item.size() + 1);
  }
}

void KeyframesScoper::append_name(Buffer& out, string_view name) const {
  out.append(name, names_.contains(name) ? suffix_ : "");
}

/// Renames the first word that names an animation, and sets the words one space apart. Without one, nothing changes.
void KeyframesScoper::append_shorthand(Buffer& out, string_view animation) const {
  const uint32_t start = out.size();
  bool renamed = false;
  Separator space(" ");
  for (string_view rest = trim(animation); !rest.empty();) {
    const string_view word = take_word(rest);
    out.append(space(), word);
    if (renamed || !names_.contains(word)) continue;
    out.append(suffix_);
    renamed = true;
  }
  if (renamed) return;
  out.truncate(start);
  out.append(animation);
}

}  // namespace vueloce::css
