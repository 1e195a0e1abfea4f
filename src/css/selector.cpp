#include "css/selector.h"

#include "base/nesting.h"
#include "css/tokenizer.h"

namespace vueloce::css {
namespace {

constexpr ByteSet kEndsWord(" \t\n\r\f&*!,:;()[]'\"+|~>/=$^\\");
constexpr ByteSet kMatchSigns("=$^");
constexpr ByteSet kCombinatorSigns("+>~|");

/// How much of `[name=value]` has been read.
enum class AttributeStage : uint8_t { Start, Name, AfterName, Operator, Value };

/// After an error the cursor is at the end, which stops every loop.
class SelectorParser {
 public:
  SelectorParser(Arena& arena, string_view text) : arena_(arena), at_(text.data()), end_(text.data() + text.size()) {}

  ParsedSelectors parse() {
    parse_list(result_.selectors);
    if (at_ < end_) fail_unexpected();
    return result_;
  }

 private:
  bool at(char c) const { return at_ < end_ && *at_ == c; }
  bool at_selector_end() const { return at_ == end_ || *at_ == ',' || *at_ == ')'; }
  bool at_word() const { return at_ < end_ && (!kEndsWord.contains(*at_) || *at_ == '\\'); }
  bool at_lone_bar() const { return at('|') && (at_ + 1 == end_ || !kCombinatorSigns.contains(at_[1])); }
  string_view since(const char* begin) const { return {begin, static_cast<size_t>(at_ - begin)}; }
  string_view take_space() { return since(std::exchange(at_, skip_spaces(at_, end_))); }

  template <class... Parts>
  void fail(const Parts&... message) {
    if (result_.error.empty()) result_.error = concat(arena_, message...);
    at_ = end_;
  }

  void fail_unexpected() {
    fail("Unexpected `", *at_, "` in this selector. If it is part of a name, put `\\` before it.");
  }

  void expect(char closer) {
    if (!at(closer)) return fail("Expected `", closer, "` in this selector.");
    ++at_;
  }

  void parse_list(SelectorList& list) {
    for (;;) {
      list.push(arena_, parse_selector());
      if (!at(',')) return;
      result_.has_trailing_comma = ++at_ == end_;
      if (result_.has_trailing_comma) return;
    }
  }

  Selector parse_selector() {
    Selector selector;
    bool only_comments = true;
    for (;;) {
      const string_view space = take_space();
      if (at_selector_end()) {
        if (space.empty()) return selector;
        if (selector.empty()) {
          selector.push(arena_, {PartKind::Plain, {}, space});
        } else {
          selector.back().after = space;
        }
        return selector;
      }
      const bool is_leading = only_comments;
      only_comments = only_comments && opens_comment(at_, end_);
      if (at_combinator(!space.empty() && !is_leading)) {
        parse_combinator(selector, space);
      } else if (is_leading || space.empty()) {
        parse_part(selector, space);
      } else {
        selector.push(arena_, {PartKind::Descendant, space});
      }
    }
  }

  /// A bar is a combinator in `a | b` and `a || b`, but marks a namespace in `a|b`.
  bool at_combinator(bool after_space) const {
    if (*at_ == '/') return !opens_comment(at_, end_);
    return kCombinatorSigns.contains(*at_) && (after_space || !at_lone_bar());
  }

  /// A run of signs such as `>` or `>>>`, or a name between slashes.
  void parse_combinator(Selector& selector, string_view before) {
    const char* begin = at_;
    if (*at_ == '/') {
      ++at_;
      if (!skip_word() || !at('/') || opens_comment(at_, end_)) return fail("Expected a combinator after `/`.");
      ++at_;
    } else {
      skip_combinator_signs();
    }
    const string_view text = since(begin);
    selector.push(arena_, {PartKind::Combinator, text, before, take_space()});
  }

  void parse_part(Selector& selector, string_view before) {
    if (*at_ == ':') return parse_pseudo(selector, before);
    if (*at_ == '(' && !selector.empty()) return parse_parentheses(selector.back());
    const char* begin = at_;
    PartKind kind = PartKind::Plain;
    if (*at_ == '[') {
      skip_attribute();
    } else if (*at_ == '(') {
      skip_parentheses();
    } else if (!skip_string_or_comment()) {
      kind = skip_qualified_name();
    }
    selector.push(arena_, {kind, since(begin), before});
  }

  /// `a.b`, `*` or `&`, perhaps after a namespace and a bar.
  PartKind skip_qualified_name() {
    const char* name = at_;
    if (at('*') || at('&')) {
      ++at_;
    } else if (!skip_name() && !at('|')) {
      fail_unexpected();
    }
    while (at_lone_bar()) {
      name = ++at_;
      if (at('*')) {
        ++at_;
      } else if (!at_word() || !skip_name()) {
        fail("Expected a name or `*` after the `|` of a namespace.");
      }
    }
    return since(name) == "*" ? PartKind::Universal : PartKind::Plain;
  }

  void parse_pseudo(Selector& selector, string_view before) {
    const char* begin = at_;
    while (at(':')) ++at_;
    if (!at_word()) return fail("Expected the name of a pseudo-class or pseudo-element after `:`.");
    const char* name_end = at_ + 1;
    skip_name();
    while (name_end < at_ && !begins_class_or_id(name_end)) ++name_end;
    selector.push(arena_, {PartKind::Pseudo, {begin, static_cast<size_t>(name_end - begin)}, before});
    if (name_end == at_) return;
    selector.push(arena_, {PartKind::Plain, since(name_end)});
    if (at('(')) fail_unexpected();
  }

  /// `#{` opens a Sass interpolation, which is passed through.
  bool begins_class_or_id(const char* at) const {
    return (*at == '.' || (*at == '#' && (at + 1 == end_ || at[1] != '{'))) && at[-1] != '\\';
  }

  /// Parentheses hold selectors after a pseudo. After anything else, as in a mixin's `.name(@a)`, they are just text.
  void parse_parentheses(Part& part) {
    if (part.kind != PartKind::Pseudo) {
      const char* begin = at_;
      while (at('(')) skip_parentheses();
      part.text = concat(arena_, part.text, since(begin));
      if (part.kind == PartKind::Descendant) part.kind = PartKind::Combinator;
      return;
    }
    const NestingLevel level(depth_);
    if (level.too_deep()) return fail("Selectors nest more than ", kMaxNesting, " deep.");
    ++at_;
    parse_list(part.arguments);
    expect(')');
  }

  void skip_parentheses() {
    size_t depth = 0;
    while (at_ < end_) {
      if (skip_word() || skip_string_or_comment()) continue;
      const char c = *at_++;
      if (c == '(') ++depth;
      if (c == ')' && --depth == 0) return;
    }
    expect(')');
  }

  void skip_attribute() {
    const char* begin = ++at_;
    AttributeStage stage = AttributeStage::Start;
    while (at_ < end_ && *at_ != ']') stage = skip_attribute_token(stage);
    if (stage == AttributeStage::Start && at_ > begin) return fail("Expected the name of an attribute after `[`.");
    expect(']');
  }

  AttributeStage skip_attribute_token(AttributeStage stage) {
    using enum AttributeStage;
    const char c = *at_;
    if (skip_word()) return stage <= Name ? Name : Value;
    if (c == '"' || c == '\'') {
      if (stage < Operator) fail("Expected an attribute and an operator before the string in this selector.");
      skip_string_or_comment();
      return Value;
    }
    if (!take_space().empty()) return stage == Name ? AfterName : stage;
    if (skip_string_or_comment()) return stage;
    const bool is_last = at_ + 1 < end_ && at_[1] == ']';
    const bool is_sign = contains("*^$~|", c) ? !is_last || (c == '$' && stage == Value) : c == '+' || c == '>';
    if (c == '=' ? stage == Start || stage == Value : !is_sign) {
      fail("Unexpected `", c, "` in this attribute selector. If it is part of the value, put the value in quotes.");
      return stage;
    }
    ++at_;
    if (c == '|' && stage < Operator && !at('=')) return Start;  // What came before was a namespace.
    return c == '=' ? Operator : stage;
  }

  void skip_combinator_signs() {
    while (at_ < end_ && kCombinatorSigns.contains(*at_)) ++at_;
  }

  bool skip_string_or_comment() {
    const bool is_string = at('"') || at('\'');
    if (!is_string && !opens_comment(at_, end_)) return false;
    const char* after = is_string ? skip_string(at_, end_) : skip_comment(at_, end_);
    if (!after) fail("This selector has an unclosed ", is_string ? "string." : "comment.");
    at_ = after ? after : end_;
    return true;
  }

  /// Outside an attribute, the signs that match attributes count as letters.
  bool skip_name() {
    const char* begin = at_;
    for (skip_word(); at_ < end_ && kMatchSigns.contains(*at_); skip_word()) ++at_;
    return at_ > begin;
  }

  bool skip_word() {
    const char* begin = at_;
    for (at_ = kEndsWord.find(at_, end_); at('\\'); at_ = kEndsWord.find(at_, end_)) skip_escape();
    return at_ > begin;
  }

  /// A space ends a hexadecimal escape of fewer than six digits, and is part of it.
  void skip_escape() {
    const char* first = ++at_;
    while (at_ < end_ && at_ - first < 6 && hex_value(*at_) >= 0) ++at_;
    const bool takes_next = at(' ') ? at_ - first < 6 : at_ == first && at_ < end_ && !is_space(*at_);
    if (takes_next) ++at_;
  }

  Arena& arena_;
  const char* at_;
  const char* end_;
  uint32_t depth_ = 0;
  ParsedSelectors result_;
};

}  // namespace

ParsedSelectors parse_selectors(Arena& arena, string_view text) { return SelectorParser(arena, text).parse(); }

void print_selectors(Buffer& out, const SelectorList& selectors) {
  for (const Selector& selector : selectors) {
    if (&selector != selectors.begin()) out.append(',');
    for (const Part& part : selector) {
      out.append(part.before, part.text);
      if (!part.arguments.empty()) {
        out.append('(');
        print_selectors(out, part.arguments);
        out.append(')');
      }
      out.append(part.after);
    }
  }
}

Selector clone_selector(Arena& arena, const Selector& selector) {
  const Selector copy = selector.clone(arena);
  for (Part& part : copy) {
    part.arguments = part.arguments.clone(arena);
    for (Selector& argument : part.arguments) argument = clone_selector(arena, argument);
  }
  return copy;
}

}  // namespace vueloce::css
