#include "vue2/template/expression.h"

#include <algorithm>

#include "base/word_set.h"
#include "js/identifier.h"
#include "js/parse.h"
#include "vue2/template/text.h"

namespace vueloce::vue2 {
namespace {

constexpr WordSet kKeywords(
    "async await break case catch class const continue debugger default delete do else enum export extends finally for "
    "function if import in instanceof let new return super switch throw try typeof var void while with yield");

size_t word_size(string_view text) {
  size_t size = 0;
  while (size < text.size() && js::is_ascii_identifier_part(text[size])) ++size;
  return size;
}

/// The size of the `.a`, `[a]`, `[1]` or `['a']` that `text` starts with, or zero.
size_t accessor_size(string_view text) {
  if (text.size() < 2 || (text[0] != '.' && text[0] != '[')) return 0;
  const string_view key = text.substr(1);
  size_t size = name_size(key);
  if (text[0] == '.') return size ? size + 1 : 0;
  if (key[0] == '"' || key[0] == '\'') size = key.find(key[0], 1) + 1;
  if (is_digit(key[0])) size = std::ranges::find_if_not(key, is_digit) - key.begin();
  return size && key.substr(size).starts_with(']') ? size + 2 : 0;
}

bool is_path(string_view text) {
  size_t size = name_size(text);
  for (; size > 0 && size < text.size(); size = accessor_size(text)) text.remove_prefix(size);
  return size > 0;
}

/// A path, and then brackets with no `)` inside.
bool is_call(string_view text) {
  text = text.substr(0, text.find_last_not_of(';') + 1);
  if (!text.ends_with(')')) return false;
  text.remove_suffix(1);
  const size_t open = text.find('(', text.rfind(')') + 1);
  return open != kNotFound && is_path(text.substr(0, open));
}

bool starts_like_function(string_view text) {
  const size_t parameters = text.starts_with('(') ? text.find(')') + 1 : word_size(text);
  const string_view rest = trim_start(text.substr(parameters));
  if (parameters > 0 && rest.starts_with("=>")) return true;
  return text.substr(0, parameters) == "function" && trim_start(rest.substr(word_size(rest))).starts_with('(');
}

js::Input quiet_input(Arena& arena, string_view code) {
  return {arena, *arena.make<Diagnostics>(arena), code, Span::all_of(code), {.typescript = true}};
}

/// Vue overlooks `async () => {}` and `(a = b()) => {}`, and wraps them in a handler that never calls them.
bool parses_as_function(Arena& arena, string_view text) {
  if (!contains(text, "=>") && !contains(text, "function")) return false;
  return match<js::Function>(js::parse_expression(quiet_input(arena, text))) != nullptr;
}

/// The `[` and `]` of the last member in `a[b][c[d]]`.
Span last_brackets(string_view text) {
  Span found;
  uint32_t depth = 0;
  for (uint32_t i = 1; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '"' || c == '\'') i = static_cast<uint32_t>(std::min(text.find(c, i + 1), text.size()));
    if (c == '[' && depth++ == 0) found.begin = i;
    if (c != ']' || depth == 0) continue;
    if (--depth == 0) found.end = i;
  }
  return found;
}

/// The `//` comments of an expression, or of the statements of a handler.
List<Span> line_comments(Arena& arena, string_view code) {
  List<Span> found;
  if (!contains(code, "//")) return found;
  constexpr std::pair<string_view, string_view> kWrappers[] = {{"(", "\n)"}, {"_=>{", "\n}"}};
  for (const auto& [before, after] : kWrappers) {
    const string_view wrapped = concat(arena, before, code, after);
    const js::Program* program = js::parse_statements(quiet_input(arena, wrapped));
    if (!program) continue;
    const uint32_t shift = Span::all_of(before).end;
    for (const Span comment : program->comments) {
      if (comment.in(wrapped).starts_with("//")) found.push(arena, {comment.begin - shift, comment.end - shift});
    }
    break;
  }
  return found;
}

}  // namespace

size_t name_size(string_view text) { return text.empty() || is_digit(text[0]) ? 0 : word_size(text); }

string_view root_of_dotted_path(string_view expression) {
  if (expression.starts_with('!')) expression.remove_prefix(1);
  const string_view root = expression.substr(0, name_size(expression));
  for (string_view rest = expression.substr(root.size()); !rest.empty();) {
    const size_t size = rest[0] == '.' ? name_size(rest.substr(1)) : 0;
    if (size == 0) return {};
    rest.remove_prefix(size + 1);
  }
  return kKeywords.contains(root) ? string_view{} : root;
}

HandlerShape handler_shape(Arena& arena, string_view handler) {
  if (is_path(handler)) return HandlerShape::Path;
  if (starts_like_function(handler)) return HandlerShape::Function;
  if (is_call(handler)) return HandlerShape::Call;
  return parses_as_function(arena, handler) ? HandlerShape::Function : HandlerShape::Statements;
}

string_view assignment_code(Arena& arena, string_view target, string_view value) {
  const string_view path = trim(target);
  if (path.ends_with(']') && contains(path, '[')) {
    const auto [open, close] = last_brackets(path);
    const string_view key = close > open ? path.substr(open + 1, close - open - 1) : "";
    return concat(arena, "$set(", path.substr(0, open), ", ", key, ", ", value, ')');
  }
  const size_t dot = path.rfind('.');
  if (dot == kNotFound) return concat(arena, target, '=', value);
  return concat(arena, "$set(", path.substr(0, dot), ", \"", path.substr(dot + 1), "\", ", value, ')');
}

std::optional<LoopSides> split_loop(string_view text) {
  for (size_t at = 1; at + 2 < text.size(); ++at) {
    if (!is_one_of(text.substr(at, 2), "in", "of")) continue;
    const string_view left = trim_end(text.substr(0, at));
    const string_view right = trim_start(text.substr(at + 2));
    if (left.size() < at && right.size() < text.size() - at - 2) return LoopSides{left, right};
  }
  return std::nullopt;
}

std::optional<Loop> parse_loop(Arena& arena, string_view text) {
  const std::optional<LoopSides> sides = split_loop(text);
  if (!sides) return std::nullopt;
  string_view names = trim(sides->left);
  if (names.starts_with('(')) names.remove_prefix(1);
  if (names.ends_with(')')) names.remove_suffix(1);
  Loop loop{without_closing_comment(arena, trim(sides->right)), names};

  // An iterator follows a comma that is outside the alias's own pattern.
  const auto take_iterator = [&]() -> std::optional<string_view> {
    const size_t comma = names.find_last_of(",}]");
    if (comma == kNotFound || names[comma] != ',') return std::nullopt;
    loop.alias = trim(names.substr(0, comma));
    return std::exchange(names, names.substr(0, comma)).substr(comma + 1);
  };
  const std::optional<string_view> last = take_iterator();
  if (!last) return loop;
  const std::optional<string_view> before_last = take_iterator();
  loop.iterator = trim(before_last.value_or(*last));
  if (before_last && !last->empty()) loop.second_iterator = trim(*last);
  return loop;
}

bool has_line_comment(Arena& arena, string_view code) { return !line_comments(arena, code).empty(); }

string_view without_closing_comment(Arena& arena, string_view code) {
  List<Span> comments = line_comments(arena, code);
  while (!comments.empty() && comments.back().end >= code.size()) code = trim_end(code.substr(0, comments.pop().begin));
  return code;
}

}  // namespace vueloce::vue2
