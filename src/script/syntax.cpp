#include "script/syntax.h"

#include <algorithm>

#include "js/literals.h"
#include "js/type_ast.h"

namespace vueloce::script {

uint32_t Module::next_token(uint32_t offset) const {
  const auto starts_before = [](Span comment, uint32_t at) { return comment.begin < at; };
  while (true) {
    offset = range.end - static_cast<uint32_t>(trim_start(Span{offset, range.end}.in(source)).size());
    if (offset == range.end || source[offset] != '/') return offset;
    const auto comment = std::lower_bound(program->comments.begin(), program->comments.end(), offset, starts_before);
    if (comment == program->comments.end() || comment->begin != offset) return offset;
    offset = comment->end;
  }
}

Span Module::with_comma(const js::Node* item) const {
  const uint32_t next = next_token(item->span.end);
  return next < range.end && source[next] == ',' ? Span{item->span.begin, next + 1} : item->span;
}

const js::Node* type_argument(const js::Call& call) {
  return call.type_arguments && !call.type_arguments->items.empty() ? call.type_arguments->items[0] : nullptr;
}

List<string_view> declared_keys(Arena& arena, const js::Node* node) {
  List<string_view> keys;
  if (const auto* array = match<js::Array>(node)) {
    for (const js::Node* element : array->elements) {
      if (!element || element->kind != js::Kind::StringLiteral) continue;
      keys.push(arena, js::string_value(arena, &as<js::Literal>(element)));
    }
  } else if (const auto* object = match<js::Object>(node)) {
    for (const js::Node* member : object->properties) {
      const auto* property = match<js::Property>(member);
      if (!property) continue;
      const string_view key = js::static_key(arena, property->key, property->computed).value_or("");
      if (!key.empty()) keys.push(arena, key);
    }
  }
  return keys;
}

}  // namespace vueloce::script
