#pragma once

#include "js/ast.h"

namespace vueloce::js {

/// Finds the marks and keywords for which the tree has no node. Each search starts between two tokens, and meets no
/// string or regular expression on its way.
class Tokens {
 public:
  Tokens(string_view source, uint32_t end) : text_(source.substr(0, end)) {}

  char byte_at(uint32_t offset) const { return offset < text_.size() ? text_[offset] : '\0'; }
  /// Where the first token from `offset` on starts, or the end.
  uint32_t next_token(uint32_t offset) const;
  /// Where the first `mark` from `offset` on starts.
  uint32_t find_mark(uint32_t offset, char mark) const { return next_token(end_before_mark(offset, mark)); }
  /// Where the last token before that mark ends.
  uint32_t end_before_mark(uint32_t offset, char mark) const;
  /// Where an expression ends together with the brackets around it. Another token must follow them.
  uint32_t end_of_brackets(const Node* expression) const;
  uint32_t end_of_word(uint32_t offset) const;
  uint32_t end_of_spaces(uint32_t offset) const;
  /// The span of an item of a list, with the comma after it if there is one.
  Span with_comma(const Node* item) const;

 private:
  string_view text_;
};

}  // namespace vueloce::js
