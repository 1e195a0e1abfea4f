#include "vue2/template/text.h"

#include <algorithm>

#include "vue2/template/expression.h"

namespace vueloce::vue2 {
namespace {

/// The first line end that Vue's pattern for an interpolation cannot cross.
size_t find_barrier(string_view text, const Delimiters& delimiters) {
  if (!contains_any<'\r', '\xE2'>(text)) return kNotFound;
  for (size_t i = 0; i < text.size(); ++i) {
    const string_view rest = text.substr(i);
    if (rest.starts_with("\u2028") || rest.starts_with("\u2029")) return i;
    if (rest[0] == '\r' && (delimiters.are_custom || !rest.starts_with("\r\n"))) return i;
  }
  return kNotFound;
}

bool starts_regexp(string_view before) {
  const size_t last = before.find_last_not_of(' ');
  return last == kNotFound || !(is_word_char(before[last]) || contains(").+-$]", before[last]));
}

/// Cuts at each single `|` outside brackets, strings and regular expressions.
List<string_view> split_at_pipes(Arena& arena, string_view text) {
  List<string_view> parts;
  int round = 0;
  int square = 0;
  int curly = 0;
  char closer = 0;
  size_t begin = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    const char previous = i > 0 ? text[i - 1] : '\0';
    if (closer) {
      if (c == closer && previous != '\\') closer = 0;
    } else if (c == '|') {
      if (round || square || curly || previous == '|' || text.substr(i).starts_with("||")) continue;
      parts.push(arena, trim(text.substr(begin, i - begin)));
      begin = i + 1;
    } else if (c == '"' || c == '\'' || c == '`' || (c == '/' && starts_regexp(text.substr(0, i)))) {
      closer = c;
    } else {
      round += (c == '(') - (c == ')');
      square += (c == '[') - (c == ']');
      curly += (c == '{') - (c == '}');
    }
  }
  parts.push(arena, trim(text.substr(begin)));
  return parts;
}

}  // namespace

string_view condense(Arena& arena, string_view text) {
  const auto is_run = [](char a, char b) { return a == ' ' && b == ' '; };
  if (!contains_any<'\n', '\t', '\r', '\f'>(text) && std::ranges::adjacent_find(text, is_run) == text.end())
    return text;
  char* const begin = static_cast<char*>(arena.allocate(text.size()));
  char* end = begin;
  for (const char c : text) {
    if (!is_space(c)) {
      *end++ = c;
    } else if (end == begin || end[-1] != ' ') {
      *end++ = ' ';
    }
  }
  return {begin, end};
}

string_view normalize_class(Arena& arena, string_view classes) {
  if (is_ascii(classes) && !contains_any<'\v'>(classes)) return condense(arena, trim(classes));
  Buffer out(arena, classes.size());
  while (!classes.empty()) {
    const auto [value, size] = first_code_point(classes);
    out.append(is_js_space(value) ? " " : classes.substr(0, size));
    classes.remove_prefix(size);
  }
  return condense(arena, trim(out.view()));
}

List<TextPiece> split_interpolations(Arena& arena, string_view text, const Delimiters& delimiters) {
  List<TextPiece> pieces;
  size_t done = 0;
  size_t close = 0;
  for (size_t open = text.find(delimiters.open); open != kNotFound;) {
    const size_t begin = open + delimiters.open.size();
    if (close <= begin) close = text.find(delimiters.close, begin + 1);
    if (close == kNotFound) break;
    const string_view expression = text.substr(begin, close - begin);
    if (const size_t barrier = find_barrier(expression, delimiters); barrier != kNotFound) {
      open = text.find(delimiters.open, begin + barrier);
      continue;
    }
    if (open > done) pieces.push(arena, {text.substr(done, open - done), false});
    pieces.push(arena, {expression, true});
    done = close + delimiters.close.size();
    open = text.find(delimiters.open, done);
  }
  if (!pieces.empty() && done < text.size()) pieces.push(arena, {text.substr(done), false});
  return pieces;
}

string_view apply_filters(Arena& arena, string_view expression) {
  expression = trim(expression);
  if (!contains_any<'|', '/'>(expression)) return expression;
  const List<string_view> parts = split_at_pipes(arena, without_closing_comment(arena, expression));
  if (parts.size() == 1) return parts.front();

  Buffer out(arena, expression.size() + parts.size() * 8);
  for (uint32_t i = parts.size() - 1; i > 0; --i) out.append("_f(\"", parts[i].substr(0, parts[i].find('(')), "\")(");
  out.append(parts.front());
  for (const string_view filter : parts.from(1)) {
    const size_t bracket = filter.find('(');
    const string_view arguments = bracket == kNotFound ? ")" : filter.substr(bracket + 1);
    out.append(arguments == ")" ? "" : ",", arguments);
  }
  return out.view();
}

string_view interpolation_code(Arena& arena, const List<TextPiece>& pieces) {
  Buffer out(arena);
  Separator plus("+");
  for (const auto& [text, is_expression] : pieces) {
    if (is_expression) {
      out.append(plus(), "_s(", text, ')');
    } else {
      out.append(plus(), Quoted{text});
    }
  }
  return out.view();
}

}  // namespace vueloce::vue2
