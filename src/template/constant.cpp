#include "template/constant.h"

#include <cmath>
#include <cstdlib>

#include "html/inline_style.h"

namespace vueloce::templates {
namespace {

using Type = Constant::Type;

double parse_digits(string_view digits, int radix) {
  double number = 0;
  for (const char c : digits) {
    if (hex_value(c) < 0 || hex_value(c) >= radix) return NAN;
    number = number * radix + hex_value(c);
  }
  return number;
}

double parse_number(Arena& arena, string_view text) {
  text = trim(text);
  if (text.empty()) return 0;
  if (text.size() > 2 && text[0] == '0' && contains("box", to_lower(text[1]))) {
    const char base = to_lower(text[1]);
    return parse_digits(text.substr(2), base == 'b' ? 2 : base == 'o' ? 8 : 16);
  }
  const bool is_infinity = text.substr(text[0] == '-' || text[0] == '+') == "Infinity";
  // C would read `inf`, `nan` and `-0x1`.
  if (!is_infinity && text.find_first_of("iInNxX") != string_view::npos) return NAN;
  const char* begin = concat(arena, text, '\0').data();
  char* end = nullptr;
  const double number = std::strtod(begin, &end);
  return end == begin + text.size() ? number : NAN;
}

/// `JSON.stringify(value, null, 2)`
void append_json(Buffer& out, const Constant& value, uint32_t depth) {
  if (value.is_string()) return out.append(Quoted{value.text});
  if (value.is_nullish() || !std::isfinite(value.number)) return out.append("null");
  if (value.is_primitive()) return out.append(value.as_string(out.arena()));
  const bool is_array = value.type == Type::Array;
  out.append(is_array ? '[' : '{');
  const uint32_t opened = out.size();
  Separator comma(",");
  for (const auto& [name, member] : value.members) {
    if (!is_array && member->type == Type::Undefined) continue;
    out.append(comma(), '\n');
    out.repeat(' ', 2 * (depth + 1));
    if (!is_array) out.append(Quoted{name}, ": ");
    append_json(out, *member, depth + 1);
  }
  if (out.size() > opened) {
    out.append('\n');
    out.repeat(' ', 2 * depth);
  }
  out.append(is_array ? ']' : '}');
}

void collect_style(Arena& arena, const Constant& style, NameMap<const Constant*>& declarations) {
  if (style.is_string()) {
    html::Declarations parsed;
    html::parse_inline_style(arena, style.text, parsed);
    for (const auto& [name, text] : parsed)
      declarations.set(arena, name, arena.make<Constant>(Type::String, 0.0, text));
  }
  for (const auto& [name, member] : style.members) {
    if (style.type == Type::Array) {
      collect_style(arena, *member, declarations);
    } else {
      declarations.set(arena, name, member);
    }
  }
}

}  // namespace

bool Constant::is_truthy() const {
  if (is_string()) return !text.empty();
  return !is_primitive() || (number != 0 && !std::isnan(number));
}

double Constant::as_number(Arena& arena) const {
  if (type == Type::Undefined) return NAN;
  return type < Type::String ? number : parse_number(arena, as_string(arena));
}

string_view Constant::as_string(Arena& arena) const {
  switch (type) {
    case Type::Undefined: return "undefined";
    case Type::Null: return "null";
    case Type::Boolean: return is_truthy() ? "true" : "false";
    case Type::Number: return concat(arena, JsNumber{number});
    case Type::String: return text;
    case Type::Object: return "[object Object]";
    case Type::Array: break;
  }
  Buffer out(arena);
  Separator comma(",");
  for (const auto& [index, item] : members) out.append(comma(), item->is_nullish() ? "" : item->as_string(arena));
  return out.view();
}

string_view Constant::as_display_text(Arena& arena) const {
  if (is_primitive()) return is_nullish() ? "" : as_string(arena);
  Buffer out(arena);
  append_json(out, *this, 0);
  return out.view();
}

string_view Constant::as_class(Arena& arena) const {
  Buffer out(arena);
  out.append(text);
  for (const auto& [name, member] : members) {
    const string_view names = type == Type::Array ? member->as_class(arena) : name;
    if (type == Type::Array ? !names.empty() : member->is_truthy()) out.append(names, ' ');
  }
  return trim(out.view());
}

string_view Constant::as_style(Arena& arena) const {
  if (is_primitive()) return text;
  NameMap<const Constant*> declarations;
  collect_style(arena, *this, declarations);
  Buffer out(arena);
  for (const auto& [name, value] : declarations) {
    if (value->is_string() || value->type == Type::Number) html::append_declaration(out, name, value->as_string(arena));
  }
  return out.view();
}

}  // namespace vueloce::templates
