#pragma once

#include "base/diagnostics.h"

namespace vueloce::css {

/// What is added to selectors: `[data-v-id]`, and `[data-v-id-s]` for slotted content.
struct ScopeAttributes {
  string_view own;
  string_view slotted;
};

/// A rule, as far as it bears on the scoping of its selectors.
struct RuleToScope {
  string_view selectors;
  Span span;  // Where problems are reported.
  bool is_inside_deep = false;
  bool has_nested_rules = false;
};

struct ScopedRule {
  string_view selectors;
  bool is_deep = false;             // It uses `:deep()`, so the rules nested in it stay unscoped.
  bool wraps_declarations = false;  // It left the attribute to its nested rules, so its declarations need one too.
};

/// Adds the scope attribute to selectors, and resolves `:deep()`, `:slotted()` and `:global()`.
class SelectorScoper {
 public:
  SelectorScoper(Arena& arena, Diagnostics& diagnostics, string_view id);

  /// Returns false after reporting an error.
  bool scope(const RuleToScope& rule, ScopedRule& result);

 private:
  bool scope(const RuleToScope& rule, bool will_be_deep, ScopedRule& result);

  Diagnostics& diagnostics_;
  ScopeAttributes attributes_;
  Buffer text_;    // The selectors of all rules so far.
  Arena scratch_;  // The tree of the current rule, which stays in the cache by reusing its memory.
};

}  // namespace vueloce::css
