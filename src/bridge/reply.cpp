#include "bridge/reply.h"

#include "base/source_map.h"
#include "base/unicode.h"

namespace vueloce::bridge {

void Reply::strings(std::span<const string_view> texts) {
  array(texts, [&](string_view text) { string(text); });
}

void Reply::position(TextPosition at) {
  out_.append("{\"column\":", at.column, ",\"line\":", at.line, ",\"offset\":", at.offset, '}');
}

void Reply::location(Span span) {
  object([&] {
    key("start").position(locate(span.begin));
    key("end").position(locate(span.end));
  });
}

void Reply::attachment(string_view text) {
  number(attachments_.size());
  attachments_.push(arena(), text);
}

void Reply::mappings(const Code& code) {
  if (!lines_) lines_.emplace(arena(), source_);
  Buffer encoded(arena(), code.text.size());
  encode_mappings(encoded, code, *lines_);
  key("mappings").attachment(encoded.view());
}

void Reply::problems(const char* name, const List<Problem>& list) {
  if (list.empty()) return;
  key(name).array(list, [&](const Problem& problem) {
    object([&] {
      key("code").number(problem.code);
      key("message").string(problem.message);
      key("loc").location(problem.span);
    });
  });
}

void Reply::diagnostics(const Diagnostics& diagnostics) {
  problems("errors", diagnostics.errors);
  problems("warnings", diagnostics.warnings);
}

string_view Reply::finish(string_view code) {
  if (!attachments_.empty()) {
    key("attachments").array(attachments_, [&](string_view text) { number(utf16_length(text)); });
  }
  out_.append("}\n");
  for (const string_view text : attachments_) out_.append(text);
  out_.append(code);
  return out_.view();
}

}  // namespace vueloce::bridge
