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

/// The start of the first run of white space that is not one plain space.
const char* find_run_to_condense(const char* at, const char* end) {
  // What follows the last byte of a chunk is not known, so a space there is looked at again.
  constexpr uint32_t kLastByte = 1U << (Chunk::kSize - 1);
  for (;; ++at) {
    at = find_marked(at, end, [](Chunk chunk) {
      const uint32_t spaces = chunk.spaces().marks();
      return spaces & (~chunk.equal_to(' ').marks() | spaces >> 1 | kLastByte);
    });
    if (at == end || *at != ' ' || (at + 1 != end && is_space(at[1]))) return at;
  }
}

}  // namespace

bool is_all_spaces(string_view text) {
  const char* const end = text.data() + text.size();
  return skip_spaces(text.data(), end) == end;
}

string_view condense(Arena& arena, string_view text) {
  const char* const end = text.data() + text.size();
  const char* copied = text.data();
  const char* run = find_run_to_condense(copied, end);
  if (run == end) return text;
  Buffer out(arena, text.size());
  for (; run != end; run = find_run_to_condense(copied, end)) {
    out.append(string_view(copied, run), ' ');
    copied = skip_spaces(run, end);
  }
  out.append(string_view(copied, end));
  return out.view();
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
