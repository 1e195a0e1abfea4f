#include "html/tokenizer.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/scan.h"
#include "base/unicode.h"

namespace vueloce::html {
namespace {

/// The first white space, or one of `kMarks`.
template <char... kMarks>
[[gnu::always_inline]] inline const char* find_name_end(const char* at, const char* end) {
  // One comparison finds all white space, but also the other control characters, which a name may hold.
  const auto may_end_name = [](Chunk chunk) { return (chunk.between(0, ' ') | chunk.any_of<kMarks...>()).marks(); };
  for (;; ++at) {
    at = find_marked(at, end, may_end_name);
    if (at >= end || *at > ' ' || is_space(*at)) return at;
  }
}

bool opens_markup(char after_angle_bracket) {
  const char c = after_angle_bracket;
  return is_letter(c) || c == '/' || c == '!' || c == '?';
}

string_view describe_unfinished(Error code) {
  switch (code) {
    case Error::EofBeforeTagName: return "The file ends where a tag's name should be.";
    case Error::EofInCdata: return "The file ends inside a CDATA section. Close it with ]]>.";
    case Error::EofInComment: return "The file ends inside a comment. Close it with -->.";
    case Error::MissingInterpolationEnd: return "This interpolation is never closed.";
    default: return "The file ends inside a tag. Look for a missing > or closing quote.";
  }
}

}  // namespace

Tokenizer::Tokenizer(Diagnostics& diagnostics, string_view source, string_view open_delimiter,
                     string_view close_delimiter)
    : diagnostics_(diagnostics),
      begin_(source.data()),
      at_(begin_),
      end_(begin_ + source.size()),
      open_delimiter_(open_delimiter),
      close_delimiter_(close_delimiter),
      unfinished_at_(end_) {}

Token Tokenizer::next() {
  if (state_ != State::Data) {
    if (state_ == State::AfterStartTag) state_ = in_raw_text() ? State::RawText : State::Data;
    if (state_ == State::RawText) return read_raw_text();
    // The parser sees `in_raw_text` while it closes the element, and so leaves its white space alone.
    if (state_ != State::CutOff) raw_tag_ = {};
    const State left = std::exchange(state_, State::Data);
    if (left == State::CutOff || left == State::CutOffAfterRawText) {
      return {.kind = TokenKind::Stray, .span = span_of(end_ - last_code_point(rest(begin_)).size, end_)};
    }
  }
  if (at_ >= end_) return finish();
  return *at_ != '<' || (at_ + 1 < end_ && !opens_markup(at_[1])) ? read_data() : read_markup();
}

Token Tokenizer::read_data() {
  const char* const begin = at_;
  skip_spaces();
  if (at_ > begin && end_ - at_ > 1 && *at_ == '<' && opens_markup(at_[1])) {
    return {.kind = TokenKind::Text, .is_blank = true, .span = span_of(begin, at_)};
  }
  bool has_entities = false;
  const bool usual_delimiter = open_delimiter_.starts_with('{');
  for (;; ++at_) {
    if (usual_delimiter) at_ = find_any<'<', '&', '{'>(at_, end_);
    if (at_ == end_) break;
    if (*at_ == '<') {
      if (at_ + 1 == end_ || opens_markup(at_[1])) break;
    } else if (*at_ == '&') {
      has_entities = true;
    } else if (at_interpolation(at_)) {
      if (at_ == begin) return read_interpolation();
      break;
    }
  }
  return {.kind = TokenKind::Text, .has_entities = has_entities, .span = span_of(begin, at_)};
}

Token Tokenizer::read_interpolation() {
  const char* const content = at_ + open_delimiter_.size();
  const size_t size = close_delimiter_.empty() ? string_view::npos : rest(content).find(close_delimiter_);
  if (size == string_view::npos) {
    unfinished_ = Error::MissingInterpolationEnd;
    unfinished_at_ = at_;
    return rest_as_text(at_);
  }
  at_ = content + size + close_delimiter_.size();
  return {.kind = TokenKind::Interpolation, .span = span_of(content, content + size)};
}

/// Reads what starts with `<`.
Token Tokenizer::read_markup() {
  const char* const name = at_ + 1;
  if (name == end_) {
    unfinished_ = Error::EofBeforeTagName;
    return rest_as_text(at_);
  }
  if (*name == '/') return read_end_tag();
  if (*name == '!') return read_declaration();
  if (*name == '?') return read_to_angle_bracket(TokenKind::Instruction, name + 1, name + 1);
  at_ = find_name_end<'/', '>'>(name, end_);
  state_ = State::InTag;
  return Token{.kind = TokenKind::StartTag, .span = span_of(name, at_)};
}

Token Tokenizer::read_end_tag() {
  const char* const begin = at_;
  at_ += 2;
  if (at_ < end_ && !is_letter(*at_)) skip_spaces();
  const char* const name = at_;
  if (name == end_) {
    unfinished_ = Error::EofBeforeTagName;
    return rest_as_text(begin);
  }
  if (*name == '>') {
    error(Error::MissingEndTagName, at_++, "This end tag has no name.");
    return {.kind = TokenKind::Ignored};
  }
  if (!is_letter(*name)) return read_to_angle_bracket(TokenKind::Comment, name, name);
  at_ = find_name_end<'>'>(name, end_);
  if (at_ == end_) {
    unfinished_ = Error::EofInTag;
    return finish();
  }
  const Span span = span_of(name, at_);
  if (*at_ != '>') at_ = find_any<'>'>(at_, end_);
  if (at_ < end_) {
    ++at_;
  } else {
    state_ = State::CutOff;
  }
  return Token{.kind = TokenKind::EndTag, .span = span};
}

Token Tokenizer::read_declaration() {
  constexpr string_view kCdataOpen = "[CDATA[";
  const char* const content = at_ + 2;
  const string_view text = rest(content);
  if (has_prefix(text, "--")) return read_delimited(TokenKind::Comment, content + 2, "-->", Error::EofInComment);
  if (text.starts_with(kCdataOpen)) {
    return read_delimited(TokenKind::Cdata, content + kCdataOpen.size(), "]]>", Error::EofInCdata);
  }
  // The characters that ruled out a comment cannot end the declaration.
  const size_t skipped = std::min<size_t>(text.starts_with('-') ? 2 : 1, text.size());
  return read_to_angle_bracket(TokenKind::Ignored, content, content + skipped);
}

Token Tokenizer::read_delimited(TokenKind kind, const char* content, string_view close, Error at_end_of_input) {
  // In `<!-->`, the dashes that open the comment close it too. Its span then ends before it begins.
  const char* const search_from = kind == TokenKind::Comment ? content - 2 : content;
  const size_t found = rest(search_from).find(close);
  if (found != string_view::npos) {
    at_ = search_from + found + close.size();
    return {.kind = kind, .span = span_of(content, search_from + found)};
  }
  unfinished_ = at_end_of_input;
  at_ = end_;
  return content == end_ ? finish() : Token{.kind = kind, .span = span_of(content, end_)};
}

Token Tokenizer::read_to_angle_bracket(TokenKind kind, const char* content, const char* search_from) {
  const char* const close = find_any<'>'>(search_from, end_);
  if (close == end_) {
    at_ = end_;
    return content == end_ ? finish() : rest_as_text(content);
  }
  at_ = close + 1;
  return Token{.kind = kind, .span = span_of(content, close)};
}

TagPart Tokenizer::next_in_tag(Span& span) {
  for (bool after_bare_attribute = state_ == State::AfterBareAttribute;; after_bare_attribute = false) {
    skip_spaces();
    if (at_ == end_) return unfinished_tag();
    const bool before_end_tag = *at_ == '<' && !after_bare_attribute && rest(at_).starts_with("</");
    if (*at_ == '>' || before_end_tag) {
      span = span_of(at_, at_);
      state_ = before_end_tag ? State::Data : State::AfterStartTag;
      at_ += !before_end_tag;
      return TagPart::End;
    }
    if (*at_ != '/') break;
    if (!rest(at_).starts_with("/>")) error(Error::UnexpectedSolidusInTag, at_, "A / in a tag must be followed by >.");
    ++at_;
    skip_spaces();
    if (at_ == end_) return unfinished_tag(State::CutOff);
    if (*at_ == '>') {
      span = span_of(at_, at_);
      ++at_;
      state_ = State::LeavingRawText;
      return TagPart::SelfClosingEnd;
    }
  }
  const char* const name = at_;
  if (*name == '=')
    error(Error::UnexpectedEqualsSignBeforeAttributeName, name, "An attribute's name is missing before =.");
  at_ = find_name_end<'/', '>', '='>(name + 1, end_);
  if (at_ == end_) return unfinished_tag();
  span = span_of(name, at_);
  return TagPart::Attribute;
}

bool Tokenizer::read_value(AttributeValue& value) {
  state_ = State::AfterBareAttribute;
  if (at_ < end_ && *at_ != '=') skip_spaces();
  if (at_ == end_ || *at_ != '=') return false;
  state_ = State::InTag;
  ++at_;
  if (at_ < end_ && *at_ != '"') skip_spaces();
  if (at_ == end_) return false;
  const char quote = *at_;
  if (quote != '"' && quote != '\'') {
    value = read_unquoted_value();
    return true;
  }
  const char* const begin = at_ + 1;
  const char* end =
      find_marked(begin, end_, [&](Chunk chunk) { return (chunk.equal_to(quote) | chunk.equal_to('&')).marks(); });
  const bool has_entities = end < end_ && *end == '&';
  if (has_entities) end = std::find(end, end_, quote);
  at_ = end + (end != end_);
  value = {span_of(begin, end), true, has_entities};
  return end != end_;
}

AttributeValue Tokenizer::read_unquoted_value() {
  const char* const value = at_;
  for (; at_ < end_ && *at_ != '>' && !is_space(*at_); ++at_) {
    if (contains("\"'<=`", *at_)) {
      error(Error::UnexpectedCharacterInUnquotedValue, at_, "Put this attribute's value in quotes.");
    }
  }
  return {span_of(value, at_), false, true};
}

void Tokenizer::enter_raw_text(string_view name, bool escapable) {
  raw_tag_ = name;
  raw_text_is_escapable_ = escapable;
}

Token Tokenizer::read_raw_text() {
  const char* const begin = at_;
  bool has_entities = false;
  while (at_ < end_) {
    if (!raw_text_is_escapable_) at_ += std::min(rest(at_).find('<'), rest(at_).size() - 1);
    if (*at_ == '<') {
      const char* const past = skip_raw_end_tag(at_);
      const bool is_whole = static_cast<size_t>(past - at_) == raw_tag_.size() + 2;
      if (is_whole && past < end_ && (*past == '>' || is_space(*past))) {
        if (at_ > begin) break;
        at_ = find_any<'>'>(past, end_);
        state_ = at_ == end_ ? State::CutOffAfterRawText : State::LeavingRawText;
        at_ += at_ != end_;
        return {.kind = TokenKind::EndTag, .span = span_of(begin + 2, past)};
      }
      // Vue does not look twice at the character that broke the match, unless it is another `<`.
      at_ = is_whole || past == end_ || *past == '<' ? past : past + 1;
    } else if (raw_text_is_escapable_ && at_interpolation(at_)) {
      if (at_ == begin) return read_interpolation();
      break;
    } else {
      has_entities |= raw_text_is_escapable_ && *at_ == '&';
      ++at_;
    }
  }
  if (at_ == begin) return finish();
  return {.kind = TokenKind::Text, .has_entities = has_entities, .span = span_of(begin, at_)};
}

/// Moves past as much of `</` and the raw element's name as stands at `at`. Case is folded in the source alone.
const char* Tokenizer::skip_raw_end_tag(const char* at) const {
  ++at;
  if (at == end_ || *at != '/') return at;
  ++at;
  for (const char c : raw_tag_) {
    if (at == end_ || (is_ascii(*at) ? *at | 0x20 : *at) != c) break;
    ++at;
  }
  return at;
}

TagPart Tokenizer::unfinished_tag(State next) {
  unfinished_ = Error::EofInTag;
  state_ = next;
  return TagPart::Unfinished;
}

Token Tokenizer::rest_as_text(const char* begin) {
  at_ = end_;
  return {.kind = TokenKind::Text, .span = span_of(begin, end_)};
}

Token Tokenizer::finish() {
  if (unfinished_) error(*unfinished_, unfinished_at_, describe_unfinished(*unfinished_));
  return {.kind = TokenKind::End};
}

bool Tokenizer::at_interpolation(const char* at) const {
  return interpolates && !open_delimiter_.empty() &&
         same_text(rest(at).substr(0, open_delimiter_.size()), open_delimiter_);
}

inline void Tokenizer::skip_spaces() { at_ = vueloce::skip_spaces(at_, end_); }

Span Tokenizer::span_of(const char* begin, const char* end) const {
  // Made as one word, because a span is read as one, and that read would have to wait for two separate writes.
  return std::bit_cast<Span>(static_cast<uint64_t>(begin - begin_) | static_cast<uint64_t>(end - begin_) << 32);
}

void Tokenizer::error(Error code, const char* at, string_view message) {
  diagnostics_.error(code, span_of(at, at), message);
}

}  // namespace vueloce::html
