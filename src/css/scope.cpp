#include "css/scope.h"

#include "css/keyframes.h"
#include "css/scope_selectors.h"

namespace vueloce::css {
namespace {

constexpr Value kParentSelector{{}, "&"};

bool has_nested_rules(const Block& block) {
  const Node* node = block.first;
  while (node && node->kind != NodeKind::Rule) node = node->next;
  return node != nullptr;
}

/// Moves a block's declarations and comments into a first rule, `& { }`, which can then carry the scope attribute.
void wrap_declarations(Arena& arena, Block& block) {
  Block wrapped;
  Node** wrapped_end = &wrapped.first;
  for (Node** link = &block.first; *link;) {
    Node* node = *link;
    if (node->is_rule_or_at_rule()) {
      link = &node->next;
      continue;
    }
    *link = std::exchange(node->next, nullptr);
    *std::exchange(wrapped_end, &node->next) = node;
  }
  if (!wrapped.first) return;
  block.first = arena.make<Node>(Node{.kind = NodeKind::Rule,
                                      .is_generated = true,
                                      .next = block.first,
                                      .block = arena.make<Block>(wrapped),
                                      .replacement = &kParentSelector});
}

class SheetScoper {
 public:
  SheetScoper(Stylesheet& sheet, Diagnostics& diagnostics, string_view id)
      : sheet_(sheet), selectors_(sheet.arena, diagnostics, id), keyframes_(sheet, id) {}

  bool scope() {
    if (!scope_block(sheet_.root, false, false)) return false;
    keyframes_.update_declarations();
    return true;
  }

 private:
  bool scope_block(const Block& block, bool is_inside_deep, bool is_keyframes) {
    for (Node* node = block.first; node; node = node->next) {
      if (node->kind == NodeKind::AtRule && !scope_at_rule(*node, is_inside_deep)) return false;
      if (node->kind != NodeKind::Rule) continue;
      const bool ok =
          is_keyframes ? scope_block(*node->block, is_inside_deep, false) : scope_rule(*node, is_inside_deep);
      if (!ok) return false;
    }
    return true;
  }

  bool scope_at_rule(Node& at_rule, bool is_inside_deep) {
    const bool is_keyframes = without_vendor_prefix(sheet_.name_of(at_rule)) == "keyframes";
    if (is_keyframes) keyframes_.rename(at_rule);
    return !at_rule.block || scope_block(*at_rule.block, is_inside_deep, is_keyframes);
  }

  bool scope_rule(Node& rule, bool is_inside_deep) {
    Block& block = *rule.block;
    const Value written = sheet_.value_of(rule);
    ScopedRule scoped;
    if (!selectors_.scope({written.text, rule.value, is_inside_deep, has_nested_rules(block)}, scoped)) return false;
    sheet_.replace_value(rule, written, scoped.selectors);
    if (scoped.wraps_declarations) {
      for (const Node* child = block.first; child; child = child->next) {
        if (child->kind == NodeKind::AtRule && child->block) wrap_declarations(sheet_.arena, *child->block);
      }
      wrap_declarations(sheet_.arena, block);
    }
    return scope_block(block, is_inside_deep || scoped.is_deep, false);
  }

  Stylesheet& sheet_;
  SelectorScoper selectors_;
  KeyframesScoper keyframes_;
};

}  // namespace

bool scope_stylesheet(Stylesheet& sheet, Diagnostics& diagnostics, string_view id) {
  return SheetScoper(sheet, diagnostics, id).scope();
}

}  // namespace vueloce::css
