#include "script/define_emits.h"

#include "script/context.h"

namespace vueloce::script {
namespace {

string_view array_of(Arena& arena, std::span<const string_view> events) {
  if (events.empty()) return {};
  Buffer out(arena);
  for (const string_view event : events) out.append(out.empty() ? "[" : ", ", Quoted{event});
  out.append(']');
  return out.view();
}

string_view declared_emits(Context& context) {
  if (context.emits.runtime) return context.text(context.emits.runtime);
  if (!context.emits.type) return {};
  const auto events = context.resolver.emits(context.emits.type);
  return events ? array_of(context.arena, *events) : string_view{};
}

}  // namespace

void define_emits(Context& context, const js::Call& call, bool is_assigned) {
  if (!context.claim(Macro::Emits, call)) return;
  context.refuse_two_declarations(call);
  context.emits = {argument(call, 0), type_argument(call), is_assigned};
  if (is_assigned) context.edits.replace(call.span, "__emit");
}

string_view runtime_emits(Context& context) {
  List<string_view> updates;
  for (const auto& model : context.models) updates.push(context.arena, concat(context.arena, "update:", model.name));
  return merge_models(context, declared_emits(context), array_of(context.arena, updates));
}

}  // namespace vueloce::script
