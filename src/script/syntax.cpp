#include "script/syntax.h"

#include "js/literals.h"
#include "js/type_ast.h"

namespace vueloce::script {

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
