#include "css/scope_selectors.h"

#include <algorithm>
#include <optional>

#include "base/text.h"
#include "css/errors.h"
#include "css/selector.h"

namespace vueloce::css {
namespace {

constexpr Part kSpace{PartKind::Descendant, " "};

/// How often one rule's selectors may be split. The results can be split in turn, so their number grows exponentially.
constexpr uint32_t kMostSplits = 64;

bool is_deep(const Part& part) { return part.kind == PartKind::Pseudo && is_one_of(part.text, ":deep", "::v-deep"); }
bool is_alternatives(const Part& part) {
  return part.kind == PartKind::Pseudo && is_one_of(part.text, ":is", ":where");
}

bool contains_deep(const Selector& selector) {
  return std::any_of(selector.begin(), selector.end(), [](const Part& part) {
    return is_deep(part) || std::any_of(part.arguments.begin(), part.arguments.end(), contains_deep);
  });
}

bool holds_deep_argument(const Part& pseudo) {
  return !pseudo.arguments.empty() && is_one_of(pseudo.text, ":is", ":where", ":has", ":not") &&
         std::any_of(pseudo.arguments.begin(), pseudo.arguments.end(), contains_deep);
}

struct Context {
  bool is_inside_deep = false;
  bool is_slotted = false;
};

/// One selector on its way through the scoper.
struct Walk {
  Selector parts;
  Context context;
  bool needs_attribute = !context.is_inside_deep;
  uint32_t index = 0;
  std::optional<uint32_t> anchor;  // The part that the attribute follows. Without one it goes first.
  bool passed_deep_argument = false;
  const Selector* global = nullptr;  // What replaces the whole selector.

  Part& part() const { return parts[index]; }
  bool is_last() const { return index + 1 == parts.size(); }
  bool follows_space() const { return index > 0 && parts[index - 1].kind == PartKind::Descendant; }
};

enum class Step : uint8_t { Next, Again, Stop, Split };

/// Scopes the selector list of one rule.
class RuleScoper {
 public:
  RuleScoper(Arena& arena, Diagnostics& diagnostics, const ScopeAttributes& attributes, const RuleToScope& rule,
             bool will_be_deep, ScopedRule& result)
      : arena_(arena),
        diagnostics_(diagnostics),
        attributes_(attributes),
        rule_(rule),
        result_(result),
        will_be_deep_(will_be_deep) {}

  bool scope(SelectorList& list) {
    scope_list(list, {rule_.is_inside_deep});
    return !failed_;
  }

 private:
  template <class... Parts>
  void fail(Error code, const Parts&... message) {
    if (!std::exchange(failed_, true)) diagnostics_.error(code, rule_.span, message...);
  }

  void scope_list(SelectorList& list, Context context) {
    SelectorList scoped;
    for (const Selector& selector : list) scope_selector(selector, context, scoped);
    list = scoped;
  }

  /// Adds one selector to `out`, or several if it has to be split.
  void scope_selector(const Selector& selector, Context context, SelectorList& out) {
    Walk walk{selector, context};
    while (walk.index < walk.parts.size()) {
      const Step step = visit(walk);
      if (step == Step::Split) return split(walk, out);
      if (step == Step::Stop) break;
      if (step == Step::Next) ++walk.index;
    }
    add_attribute(walk);
    out.push(arena_, walk.global ? *walk.global : walk.parts);
  }

  Step visit(Walk& walk) {
    switch (walk.part().kind) {
      case PartKind::Plain: return take_as_anchor(walk);
      case PartKind::Universal: return visit_universal(walk);
      case PartKind::Pseudo: return visit_pseudo(walk);
      case PartKind::Combinator: return visit_combinator(walk.part());
      case PartKind::Descendant: break;
    }
    return Step::Next;
  }

  static Step take_as_anchor(Walk& walk) {
    if (!walk.passed_deep_argument) walk.anchor = walk.index;
    return Step::Next;
  }

  /// A leading `*` is dropped, and a later one carries the attribute only if nothing before it can.
  static Step visit_universal(Walk& walk) {
    if (walk.index > 0) return walk.anchor ? Step::Next : take_as_anchor(walk);
    if (walk.is_last()) {
      walk.part() = {PartKind::Plain};
      return Step::Stop;
    }
    walk.parts = Selector(walk.parts.from(walk.parts[1].kind == PartKind::Descendant ? 2 : 1));
    return Step::Again;
  }

  Step visit_combinator(Part& combinator) {
    if (combinator.text != ">>>" && !equals_ignoring_case(combinator.text, "/deep/")) return Step::Next;
    diagnostics_.warn(Error::DeprecatedDeepCombinator, rule_.span, "`", combinator.text,
                      "` is deprecated. Put what follows it inside `:deep()`.");
    combinator = kSpace;
    return Step::Stop;
  }

  Step visit_pseudo(Walk& walk) {
    const Part& pseudo = walk.part();
    if (holds_deep_argument(pseudo)) return visit_deep_arguments(walk);
    if (is_alternatives(pseudo) && !walk.anchor) return take_as_anchor(walk);
    if (is_deep(pseudo)) {
      unwrap_deep(walk);
    } else if (is_one_of(pseudo.text, ":slotted", "::v-slotted")) {
      if (require_argument(pseudo)) unwrap_slotted(walk);
    } else if (is_one_of(pseudo.text, ":global", "::v-global")) {
      if (require_argument(pseudo)) walk.global = &pseudo.arguments.front();
    } else {
      return Step::Next;
    }
    return Step::Stop;
  }

  bool require_argument(const Part& pseudo) {
    if (!pseudo.arguments.empty()) return true;
    fail(Error::MissingPseudoArgument, "`", pseudo.text, "` needs a selector in parentheses.");
    return false;
  }

  /// Puts `parts` in the place of the current one.
  void replace_part(Walk& walk, const Selector& parts) {
    const Selector old = std::exchange(walk.parts, {});
    walk.parts.push_all(arena_, {old.begin(), walk.index});
    walk.parts.push_all(arena_, parts);
    walk.parts.push_all(arena_, old.from(walk.index + 1));
  }

  void unwrap_deep(Walk& walk) {
    result_.is_deep = true;
    const Part deep = walk.part();
    const bool follows_space = walk.follows_space();
    if (deep.arguments.empty()) {
      diagnostics_.warn(Error::DeprecatedBareDeep, rule_.span, "`", deep.text,
                        "` without parentheses is deprecated. Put what follows it inside `:deep()`.");
      return walk.parts.erase(walk.index - follows_space, 1 + follows_space);
    }
    replace_part(walk, deep.arguments.front());
    if (!follows_space) walk.parts.insert(arena_, walk.index, kSpace);
  }

  void unwrap_slotted(Walk& walk) {
    Context context = walk.context;
    context.is_slotted = true;
    SelectorList scoped;
    scope_selector(walk.part().arguments.front(), context, scoped);
    replace_part(walk, scoped.front());
    walk.needs_attribute = false;
  }

  /// `:is()`, `:where()`, `:has()` or `:not()` with `:deep()` somewhere inside.
  Step visit_deep_arguments(Walk& walk) {
    Part& pseudo = walk.part();
    Context context = walk.context;
    context.is_inside_deep |= walk.anchor.has_value();
    // In `:is(.a, :deep(.b)) .c`, the attribute belongs on `.c` for one argument and ahead of `.b` for the other.
    const bool arguments_disagree = !context.is_inside_deep && !walk.is_last() &&
                                    !std::all_of(pseudo.arguments.begin(), pseudo.arguments.end(), contains_deep);
    if (arguments_disagree && pseudo.text == ":not") return Step::Next;
    if (arguments_disagree && splits_++ < kMostSplits) return Step::Split;
    scope_list(pseudo.arguments, context);
    if (!walk.anchor) {
      walk.anchor = walk.index;
      walk.needs_attribute = false;
    }
    walk.passed_deep_argument = true;
    return Step::Next;
  }

  /// Makes one selector for each argument of the current pseudo.
  void split(Walk& walk, SelectorList& out) {
    const SelectorList arguments = std::exchange(walk.part().arguments, {});

    for (const Selector& argument : arguments) {
      const Selector branch = clone_selector(arena_, walk.parts);
      if (&argument != arguments.begin()) branch.front().before = " ";
      if (!argument.empty()) argument.front().before = {};
      branch[walk.index].arguments.push(arena_, argument);
      scope_selector(branch, walk.context, out);
    }
  }

  void add_attribute(Walk& walk) {
    if (rule_.has_nested_rules) share_with_nested_rules(walk);
    if (walk.parts.empty()) return fail(Error::EmptySelector, "There is nothing in this selector to scope.");
    const string_view attribute = walk.context.is_slotted ? attributes_.slotted : attributes_.own;
    if (!walk.anchor) {
      walk.parts.front().before = {};
      if (walk.needs_attribute) walk.parts.insert(arena_, 0, {PartKind::Plain, attribute});
      return;
    }
    Part& anchor = walk.parts[*walk.anchor];
    const bool scopes_inside = is_alternatives(anchor) && !walk.passed_deep_argument;
    if (scopes_inside) scope_list(anchor.arguments, walk.context);
    anchor.after = walk.needs_attribute && !scopes_inside ? attribute : "";  // Any space there is dropped.
  }

  /// The attribute goes on the innermost rules, unless `:deep()` leaves those unscoped.
  void share_with_nested_rules(Walk& walk) {
    result_.wraps_declarations |= !result_.is_deep;
    walk.needs_attribute = result_.is_deep || (walk.needs_attribute && will_be_deep_);
  }

  Arena& arena_;
  Diagnostics& diagnostics_;
  const ScopeAttributes& attributes_;
  const RuleToScope& rule_;
  ScopedRule& result_;
  bool will_be_deep_;
  uint32_t splits_ = 0;
  bool failed_ = false;
};

}  // namespace

SelectorScoper::SelectorScoper(Arena& arena, Diagnostics& diagnostics, string_view id)
    : diagnostics_(diagnostics),
      attributes_{concat(arena, "[data-v-", id, ']'), concat(arena, "[data-v-", id, "-s]")},
      text_(arena, 512) {}

bool SelectorScoper::scope(const RuleToScope& rule, ScopedRule& result) {
  const uint32_t warnings = diagnostics_.warnings.size();
  if (!scope(rule, false, result)) return false;
  if (!result.is_deep || !result.wraps_declarations) return true;
  // In `.a, :deep(.b) { .c {} }`, `.a` has left its attribute to `.c`, which will get none. Vue lets `.a` leak.
  diagnostics_.warnings.truncate(warnings);
  return scope(rule, true, result);
}

bool SelectorScoper::scope(const RuleToScope& rule, bool will_be_deep, ScopedRule& result) {
  scratch_.reset();
  ParsedSelectors parsed = parse_selectors(scratch_, rule.selectors);
  if (!parsed.error.empty()) {
    diagnostics_.error(Error::InvalidSelector, rule.span, parsed.error);
    return false;
  }
  result = {};
  if (!RuleScoper(scratch_, diagnostics_, attributes_, rule, will_be_deep, result).scope(parsed.selectors))
    return false;
  const uint32_t start = text_.size();
  print_selectors(text_, parsed.selectors);
  if (parsed.has_trailing_comma) text_.append(',');
  result.selectors = text_.view().substr(start);
  return true;
}

}  // namespace vueloce::css
