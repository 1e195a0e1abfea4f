#include "css/print.h"

#include <optional>

#include "base/text.h"
#include "css/layout.h"

namespace vueloce::css {
namespace {

/// The offset of the first `<` that could open or close something if the CSS were put in a `<style>` element.
size_t find_markup(string_view text) {
  size_t at = text.find('<');
  for (; at != string_view::npos; at = text.find('<', at + 1)) {
    string_view rest = text.substr(at + 1);
    if (rest.starts_with("!--")) break;
    if (rest.starts_with('/')) rest.remove_prefix(1);
    if (equals_ignoring_case(rest.substr(0, 5), "style") && (rest.size() == 5 || !is_word_char(rest[5]))) break;
  }
  return at;
}

class Printer {
 public:
  Printer(const Stylesheet& sheet, bool trim, Output& out)
      : sheet_(sheet), trim_(trim), may_hold_markup_(contains(sheet.range.in(sheet.source), '<')), out_(out) {}

  void print() {
    keep({sheet_.range.begin, sheet_.first_offset});
    print_children(sheet_.root, sheet_.root.ends_with_semicolon, 0);
    keep(sheet_.root.after);
    flush();
  }

 private:
  static constexpr string_view kEscapedAngle = "\\3c ";

  void keep(Span span) {
    if (span.begin != kept_.end) {
      flush();
      kept_.begin = span.begin;
    }
    kept_.end = span.end;
  }

  void flush() {
    if (kept_.empty()) return;
    for (size_t at; (at = find_markup_in(kept_.in(sheet_.source))) != string_view::npos; kept_.begin += at + 1) {
      out_.copy(sheet_.source, {kept_.begin, static_cast<uint32_t>(kept_.begin + at)});
      out_.append(kEscapedAngle);
    }
    out_.copy(sheet_.source, kept_);
    kept_.begin = kept_.end;
  }

  void insert(string_view text) {
    flush();
    for (size_t at; (at = find_markup_in(text)) != string_view::npos; text.remove_prefix(at + 1)) {
      out_.append(text.substr(0, at), kEscapedAngle);
    }
    out_.append(text);
  }

  size_t find_markup_in(string_view text) const { return may_hold_markup_ ? find_markup(text) : string_view::npos; }

  void print_gap(Span gap) {
    const string_view written = gap.in(sheet_.source);
    const string_view trimmed = trimmed_gap(written, trim_);
    if (trimmed.data() == written.data() || same_text(trimmed, written)) return keep(gap);
    insert(trimmed);
  }

  void print_children(const Block& block, bool ends_with_semicolon, uint32_t depth) {
    for (const Node* node = block.first; node; node = node->next) {
      if (node->is_generated) {
        print_generated_rule(*node, depth);
        continue;
      }
      print_head(*node);
      if (node->block) {
        print_body(*node, depth);
      } else if (node->kind != NodeKind::Comment && (ends_with_semicolon || needs_semicolon(*node))) {
        print_semicolon(*node);
      }
    }
  }

  /// Whether what follows would otherwise become part of `node`, as a comment does of an at-rule or a custom property.
  bool needs_semicolon(const Node& node) const {
    const Node* next = node.next;
    if (next && (node.kind == NodeKind::AtRule || node.is_custom_property)) return true;
    while (next && next->kind == NodeKind::Comment) next = next->next;
    return next != nullptr;
  }

  void print_semicolon(const Node& node) {
    if (!node.has_semicolon) return insert(";");
    keep({node.head_end, node.head_end + 1});
  }

  void print_head(const Node& node) {
    if (node.is_rule_or_at_rule()) {
      print_gap(node.before);
    } else {
      keep(node.before);
    }
    if (!node.replacement) return keep({node.before.end, node.head_end});
    const auto [span, text] = *node.replacement;
    keep({node.before.end, span.begin});
    if (node.kind == NodeKind::AtRule && span.empty()) insert(" ");  // `@keyframes {` has been given a name.
    flush();
    out_.map_to(span.begin);
    insert(text);
    keep({span.end, node.head_end});
  }

  void print_body(const Node& node, uint32_t depth) {
    keep({node.head_end, node.head_end + 1});
    print_children(*node.block, node.block->ends_with_semicolon, depth + 1);
    print_gap(node.block->after);
    keep(node.block->close);
  }

  void print_generated_rule(const Node& rule, uint32_t depth) {
    if (!layout_) layout_ = infer_layout(sheet_, trim_);
    if (rule.next) {
      insert(space_before(sheet_, rule, trim_));
    } else {
      insert_indented(layout_->before_rule, depth);
    }
    insert(concat(sheet_.arena, rule.replacement->text, layout_->before_open, '{'));
    print_children(*rule.block, layout_->ends_with_semicolon, depth + 1);
    insert_indented(layout_->before_close, depth);
    insert("}");
  }

  void insert_indented(string_view gap, uint32_t depth) {
    insert(gap);
    if (!contains(gap, '\n')) return;
    for (uint32_t level = 0; level < depth; ++level) insert(layout_->indent);
  }

  const Stylesheet& sheet_;
  bool trim_;
  bool may_hold_markup_;
  Output& out_;
  Span kept_;  // Source that is due, and waits to see whether the next piece continues it.
  std::optional<Layout> layout_;
};

}  // namespace

void print_stylesheet(const Stylesheet& sheet, bool trim, Output& out) { Printer(sheet, trim, out).print(); }

}  // namespace vueloce::css
