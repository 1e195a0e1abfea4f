#include "template/whitespace.h"

#include <algorithm>

#include "base/scan.h"

namespace vueloce::templates {
namespace {

bool is_invisible(NodeType before, const Text& blank, NodeType after) {
  constexpr EnumSet<NodeType> kMarkup(NodeType::Element, NodeType::Comment);
  if (!kMarkup.has(before) || !kMarkup.has(after)) return false;
  if (before == NodeType::Comment || after == NodeType::Comment) return true;
  return blank.content.starts_with('\n') || contains_any<'\n', '\r'>(blank.content);
}

}  // namespace

bool is_all_spaces(string_view text) { return std::all_of(text.begin(), text.end(), is_space); }

string_view condense(Arena& arena, string_view text) {
  // Every white-space character is at most a space, which rules out nearly all others in one comparison.
  const auto is_low = [](char c) { return static_cast<uint8_t>(c) <= ' '; };
  size_t kept = 0;
  for (bool after_space = false; kept < text.size(); ++kept) {
    if (is_low(text[kept]) && (after_space || text[kept] != ' ')) break;
    after_space = text[kept] == ' ';
  }
  if (kept == text.size()) return text;

  char* const out = arena.copy(text.data(), text.size()).data();
  for (const char c : text.substr(kept)) {
    if (!is_low(c) || !is_space(c)) {
      out[kept++] = c;
    } else if (kept == 0 || out[kept - 1] != ' ') {
      out[kept++] = ' ';
    }
  }
  return {out, kept};
}

size_t condense_whitespace(Arena& arena, std::span<Node*> nodes, bool preserve) {
  size_t kept = 0;
  for (size_t i = 0; i < nodes.size(); ++i) {
    if (auto* text = match<Text>(nodes[i]); text && text->is_blank) {
      if (i == 0 || i + 1 == nodes.size()) continue;
      if (!preserve && is_invisible(nodes[kept - 1]->kind, *text, nodes[i + 1]->kind)) continue;
      text->content = " ";
    } else if (text && !preserve) {
      text->content = condense(arena, text->content);
    }
    nodes[kept++] = nodes[i];
  }
  return kept;
}

void normalize_line_breaks(Arena& arena, std::span<Node*> nodes) {
  for (Node* node : nodes) {
    auto* text = match<Text>(node);
    if (!text || !contains(text->content, '\r')) continue;
    Buffer out(arena, text->content.size());
    string_view rest = text->content;
    for (size_t found = rest.find("\r\n"); found != string_view::npos; found = rest.find("\r\n")) {
      out.append(rest.substr(0, found));
      rest.remove_prefix(found + 1);
    }
    out.append(rest);
    text->content = out.view();
  }
}

}  // namespace vueloce::templates
