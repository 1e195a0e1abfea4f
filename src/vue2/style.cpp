#include "vue2/style.h"

#include "base/scope_id.h"
#include "base/unicode.h"
#include "css/errors.h"
#include "css/hash_sum.h"
#include "css/keyframes.h"
#include "css/parse.h"
#include "css/print.h"
#include "css/selector.h"
#include "css/v_bind.h"

namespace vueloce::vue2 {
namespace {

using css::Part;
using css::PartKind;
using css::Selector;

constexpr Part kSpace{PartKind::Descendant, " "};

bool is_deep_combinator(const Part& part) {
  return part.kind == PartKind::Combinator && (part.text == ">>>" || equals_ignoring_case(part.text, "/deep/"));
}
bool is_deep(const Part& part) { return part.kind == PartKind::Pseudo && is_one_of(part.text, ":deep", "::v-deep"); }
bool is_global(const Part& part) {
  return part.kind == PartKind::Pseudo && is_one_of(part.text, ":global", "::v-global");
}

/// Makes the part at `index` an ordinary descendant combinator.
void unwrap_deep(Arena& arena, Selector& selector, uint32_t index) {
  const Part deep = selector[index];
  const bool follows_space = index > 0 && selector[index - 1].kind == PartKind::Descendant;
  if (deep.kind == PartKind::Combinator) {
    selector[index] = kSpace;
  } else if (deep.arguments.empty()) {
    selector.erase(index - follows_space, 1 + follows_space);
  } else {
    const Selector old = selector.clone(arena);
    selector.truncate(index);
    if (!follows_space) selector.push(arena, kSpace);
    selector.push_all(arena, deep.arguments.front());
    selector.push_all(arena, old.from(index + 1));
  }
}

class Scoper {
 public:
  Scoper(css::Stylesheet& sheet, Diagnostics& diagnostics, string_view id)
      : sheet_(sheet),
        arena_(sheet.arena),
        diagnostics_(diagnostics),
        attribute_(concat(sheet.arena, '[', id, ']')),
        keyframes_(sheet, short_scope_id(id)) {}

  bool scope() {
    if (!scope_block(sheet_.root, false)) return false;
    keyframes_.update_declarations();
    return true;
  }

 private:
  bool scope_block(const css::Block& block, bool holds_keyframes) {
    for (css::Node* node = block.first; node; node = node->next) {
      const bool is_keyframes = node->kind == css::NodeKind::AtRule && sheet_.name_of(*node).ends_with("keyframes");
      if (is_keyframes) keyframes_.rename(*node);
      if (node->kind == css::NodeKind::Rule && !holds_keyframes && !scope_rule(*node)) return false;
      if (node->block && !scope_block(*node->block, is_keyframes)) return false;
    }
    return true;
  }

  bool scope_rule(css::Node& rule) {
    const css::Value written = sheet_.value_of(rule);
    const css::ParsedSelectors parsed = css::parse_selectors(arena_, written.text);
    if (!parsed.error.empty()) return fail(css::Error::InvalidSelector, rule, parsed.error);
    for (Selector& selector : parsed.selectors) {
      if (!scope_selector(selector, rule)) return false;
    }
    Buffer out(arena_, written.text.size() + parsed.selectors.size() * attribute_.size() + 1);
    css::print_selectors(out, parsed.selectors);
    if (parsed.has_trailing_comma) out.append(',');
    sheet_.replace_value(rule, written, out.view());
    return true;
  }

  /// The attribute follows the last simple selector that is ahead of anything deep.
  bool scope_selector(Selector& selector, const css::Node& rule) {
    std::optional<uint32_t> anchor;
    for (uint32_t i = 0; i < selector.size(); ++i) {
      const Part& part = selector[i];
      if (is_global(part)) {
        if (part.arguments.empty()) return fail(css::Error::MissingPseudoArgument, rule, "`:global` needs a selector.");
        selector = part.arguments.front();
        return true;
      }
      if (is_deep(part) || is_deep_combinator(part)) {
        unwrap_deep(arena_, selector, i);
        break;
      }
      if (part.kind == PartKind::Plain || part.kind == PartKind::Universal) anchor = i;
    }
    if (selector.empty()) return fail(css::Error::EmptySelector, rule, "This selector is empty.");
    if (anchor) {
      selector[*anchor].after = attribute_;
    } else {
      selector.front().before = attribute_;
    }
    return true;
  }

  bool fail(css::Error code, const css::Node& rule, string_view message) {
    diagnostics_.error(code, rule.value, message);
    return false;
  }

  css::Stylesheet& sheet_;
  Arena& arena_;
  Diagnostics& diagnostics_;
  string_view attribute_;
  css::KeyframesScoper keyframes_;
};

}  // namespace

std::optional<Code> compile_style(Arena& arena, Diagnostics& diagnostics, string_view source, Span range,
                                  const css::StyleOptions& options) {
  std::optional<css::Stylesheet> sheet = css::parse_stylesheet(arena, diagnostics, source, range);
  if (!sheet) return std::nullopt;
  const auto name_of = [&](string_view raw) { return css_var_name(arena, options.id, raw, options.is_prod); };
  if (css::mentions_v_bind(range.in(source))) css::replace_v_binds(*sheet, name_of);
  if (options.scoped && !Scoper(*sheet, diagnostics, options.id).scope()) return std::nullopt;
  Output out(arena, size_t{range.size()} * 3 / 2, options.source_map);
  css::print_stylesheet(*sheet, options.trim, out);
  return out.code();
}

void collect_css_vars(Arena& arena, string_view style_text, NameSet& vars) {
  if (!css::mentions_v_bind(style_text)) return;
  Buffer uncommented(arena, style_text.size());
  for (size_t open = 0; (open = style_text.find("/*")) != string_view::npos;) {
    const size_t close = style_text.find("*/", open + 2);
    if (close == string_view::npos) break;
    uncommented.append(style_text.substr(0, open));
    style_text.remove_prefix(close + 2);
  }
  uncommented.append(style_text);
  css::VBindFinder finder(uncommented.view());
  for (css::VBind found; finder.next(found);) vars.add(arena, found.expression);
}

string_view css_var_name(Arena& arena, string_view id, string_view expression, bool is_prod) {
  if (is_prod) return css::hash_sum(arena, concat(arena, short_scope_id(id), expression));
  Buffer out(arena);
  out.append(short_scope_id(id), '-');
  while (!expression.empty()) {
    const auto [value, size] = first_code_point(expression);
    const char c = expression[0];
    out.repeat(is_word_char(c) || c == '-' ? c : '_', value > 0xFFFF ? 2 : 1);
    expression.remove_prefix(size);
  }
  return out.view();
}

}  // namespace vueloce::vue2
