#pragma once

#include "base/name_map.h"
#include "html/tokenizer.h"
#include "template/expression_parser.h"

namespace vueloce::templates {

/// Reads the attributes and directives of start tags.
class PropParser {
 public:
  PropParser(Arena& arena, Diagnostics& diagnostics, string_view source, html::Tokenizer& tokenizer,
             const ExpressionParser& expressions)
      : arena_(arena), diagnostics_(diagnostics), source_(source), tokenizer_(tokenizer), expressions_(expressions) {}

  /// Reads the rest of the start tag into `element`, and says how and where it ended.
  /// A `v-pre` switches off the tokenizer's `interpolates`, and while that is off directives are plain attributes.
  html::TagPart read_props(Element& element, uint32_t& tag_end);

 private:
  void check_characters(Span name);
  void read_attribute(Span name);
  void read_directive(Span name);
  Directive* parse_directive_name(Span name, bool& has_open_bracket);
  uint32_t parse_argument(Directive& directive, Span rest, bool& has_open_bracket);
  void parse_modifiers(Directive& directive, Span rest);
  void read_directive_value(Directive& directive);
  void start_v_pre();
  Attribute* make_attribute(Span name) const;
  void check_for_duplicate(Span name);
  string_view decoded(const html::AttributeValue& value) const;

  Arena& arena_;
  Diagnostics& diagnostics_;
  string_view source_;
  html::Tokenizer& tokenizer_;
  const ExpressionParser& expressions_;
  Element* element_ = nullptr;
  List<Prop*> props_;
  NameSet names_;  // Of the current tag, as they are written.
};

}  // namespace vueloce::templates
