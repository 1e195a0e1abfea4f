#include "types/files/config_file.h"

#include "js/literals.h"
#include "js/parse.h"

namespace vueloce::types {
namespace {

Setting setting_of(Arena& arena, const js::Node* node) {
  if (const auto* property = match<js::Property>(node)) {
    Setting setting = setting_of(arena, property->value);
    setting.key = js::static_key(arena, property->key, property->computed).value_or("");
    return setting;
  }
  if (node && node->kind == js::Kind::StringLiteral) {
    return {.kind = Setting::Kind::String, .text = js::string_value(arena, &as<js::Literal>(node))};
  }
  if (const auto* flag = match<js::BooleanLiteral>(node)) return {.kind = Setting::Kind::Other, .is_true = flag->value};
  const auto* object = match<js::Object>(node);
  const auto* array = match<js::Array>(node);
  if (!object && !array) return {node ? Setting::Kind::Other : Setting::Kind::Absent};

  const js::Nodes nodes = object ? object->properties : array->elements;
  const std::span<Setting> items = arena.make_array<Setting>(nodes.size());
  for (size_t i = 0; i < nodes.size(); ++i) items[i] = setting_of(arena, nodes[i]);
  return {.kind = object ? Setting::Kind::Object : Setting::Kind::Array, .items = items};
}

}  // namespace

Setting Setting::operator[](string_view name) const {
  for (size_t i = items.size(); i-- > 0;) {
    if (items[i].key == name) return items[i];
  }
  return {};
}

Setting parse_config_file(Arena& arena, string_view source) {
  Diagnostics ignored(arena);
  return setting_of(arena, js::parse_expression({arena, ignored, source, Span::all_of(source), {.json = true}}));
}

}  // namespace vueloce::types
