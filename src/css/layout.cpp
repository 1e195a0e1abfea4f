#include "css/layout.h"

#include "base/buffer.h"
#include "base/text.h"

namespace vueloce::css {
namespace {

string_view only_space(Arena& arena, string_view text) {
  Buffer out(arena, text.size());
  for (const char c : text) {
    if (is_space(c)) out.append(c);
  }
  return out.view();
}

string_view last_line(string_view text) { return text.substr(text.rfind('\n') + 1); }

string_view without_indent(string_view gap) {
  return contains(gap, '\n') ? gap.substr(0, gap.size() - last_line(gap).size()) : gap;
}

bool has_own_space(const Node& node) { return !node.is_generated || node.next; }
bool is_written_parent(const Node& node) { return !node.is_generated && node.block && node.block->first; }

bool ends_with_declaration(const Node& node) {
  if (!is_written_parent(node)) return false;
  const Node* last = node.block->first;
  while (last->next) last = last->next;
  return last->kind == NodeKind::Declaration;
}

}  // namespace

string_view space_before(const Stylesheet& sheet, const Node& node, bool trim) {
  const Node& model = node.is_generated ? *node.next : node;
  return only_space(sheet.arena, trimmed_gap(model.before.in(sheet.source), trim && model.is_rule_or_at_rule()));
}

Layout infer_layout(const Stylesheet& sheet, bool trim) {
  // A generated rule has a written parent and a written nested rule near it, so only the last search can fail.
  const Block& root = sheet.root;
  const Node& rule = *find_node(root, [](const Node& node) { return node.is_rule_or_at_rule(); });
  const Block& body = *find_node(root, is_written_parent)->block;
  const Node& later_rule =
      *find_node(root, [&](const Node& node) { return node.block && &node != root.first && has_own_space(node); });
  const Node* declarations = find_node(root, ends_with_declaration);
  return {
      .before_rule = without_indent(space_before(sheet, later_rule, trim)),
      .before_open = Span{rule.value.end, rule.head_end}.in(sheet.source),
      .before_close = without_indent(only_space(sheet.arena, trimmed_gap(body.after.in(sheet.source), trim))),
      .indent = last_line(space_before(sheet, *body.first, trim)),
      .ends_with_semicolon = declarations && declarations->block->ends_with_semicolon,
  };
}

}  // namespace vueloce::css
