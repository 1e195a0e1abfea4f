#pragma once

#include <span>

#include "vue2/report.h"

// Reads markup by Vue 2's rules, which forgive more than HTML's: what is no tag is text, and a broken tag is dropped.
namespace vueloce::vue2 {

struct Attribute {
  string_view name;
  string_view value;
  Span span;
  bool is_taken = false;  // A step of the parser has dealt with it.
};

struct StartTag {
  string_view name;
  std::span<const Attribute> attributes;  // Not yet decoded, and valid only during the call.
  bool is_unary;
  Span span;
};

/// Every `open` that is not unary gets its `close`, even where the source has no end tag.
class MarkupHandler {
 public:
  virtual void open(const StartTag& tag) = 0;
  virtual void close(Span /*end_tag*/) {}
  virtual void text(string_view /*text*/, Place /*place*/) {}
  virtual void comment(string_view /*text*/, Span /*span*/) {}

 protected:
  ~MarkupHandler() = default;
};

/// Only in `Html` are `<br>` and `<li>` complete without an end tag.
enum class Markup : uint8_t { Blocks, Html };

void scan_markup(Arena& arena, Report& report, string_view source, Span range, Markup markup, MarkupHandler& handler);

/// Vue 2 knows only five references in attributes, and two more for line breaks and tabs.
string_view decode_attribute(Arena& arena, string_view value, bool decodes_newlines);

}  // namespace vueloce::vue2
