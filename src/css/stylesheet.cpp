#include "css/stylesheet.h"

#include "base/buffer.h"
#include "css/tokenizer.h"

namespace vueloce::css {
namespace {

using Tokens = std::span<const Token>;

Tokens without_blank_start(Tokens tokens) {
  while (!tokens.empty() && tokens.front().is_blank()) tokens = tokens.subspan(1);
  return tokens;
}

Tokens without_blank_end(Tokens tokens) {
  while (!tokens.empty() && tokens.back().is_blank()) tokens = tokens.first(tokens.size() - 1);
  return tokens;
}

/// Takes a closing `!important` or `! important` off `tokens`, with the space ahead of it.
Tokens without_important(string_view source, Tokens tokens) {
  Tokens rest = tokens;
  const auto take = [&](string_view word) {
    rest = without_blank_end(rest);
    if (rest.empty() || !equals_ignoring_case(rest.back().span.in(source), word)) return false;
    rest = rest.first(rest.size() - 1);
    return true;
  };
  if (!take("!important") && !(take("important") && take("!"))) return tokens;
  const bool ends_with_space = !rest.empty() && rest.back().kind == TokenKind::Space;
  return rest.first(rest.size() - ends_with_space);
}

/// Leaves out each comment that nothing depends on to keep two tokens apart.
string_view join(Arena& arena, string_view source, Tokens tokens, bool keeps_last_space) {
  const auto is_gap = [&](size_t index) { return index >= tokens.size() || tokens[index].kind == TokenKind::Space; };
  Buffer out(arena);
  for (size_t i = 0; i < tokens.size(); ++i) {
    const TokenKind kind = tokens[i].kind;
    if (kind == TokenKind::Space && i + 1 == tokens.size() && !keeps_last_space) break;
    if (kind == TokenKind::Comment && (i == 0 || is_gap(i - 1) || is_gap(i + 1) || out.view().ends_with(','))) continue;
    out.append(tokens[i].span.in(source));
  }
  return out.view();
}

}  // namespace

Value Stylesheet::value_of(const Node& node) const {
  if (node.replacement) return *node.replacement;
  const bool is_declaration = node.kind == NodeKind::Declaration;
  if (!is_declaration && !node.has_comment) return {node.value, node.value.in(source)};

  Tokens tokens = tokenize(arena, source, node.value).from(0);
  if (is_declaration) {
    const Tokens words = without_important(source, without_blank_start(tokens));
    tokens = words.empty() ? tokens.first(tokens.size() - without_blank_start(tokens).size()) : words;
  }
  if (tokens.empty()) return {Span::at(node.value.begin), {}};

  return {{tokens.front().span.begin, tokens.back().span.end}, join(arena, source, tokens, node.is_custom_property)};
}

}  // namespace vueloce::css
