#include "template/expression_parser.h"

#include "base/scan.h"
#include "base/unicode.h"
#include "js/identifier.h"
#include "js/parse.h"
#include "js/scope.h"
#include "template/errors.h"

namespace vueloce::templates {
namespace {

/// Parameters are kept as an arrow function without a body, so that they scope as any function's do.
js::Node* parse_as_parameters(const js::Input& input) {
  const std::optional<js::Nodes> parameters = js::parse_parameters(input);
  if (!parameters) return nullptr;
  auto* arrow = input.arena.make<js::Function>();
  arrow->kind = js::Kind::ArrowFunction;
  arrow->span = input.range;
  arrow->signature.parameters = *parameters;
  return arrow;
}

/// Vue takes a handler for statements if it has a semicolon anywhere. Where that guess fails, as it does for
/// `function () { a; b }` and for statements parted by line breaks, the other reading is tried.
js::Node* parse_as_handler(const js::Input& input) {
  const bool has_semicolon = contains_any<';'>(input.source);
  js::Node* guessed = has_semicolon ? js::parse_statements(input) : js::parse_expression(input);
  if (guessed) return guessed;
  return has_semicolon ? js::parse_expression(input) : js::parse_statements(input);
}

js::Node* parse_as(ExpressionRole role, const js::Input& input) {
  if (role == ExpressionRole::Value) return js::parse_expression(input);
  return role == ExpressionRole::Handler ? parse_as_handler(input) : parse_as_parameters(input);
}

bool is_function_with_semicolon(const js::Input& input) {
  const string_view text = trim_end(input.source);
  if (!text.ends_with(';')) return false;
  Diagnostics ignored(input.arena);
  const js::Node* node =
      js::parse_expression({input.arena, ignored, text, {0, Span::all_of(text).end - 1}, input.dialect});
  return node && is_function(node);
}

/// Only statements parse with such an ending.
bool ends_in_line_comment(const Expression& expression) {
  const auto* program = match<js::Program>(expression.ast);
  if (!program || program->comments.empty()) return false;
  const Span last = program->comments.back();
  return last.end == expression.content.size() && last.in(expression.content).starts_with("//");
}

struct ForHalves {
  string_view aliases;
  string_view source;
};

/// Splits at the first `in` or `of` that has white space on both sides.
std::optional<ForHalves> split_for(string_view text) {
  for (size_t i = 1; i + 2 < text.size(); ++i) {
    if (!is_one_of(text.substr(i, 2), "in", "of")) continue;
    const string_view aliases = trim_end(text.substr(0, i));
    const string_view source = trim_start(text.substr(i + 2));
    if (aliases.size() < i && !source.empty() && source.size() < text.size() - i - 2) return ForHalves{aliases, source};
  }
  return std::nullopt;
}

string_view without_brackets(string_view aliases) {
  aliases = trim(aliases);
  if (aliases.starts_with('(')) aliases.remove_prefix(1);
  if (aliases.ends_with(')')) aliases.remove_suffix(1);
  return trim(aliases);
}

/// The comma before the key: the second-last, or only, comma after any destructuring pattern.
size_t find_key_comma(string_view aliases) {
  const size_t last = aliases.find_last_of(",}]");
  if (last == kNotFound || aliases[last] != ',') return kNotFound;
  const size_t previous = aliases.substr(0, last).find_last_of(",}]");
  return previous != kNotFound && aliases[previous] == ',' ? previous : last;
}

}  // namespace

bool is_function(const js::Node* node) {
  node = js::unwrap_types(node);
  return node->kind == js::Kind::FunctionExpression || node->kind == js::Kind::ArrowFunction;
}

Expression* ExpressionParser::make_unparsed(string_view content, Span loc) const {
  auto* expression = make_node<Expression>(arena_, loc);
  expression->content = content;
  return expression;
}

Expression* ExpressionParser::make_static(string_view content, Span loc) const {
  Expression* expression = make_unparsed(content, loc);
  expression->is_static = true;
  expression->constancy = Constancy::CanStringify;
  return expression;
}

Expression* ExpressionParser::make(string_view content, Span loc, ExpressionRole role) const {
  Expression* expression = make_unparsed(content, loc);
  if (!options_.prefix_identifiers) {
    const bool may_change = contains(content, "//") || (role == ExpressionRole::Handler && contains(content, ';'));
    if (may_change) expression->content = parsed(*expression, role).content;
    return expression;
  }
  if (is_all_js_spaces(content)) return expression;
  const string_view problem = parse(*expression, role);
  if (expression->syntax == Syntax::Invalid) report(Span::at(loc.begin), problem);
  return expression;
}

string_view ExpressionParser::parse(Expression& expression, ExpressionRole role) const {
  if (js::is_simple_identifier(expression.content)) {
    expression.syntax = Syntax::Identifier;
    return {};
  }
  Diagnostics problems(arena_);
  const auto input = [&](string_view text) {
    return js::Input{arena_, problems, text, Span::all_of(text), {true, options_.jsx}};
  };
  const auto parse_text = [&](string_view text) { return parse_as(role, input(text)); };
  // The function becomes the value of a property, where no semicolon may follow.
  if (role == ExpressionRole::Handler && is_function_with_semicolon(input(expression.content))) {
    expression.content = expression.content.substr(0, expression.content.rfind(';'));
  }
  expression.ast = parse_text(expression.content);
  // A `//` comment at the very end would swallow the code that is generated after it.
  if (expression.ast ? ends_in_line_comment(expression) : contains(expression.content, "//")) {
    const string_view closed = concat(arena_, expression.content, '\n');
    expression.ast = parse_text(closed);
    if (expression.ast) expression.content = closed;
  }
  expression.syntax = expression.ast ? Syntax::Parsed : Syntax::Invalid;
  return expression.ast ? string_view() : problems.errors.front().message;
}

Expression ExpressionParser::parsed(Expression expression, ExpressionRole role) const {
  if (expression.syntax == Syntax::Unparsed) parse(expression, role);
  return expression;
}

void ExpressionParser::report(Span loc, string_view problem) const {
  diagnostics_.error(Error::InvalidExpression, loc, "This is not valid JavaScript. ", problem);
}

ForParts* ExpressionParser::make_for_parts(const Expression& whole) const {
  const string_view text = whole.content;
  const std::optional<ForHalves> halves = split_for(text);
  if (!halves) return nullptr;

  // Vue places each part at the first match of its text, so the source of `n in n` lies within the `in`.
  size_t searched = 0;
  const auto make_part = [&](string_view content, size_t offset, ExpressionRole role) -> Expression* {
    if (content.empty()) return nullptr;
    searched = offset + content.size();
    const auto begin = static_cast<uint32_t>(whole.loc.begin + offset);
    return make(content, {begin, static_cast<uint32_t>(begin + content.size())}, role);
  };
  auto* parts = arena_.make<ForParts>();
  parts->source =
      make_part(trim_end(halves->source), text.find(halves->source, halves->aliases.size()), ExpressionRole::Value);

  string_view value = without_brackets(halves->aliases);
  const size_t value_offset = text.find(value);
  if (const size_t comma = find_key_comma(value); comma != kNotFound) {
    const string_view others = value.substr(comma + 1);
    const size_t index_comma = others.find(',');
    const string_view key = trim(others.substr(0, index_comma));
    const string_view index = index_comma == kNotFound ? "" : trim(others.substr(index_comma + 1));
    value = trim(value.substr(0, comma));
    searched = value_offset + value.size();
    parts->key = make_part(key, text.find(key, searched), ExpressionRole::Parameters);
    parts->index = make_part(index, text.find(index, searched), ExpressionRole::Parameters);
  }
  parts->value = make_part(value, value_offset, ExpressionRole::Parameters);
  return parts;
}

}  // namespace vueloce::templates
