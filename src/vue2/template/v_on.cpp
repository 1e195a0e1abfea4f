#include "vue2/template/v_on.h"

#include <algorithm>

#include "base/object_keys.h"

namespace vueloce::vue2 {
namespace {

struct Key {
  string_view modifier;
  string_view codes;
  string_view names;
};

/// Some keys have a second name in old browsers.
constexpr Key kKeys[] = {
    {"enter", "13", R"("Enter")"},
    {"esc", "27", R"(["Esc","Escape"])"},
    {"tab", "9", R"("Tab")"},
    {"space", "32", R"([" ","Spacebar"])"},
    {"left", "37", R"(["Left","ArrowLeft"])"},
    {"up", "38", R"(["Up","ArrowUp"])"},
    {"right", "39", R"(["Right","ArrowRight"])"},
    {"down", "40", R"(["Down","ArrowDown"])"},
    {"delete", "[8,46]", R"(["Backspace","Delete","Del"])"},
};

constexpr string_view kSystemKeys[] = {"ctrl", "shift", "alt", "meta"};
constexpr string_view kButtons[] = {"left", "middle", "right"};

bool take(const Modifiers& modifiers, string_view name) {
  bool* is_pending = modifiers.find(name);
  return is_pending && std::exchange(*is_pending, false);
}

/// Browsers send no `click` for the right and the middle button.
string_view event_for_button(Arena& arena, string_view event, const Handler& handler) {
  const bool is_right = handler.modifiers.contains("right");
  if (!is_right && !handler.modifiers.contains("middle")) return event;
  const string_view instead = is_right ? "contextmenu" : "mouseup";
  if (handler.has_dynamic_name) return concat(arena, '(', event, ")==='click'?'", instead, "':(", event, ')');
  if (event != "click") return event;
  take(handler.modifiers, "right");
  return instead;
}

/// The runtime reads these options from a mark before the name.
string_view with_listener_options(Arena& arena, string_view event, const Handler& handler) {
  constexpr std::pair<string_view, char> kMarks[] = {{"capture", '!'}, {"once", '~'}, {"passive", '&'}};
  for (const auto& [modifier, mark] : kMarks) {
    if (!take(handler.modifiers, modifier)) continue;
    event = handler.has_dynamic_name ? concat(arena, "_p(", event, ",\"", mark, "\")") : concat(arena, mark, event);
  }
  return event;
}

/// `left` and `right` are keys as well as buttons.
bool names_key(string_view modifier) {
  return !is_one_of(modifier, "stop", "prevent", "self", "exact", "middle") &&
         !std::ranges::count(kSystemKeys, modifier);
}

void write_key_test(Buffer& out, string_view modifier) {
  double code = 0;
  for (size_t i = 0; i < modifier.size() && is_digit(modifier[i]); ++i) code = code * 10 + (modifier[i] - '0');
  if (code != 0) return out.append("$event.keyCode!==", JsNumber{code});
  const Key* known = std::ranges::find(kKeys, modifier, &Key::modifier);
  const Key key = known != std::end(kKeys) ? *known : Key{modifier, "undefined", "undefined"};
  out.append("_k($event.keyCode,", Quoted{modifier}, ',', key.codes, ",$event.key,", key.names, ')');
}

void write_key_filter(Buffer& out, const Modifiers& modifiers) {
  const uint32_t begin = out.size();
  for (const auto& [modifier, is_pending] : modifiers) {
    if (!is_pending || !names_key(modifier)) continue;
    out.append(out.size() == begin ? "if(!$event.type.indexOf('key')&&" : "&&");
    write_key_test(out, modifier);
  }
  if (out.size() > begin) out.append(")return null;");
}

void write_exact_guard(Buffer& out, const Modifiers& modifiers) {
  const uint32_t begin = out.size();
  for (const string_view key : kSystemKeys) {
    if (!modifiers.contains(key)) out.append(out.size() == begin ? "if(" : "||", "$event.", key, "Key");
  }
  if (out.size() > begin) out.append(")return null;");
}

void write_guard(Buffer& out, string_view modifier, const Modifiers& modifiers) {
  if (modifier == "stop") return out.append("$event.stopPropagation();");
  if (modifier == "prevent") return out.append("$event.preventDefault();");
  if (modifier == "self") return out.append("if($event.target !== $event.currentTarget)return null;");
  if (modifier == "exact") return write_exact_guard(out, modifiers);
  if (std::ranges::count(kSystemKeys, modifier)) return out.append("if(!$event.", modifier, "Key)return null;");
  if (const auto* button = std::ranges::find(kButtons, modifier); button != std::end(kButtons)) {
    out.append("if('button' in $event && $event.button !== ", static_cast<uint32_t>(button - kButtons),
               ")return null;");
  }
}

string_view handler_code(Arena& arena, const Handler& handler) {
  const HandlerShape shape = handler_shape(arena, handler.code);
  const bool is_callable = shape == HandlerShape::Path || shape == HandlerShape::Function;
  if (is_callable && handler.modifiers.empty()) return handler.code;

  Buffer out(arena, handler.code.size() + 96);
  out.append("function($event){");
  write_key_filter(out, handler.modifiers);
  for (const auto& [modifier, is_pending] : handler.modifiers) {
    if (is_pending) write_guard(out, modifier, handler.modifiers);
  }
  switch (shape) {
    case HandlerShape::Path: out.append("return ", handler.code, ".apply(null, arguments)}"); break;
    case HandlerShape::Function: out.append("return (", handler.code, ").apply(null, arguments)}"); break;
    case HandlerShape::Call: out.append("return ", handler.code, '}'); break;
    case HandlerShape::Statements: out.append(handler.code, '}'); break;
  }
  return out.view();
}

void write_handlers(CodeWriter& out, const List<Handler>& handlers) {
  if (handlers.size() == 1) return out.value(handler_code(out.arena(), handlers.front()));
  Separator comma(",");
  out.append('[');
  for (const Handler& handler : handlers) {
    out.append(comma());
    out.expression(handler_code(out.arena(), handler));
  }
  out.append(']');
}

}  // namespace

void add_handler(Arena& arena, Element& element, string_view event, Handler handler) {
  if (!handler.modifiers.empty())
    event = with_listener_options(arena, event_for_button(arena, event, handler), handler);
  Events& events = take(handler.modifiers, "native") ? element.native_events : element.events;
  List<Handler>& handlers = events.at(arena, event);
  if (handlers.empty()) handlers.reserve(arena, 1);
  handlers.push(arena, handler);
}

void write_listeners(CodeWriter& out, const Events& events) {
  out.object(
      in_object_order(out.arena(), events),
      [](const Events::Entry& event) { return event.value.front().has_dynamic_name; },
      [&](const Events::Entry& event) { write_handlers(out, event.value); });
}

}  // namespace vueloce::vue2
