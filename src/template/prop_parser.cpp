#include "template/prop_parser.h"

#include <algorithm>

#include "base/scan.h"
#include "base/unicode.h"
#include "html/entities.h"
#include "template/errors.h"
#include "template/whitespace.h"

namespace vueloce::templates {
namespace {

bool is_shorthand(char c) { return c == ':' || c == '@' || c == '#' || c == '.'; }

DirectiveKind directive_kind(string_view name) {
  // In the order of `DirectiveKind`.
  return static_cast<DirectiveKind>(index_among(name, "bind", "on", "model", "slot", "if", "else-if", "else", "for",
                                                "show", "html", "text", "once", "memo", "cloak", "pre"));
}

Span with_quotes(Span value) { return {value.begin - 1, value.end + 1}; }

}  // namespace

html::TagPart PropParser::read_props(Element& element, uint32_t& tag_end) {
  props_.clear();
  element_ = &element;
  names_.clear();
  Span span;
  html::TagPart part{};
  while ((part = tokenizer_.next_in_tag(span)) == html::TagPart::Attribute) {
    const string_view name = span.in(source_);
    const bool looks_like_directive = is_shorthand(name[0]) || has_prefix(name, "v-");
    if (looks_like_directive && tokenizer_.interpolates) {
      read_directive(span);
    } else {
      if (!looks_like_directive) check_characters(span);
      check_for_duplicate(span);
      read_attribute(span);
    }
  }
  tag_end = span.begin;
  element.props = props_.clone(arena_);
  return part;
}

void PropParser::check_characters(Span name) {
  const char* const end = source_.data() + name.end;
  for (const char* at = source_.data() + name.begin + 1; (at = find_any<'"', '\'', '<'>(at, end)) < end; ++at) {
    diagnostics_.error(html::Error::UnexpectedCharacterInAttributeName, Span::at(at - source_.data()),
                       "An attribute's name cannot contain ", *at, ". Look for a missing = or > before it.");
  }
}

void PropParser::read_attribute(Span name) {
  Attribute* attribute = make_attribute(name);
  props_.push(arena_, attribute);
  html::AttributeValue value;
  if (!tokenizer_.read_value(value)) return;
  attribute->has_value = true;
  attribute->value = decoded(value);
  attribute->value_loc = value.is_quoted ? with_quotes(value.span) : value.span;
  attribute->loc.end = attribute->value_loc.end;
  element_->has_style_attribute |= attribute->name == "style";
  element_->has_is_attribute |= attribute->name == "is";
  if (attribute->name == "class") attribute->value = trim(condense(arena_, attribute->value));
  if (!value.is_quoted && attribute->value.empty()) {
    diagnostics_.error(html::Error::MissingAttributeValue, Span::at(value.span.end), "A value must follow the =.");
  }
}

void PropParser::read_directive(Span name) {
  bool has_open_bracket = false;
  Directive* directive = parse_directive_name(name, has_open_bracket);
  if (!directive) {
    diagnostics_.error(Error::MissingDirectiveName, Span::at(name.begin), "A directive's name must follow the v-.");
    if (name.size() == 2) check_for_duplicate(name);
    names_.add(arena_, "v-");
    read_attribute(name);
    props_.back()->name = "v-";
    as<Attribute>(props_.back()).name_loc.end = name.begin + 2;
    return;
  }
  directive->which == DirectiveKind::Pre ? start_v_pre() : check_for_duplicate(name);
  if (has_open_bracket) {
    diagnostics_.error(Error::MissingDynamicArgumentEnd, Span::at(name.end),
                       "The dynamic argument has no closing ]. It cannot contain spaces, /, = or >.");
  }
  read_directive_value(*directive);
  if (directive->which == DirectiveKind::Pre) return;
  props_.push(arena_, directive);
  element_->directives.add(directive->which);
  element_->has_bare_v_bind |= directive->which == DirectiveKind::Bind && !directive->exp;
}

/// `v-name:argument.modifier`, or a shorthand mark in place of `v-name:`.
Directive* PropParser::parse_directive_name(Span name, bool& has_open_bracket) {
  auto* directive = make_node<Directive>(arena_, name);
  directive->raw_name = name.in(source_);
  const char mark = directive->raw_name[0];
  uint32_t at = name.begin + 1;
  if (mark == 'v') {
    while (at < name.end && source_[at] != ':' && source_[at] != '.') ++at;
    directive->name = Span{name.begin + 2, at}.in(source_);
    if (directive->name.empty()) return nullptr;
    directive->which = directive_kind(directive->name);
    if (at < name.end && source_[at] == ':') at = parse_argument(*directive, {at + 1, name.end}, has_open_bracket);
  } else {
    directive->which = mark == '@' ? DirectiveKind::On : mark == '#' ? DirectiveKind::Slot : DirectiveKind::Bind;
    directive->name = mark == '@' ? string_view("on") : string_view(mark == '#' ? "slot" : "bind", 4);
    if (mark == '.') directive->modifiers.push(arena_, expressions_.make_unparsed("prop", {}));
    at = parse_argument(*directive, {at, name.end}, has_open_bracket);
  }
  if (at < name.end) parse_modifiers(*directive, {at, name.end});
  return directive;
}

/// Returns where the argument ends: at the first dot outside square brackets.
uint32_t PropParser::parse_argument(Directive& directive, Span rest, bool& has_open_bracket) {
  const char* const end = source_.data() + rest.end;
  const char* at = find_any<'.', '['>(source_.data() + rest.begin, end);
  while (at < end && *at == '[') {
    at = find_any<']'>(at, end);
    has_open_bracket = at == end;
    at = find_any<'.', '['>(at, end);
  }
  // Without its bracket, the argument takes in the character that ended the name.
  const Span loc{rest.begin, static_cast<uint32_t>(at - source_.data()) + has_open_bracket};
  const string_view text = loc.in(source_);
  if (text.starts_with('[')) {
    directive.arg = expressions_.make(text.substr(1, text.size() - 1 - last_code_point(text).size), loc);
  } else if (!text.empty()) {
    directive.arg = expressions_.make_static(text, loc);
  }
  return loc.end;
}

/// `rest` starts with a dot.
void PropParser::parse_modifiers(Directive& directive, Span rest) {
  if (directive.which == DirectiveKind::Slot) {
    // A slot takes no modifiers, so the dots belong to its name.
    if (!directive.arg) return;
    directive.arg->content = concat(arena_, directive.arg->content, rest.in(source_));
    directive.arg->loc.end = rest.end;
    return;
  }
  for (Span loc = Span::at(rest.begin); loc.end < rest.end;) {
    loc = Span::at(loc.end + 1);
    while (loc.end < rest.end && source_[loc.end] != '.') ++loc.end;
    directive.modifiers.push(arena_, expressions_.make_static(loc.in(source_), loc));
  }
}

void PropParser::read_directive_value(Directive& directive) {
  html::AttributeValue value;
  if (!tokenizer_.read_value(value)) return;
  directive.loc.end = value.span.end + value.is_quoted;
  const string_view content = decoded(value);
  if (directive.which == DirectiveKind::For) {
    directive.exp = expressions_.make_unparsed(content, value.span);
    directive.for_parts = expressions_.make_for_parts(*directive.exp);
    return;
  }
  // Without an event, `v-on` takes an object of handlers.
  const bool is_handler = directive.which == DirectiveKind::On && directive.arg;
  const ExpressionRole role = is_handler                               ? ExpressionRole::Handler
                              : directive.which == DirectiveKind::Slot ? ExpressionRole::Parameters
                                                                       : ExpressionRole::Value;
  directive.exp = expressions_.make(content, value.span, role);
}

/// `v-pre` also applies to the directives that stand before it in its tag.
void PropParser::start_v_pre() {
  tokenizer_.interpolates = false;
  element_->directives = {};
  for (Prop*& prop : props_) {
    const auto* directive = match<Directive>(prop);
    if (!directive) continue;
    const Span loc = directive->loc;
    Attribute* attribute = make_attribute({loc.begin, static_cast<uint32_t>(loc.begin + directive->raw_name.size())});
    attribute->loc = loc;
    if (const Expression* exp = directive->exp) {
      attribute->has_value = true;
      attribute->value = exp->content;
      attribute->value_loc = exp->loc.end < loc.end ? with_quotes(exp->loc) : exp->loc;
    }
    prop = attribute;
  }
}

Attribute* PropParser::make_attribute(Span name) const {
  auto* attribute = make_node<Attribute>(arena_, name);
  attribute->name = name.in(source_);
  attribute->name_loc = name;
  return attribute;
}

void PropParser::check_for_duplicate(Span name) {
  const string_view text = name.in(source_);
  if (names_.add(arena_, text)) return;
  diagnostics_.error(html::Error::DuplicateAttribute, Span::at(name.begin), "This element has `", text,
                     "` already. Remove one of the two.");
}

string_view PropParser::decoded(const html::AttributeValue& value) const {
  const string_view text = value.span.in(source_);
  return value.has_entities ? html::decode_entities(arena_, text, html::EntityContext::Attribute) : text;
}

}  // namespace vueloce::templates
