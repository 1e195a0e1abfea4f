#include "js/tokens.h"

#include "base/text.h"
#include "base/unicode.h"
#include "js/parser/lexer.h"

namespace vueloce::js {

uint32_t Tokens::next_token(uint32_t offset) const {
  for (;;) {
    offset = end_of_spaces(offset);
    if (byte_at(offset) != '/') return offset;
    if (byte_at(offset + 1) == '*') {
      offset = static_cast<uint32_t>(text_.find("*/", offset + 2)) + 2;
    } else if (byte_at(offset + 1) == '/') {
      while (offset < text_.size() && !is_line_break(first_code_point(text_.substr(offset)).value)) ++offset;
    } else {
      return offset;
    }
  }
}

uint32_t Tokens::end_before_mark(uint32_t offset, char mark) const {
  for (uint32_t at = next_token(offset); at < text_.size() && text_[at] != mark; at = next_token(offset)) {
    offset = at + 1;
  }
  return offset;
}

uint32_t Tokens::end_of_brackets(const Node* expression) const {
  uint32_t end = expression->span.end;
  while (expression->parenthesized && byte_at(next_token(end)) == ')') end = next_token(end) + 1;
  return end;
}

uint32_t Tokens::end_of_word(uint32_t offset) const {
  while (is_letter(byte_at(offset))) ++offset;
  return offset;
}

uint32_t Tokens::end_of_spaces(uint32_t offset) const {
  return static_cast<uint32_t>(text_.size() - trim_start(text_.substr(offset)).size());
}

Span Tokens::with_comma(const Node* item) const {
  const uint32_t next = next_token(item->span.end);
  return byte_at(next) == ',' ? Span{item->span.begin, next + 1} : item->span;
}

}  // namespace vueloce::js
