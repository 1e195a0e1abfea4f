#include "vue2/template/check_expressions.h"

#include <algorithm>

#include "js/parse.h"
#include "vue2/template/attributes.h"

namespace vueloce::vue2 {
namespace {

constexpr string_view kUnaryOperators[] = {"delete", "typeof", "void"};

/// Blanks out what is in quotes, apart from the `${}` of a template literal.
string_view without_strings(Arena& arena, string_view code) {
  Buffer out(arena, code.size());
  char quote = 0;
  uint32_t open_templates = 0;
  for (size_t i = 0; i < code.size(); ++i) {
    const char c = code[i];
    if (!quote) {
      if (c == '}' && open_templates > 0) {
        --open_templates;
        quote = '`';
      }
      if (c == '"' || c == '\'' || c == '`') quote = c;
      if (!quote) out.append(c);
    } else if (c == '\\') {
      ++i;
    } else if (c == quote || (quote == '`' && code.substr(i).starts_with("${"))) {
      open_templates += c != quote;
      quote = 0;
    }
  }
  return out.view();
}

/// The operator in `delete(a)`, which was probably meant to be a method. Vue goes by the text, so `set.delete(a)`
/// counts.
string_view called_operator(Arena& arena, string_view handler) {
  const auto is_mentioned = [&](string_view word) { return contains(handler, word); };
  if (std::ranges::none_of(kUnaryOperators, is_mentioned)) return {};
  string_view code = without_strings(arena, handler);
  code = code.substr(0, code.rfind(')') + 1);
  for (size_t at = 0; at < code.size(); ++at) {
    if (at > 0 && is_word_char(code[at - 1])) continue;
    for (const string_view word : kUnaryOperators) {
      if (!code.substr(at).starts_with(word) || !trim_start(code.substr(at + word.size())).starts_with('(')) continue;
      return at > 0 && code[at - 1] == '$' ? "" : word;
    }
  }
  return {};
}

class ExpressionChecker {
 public:
  explicit ExpressionChecker(Context& context) : context_(context), arena_(context.arena) {}

  void check(const Element& element) {
    NameMap<const Attribute*> directives;
    for (const Attribute& attribute : element.attributes) {
      if (is_directive_name(attribute.name)) directives.set(arena_, attribute.name, &attribute);
    }
    for (const auto& [name, attribute] : directives) {
      if (attribute->value.empty()) continue;
      place_ = element.is_input_variant ? Place::untold(attribute->span) : Place::whole(attribute->span);
      check_directive(element, name, attribute->value);
    }
    for (const Node* child : element.children) {
      if (child->kind == NodeKind::Element) check(as<Element>(child));
      if (child->kind == NodeKind::Interpolation) check_interpolations(as<Text>(child));
    }
  }

 private:
  void check_directive(const Element& element, string_view name, string_view value) {
    if (name == "v-for") return element.loop ? check_loop(*element.loop) : void();
    if (name == "v-slot" || name[0] == '#') return check_function(value, "(function(", "\n){})");
    if (const string_view word = is_listener_name(name) ? called_operator(arena_, value) : ""; !word.empty()) {
      context_.report.error(Error::OperatorAsMethod, place_, '`', word,
                            "` is an operator of JavaScript, so a handler cannot call a method of that name.");
    }
    check_expression(value);
  }

  void check_loop(const Loop& loop) {
    check_expression(loop.source);
    for (const std::optional<string_view> pattern : {std::optional(loop.alias), loop.iterator, loop.second_iterator}) {
      if (pattern) check_function(*pattern, "(function(){var ", "=_\n})");
    }
  }

  void check_interpolations(const Text& text) {
    const auto is_plain = [](const TextPiece& piece) {
      return !piece.is_expression || !root_of_dotted_path(piece.text).empty();
    };
    if (std::ranges::all_of(text.pieces, is_plain)) return;
    place_ = text.place;
    check_expression(interpolation_code(arena_, text.pieces), text.text);
  }

  void check_expression(string_view code, string_view as_written = {}) {
    if (root_of_dotted_path(code).empty()) check_function(code, "(function(){return ", "\n})", as_written);
  }

  /// Vue tries each piece of code in a function of its own.
  void check_function(string_view code, string_view before, string_view after, string_view as_written = {}) {
    const string_view function = concat(arena_, before, code, after);
    Diagnostics found(arena_);
    const js::Dialect dialect{.typescript = context_.options.is_typescript};
    if (match<js::Function>(js::parse_expression({arena_, found, function, Span::all_of(function), dialect}))) return;
    // An error in what was put after the code would name a bracket that the user never wrote.
    const bool is_inside = !found.errors.empty() && found.errors.front().span.begin < before.size() + code.size();
    context_.report.error(Error::InvalidExpression, place_, '`', trim(as_written.empty() ? code : as_written),
                          "` is not valid here. ", is_inside ? found.errors.front().message : "It ends too soon.");
  }

  Context& context_;
  Arena& arena_;
  Place place_;
};

}  // namespace

void check_expressions(Context& context, const Element& root) { ExpressionChecker(context).check(root); }

}  // namespace vueloce::vue2
