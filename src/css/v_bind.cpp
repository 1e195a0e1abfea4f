#include "css/v_bind.h"

#include "base/scan.h"
#include "base/text.h"

namespace vueloce::css {
namespace {

constexpr string_view kVBind = "v-bind";
/// The `)` that closes an argument beginning at `from`. A backslash escapes nothing here.
size_t find_closing_parenthesis(string_view text, size_t from) {
  size_t depth = 0;
  for (size_t at = from; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '"' || c == '\'') {
      at = text.find(c, at + 1);
      if (at == kNotFound) break;
    } else if (c == '(') {
      ++depth;
    } else if (c == ')' && depth-- == 0) {
      return at;
    }
  }
  return kNotFound;
}

string_view unquoted(string_view text) {
  const bool quoted = text.size() >= 2 && (text[0] == '"' || text[0] == '\'') && text.back() == text[0];
  return quoted ? text.substr(1, text.size() - 2) : text;
}

}  // namespace

bool mentions_v_bind(string_view text) {
  // `find` stops at every `v`, and CSS is full of them. Compilers turn the inner loop into vector instructions.
  constexpr size_t kStep = 32;
  constexpr size_t kWindow = kStep + kVBind.size() - 1;
  for (; text.size() >= kWindow; text.remove_prefix(kStep)) {
    const char* bytes = text.data();
    uint8_t candidates = 0;
    for (size_t i = 0; i < kStep; ++i) candidates |= (bytes[i] == 'v') & (bytes[i + 2] == 'b');
    if (candidates && contains(text.substr(0, kWindow), kVBind)) return true;
  }
  return contains(text, kVBind);
}

bool VBindFinder::next(VBind& found) {
  for (size_t begin = 0; (begin = find_text(text_, kVBind, from_)) != kNotFound;) {
    from_ = text_.size() - trim_start(text_.substr(begin + kVBind.size())).size();
    if (!text_.substr(from_).starts_with('(')) continue;
    const size_t close = find_closing_parenthesis(text_, ++from_);
    if (close == kNotFound) continue;
    found = {begin, close + 1, unquoted(trim(text_.substr(from_, close - from_)))};
    return true;
  }
  return false;
}

}  // namespace vueloce::css
