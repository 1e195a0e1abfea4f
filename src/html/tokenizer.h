#pragma once

#include <cstdint>
#include <optional>

#include "base/diagnostics.h"
#include "html/errors.h"

namespace vueloce::html {

/// `Stray` is the last character of a file that ends after a tag's `/` or an end tag's name. Vue keeps it as text.
/// `Ignored` is markup that leaves no trace, such as a doctype.
enum class TokenKind : uint8_t {
  Text,
  Interpolation,
  StartTag,
  EndTag,
  Comment,
  Cdata,
  Instruction,
  Stray,
  Ignored,
  End
};

struct Token {
  TokenKind kind;
  bool has_entities = false;  // Text that is yet to be decoded.
  bool is_blank = false;      // Text that is known to be all white space.
  alignas(8) Span span;       // A tag's name; otherwise what lies between the delimiters.
};

enum class TagPart : uint8_t { Attribute, End, SelfClosingEnd, Unfinished };

struct AttributeValue {
  Span span;  // Without quotes.
  bool is_quoted;
  bool has_entities;
};

/// Cuts markup into tokens as the parser asks for them, since only the parser knows which elements hold raw text.
///
/// After a `StartTag`, call `next_in_tag` until it gives something other than `Attribute`; after each `Attribute`, call
/// `read_value`. Where markup is malformed, the tokenizer recovers as Vue's does, which is not always as browsers do.
class Tokenizer {
 public:
  Tokenizer(Diagnostics& diagnostics, string_view source, string_view open_delimiter, string_view close_delimiter);

  Token next();
  /// `span` becomes an attribute's name, or the empty span where the tag's closing mark stands.
  TagPart next_in_tag(Span& span);
  /// False if the attribute has no value.
  bool read_value(AttributeValue& value);

  /// Takes what follows the current start tag as text, up to the end tag for `name`. With `escapable`, entities and
  /// interpolations still count.
  void enter_raw_text(string_view name, bool escapable);
  bool in_raw_text() const { return !raw_tag_.empty(); }

  /// Off inside `v-pre`.
  bool interpolates = true;

 private:
  enum class State : uint8_t {
    Data,
    InTag,
    AfterBareAttribute,
    AfterStartTag,
    RawText,
    LeavingRawText,
    CutOff,
    CutOffAfterRawText
  };

  Token read_data();
  Token read_markup();
  Token read_end_tag();
  Token read_declaration();
  Token read_delimited(TokenKind kind, const char* content, string_view close, Error at_end_of_input);
  Token read_to_angle_bracket(TokenKind kind, const char* content, const char* search_from);
  Token read_interpolation();
  Token read_raw_text();
  AttributeValue read_unquoted_value();
  TagPart unfinished_tag(State next = State::AfterStartTag);
  Token rest_as_text(const char* begin);
  Token finish();

  bool at_interpolation(const char* at) const;
  const char* skip_raw_end_tag(const char* at) const;
  void skip_spaces();
  Span span_of(const char* begin, const char* end) const;
  string_view rest(const char* from) const { return {from, static_cast<size_t>(end_ - from)}; }
  void error(Error code, const char* at, string_view message);

  Diagnostics& diagnostics_;
  const char* begin_;
  const char* at_;
  const char* end_;
  string_view open_delimiter_;
  string_view close_delimiter_;
  State state_ = State::Data;
  string_view raw_tag_;
  bool raw_text_is_escapable_ = false;
  std::optional<Error> unfinished_;  // What the input ended in. Vue reports it after the last token.
  const char* unfinished_at_;
};

}  // namespace vueloce::html
