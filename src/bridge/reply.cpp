#include "bridge/reply.h"

#include "base/source_map.h"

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

void Reply::mappings(const Code& code) {
  key("mappings").scalar('"');
  if (!lines_) lines_.emplace(arena(), source_);
  encode_mappings(out_, code, *lines_);
  out_.append('"');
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
  out_.append("}\n", code);
  return out_.view();
}

}  // namespace vueloce::bridge
