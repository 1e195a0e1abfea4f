#include "vue2/template/scanner.h"

#include <algorithm>
#include <array>

#include "base/name_map.h"
#include "base/scan.h"
#include "base/unicode.h"
#include "vue2/template/tags.h"
#include "vue2/template/text.h"

namespace vueloce::vue2 {
namespace {

// The bits of `kClasses`.
constexpr uint8_t kTagName = 1;
constexpr uint8_t kAttributeName = 2;
constexpr uint8_t kBareValue = 4;

/// For ASCII.
constexpr auto kClasses = [] {
  std::array<uint8_t, 256> classes{};
  for (int byte = 0; byte < 0x80; ++byte) {
    const auto c = static_cast<char>(byte);
    if (is_word_char(c) || c == '-' || c == '.') classes[byte] |= kTagName;
    if (is_js_space(byte) || contains("\"'<>=", c)) continue;
    classes[byte] |= (c != '/' ? kAttributeName : 0) | (c != '`' ? kBareValue : 0);
  }
  return classes;
}();

/// The name characters of XML, within the basic plane.
constexpr char32_t kTagNameRanges[] = {0xB7,   0xB8,   0xC0,   0xD7,   0xD8,   0xF7,   0xF8,   0x37E,
                                       0x37F,  0x2000, 0x200C, 0x200E, 0x203F, 0x2041, 0x2070, 0x2190,
                                       0x2C00, 0x2FF0, 0x3001, 0xD800, 0xF900, 0xFDD0, 0xFDF0, 0xFFFE};

bool is_raw_text_tag(string_view tag) {
  if (tag.size() < 5 || (to_lower(tag[0]) != 's' && to_lower(tag[2]) != 'x')) return false;
  return equals_ignoring_case(tag, "script") || equals_ignoring_case(tag, "style") ||
         equals_ignoring_case(tag, "textarea");
}

bool drops_first_newline(string_view tag) {
  return (tag.size() == 3 || tag.size() == 8) &&
         (equals_ignoring_case(tag, "pre") || equals_ignoring_case(tag, "textarea"));
}

class Scanner {
 public:
  Scanner(Arena& arena, Report& report, string_view source, Span range, Markup markup, MarkupHandler& handler)
      : arena_(arena),
        report_(report),
        handler_(handler),
        is_html_(markup == Markup::Html),
        base_(source.data()),
        at_(base_ + range.begin),
        end_(base_ + range.end),
        after_last_angle_(at_ + (rest().rfind('>') + 1)),
        argument_end_(at_) {}

  void scan() {
    while (at_ < end_) {
      const char* before = at_;
      if (!open_.empty() && is_raw_text_tag(open_.back().name)) {
        read_raw_text();
      } else {
        read_next();
      }
      if (at_ == before) give_up();
    }
    close_from(0, here(), false);
  }

 private:
  struct OpenElement {
    string_view name;
    Span start_tag;
  };
  /// Elements beyond this depth are counted by name, so that a stray end tag is not compared with them all.
  static constexpr uint32_t kUncounted = 64;

  string_view rest() const { return {at_, end_}; }
  char byte_at(const char* at) const { return at < end_ ? *at : '\0'; }
  Span span(const char* begin, const char* end) const {
    return {static_cast<uint32_t>(begin - base_), static_cast<uint32_t>(end - base_)};
  }
  Span here() const { return span(at_, at_); }
  const char* skip_spaces(const char* at) const { return skip_js_spaces(at, end_); }

  template <uint8_t kClass>
  const char* skip(const char* at) const {
    for (;;) {
      while (at < end_ && (kClasses[static_cast<uint8_t>(*at)] & kClass)) ++at;
      if (at == end_ || is_ascii(*at)) return at;
      const auto [value, size] = decode_multibyte({at, end_});
      if (kClass == kTagName ? !is_in_ranges(kTagNameRanges, value) : is_js_space(value)) return at;
      at += size;
    }
  }

  bool starts_name(const char* at) const { return is_letter(byte_at(at)) || byte_at(at) == '_'; }

  /// `name` or `prefix:name`
  string_view tag_name(const char* begin) const {
    const char* end = skip<kTagName>(begin);
    if (byte_at(end) == ':' && starts_name(end + 1)) end = skip<kTagName>(end + 1);
    return {begin, end};
  }

  bool is_end_tag(const char* at) const {
    return byte_at(at + 1) == '/' && starts_name(at + 2) && at < after_last_angle_;
  }

  bool is_markup(const char* at) const {
    const string_view text(at, end_);
    return text.starts_with('<') &&
           (starts_name(at + 1) || is_end_tag(at) || text.starts_with("<!--") || text.starts_with("<!["));
  }

  void read_next() {
    if (*at_ != '<') return read_text(find_any<'<'>(at_, end_));
    if (starts_name(at_ + 1)) {
      if (read_start_tag()) return;
    } else if (is_end_tag(at_)) {
      return read_end_tag();
    } else if (read_declaration()) {
      return;
    }
    read_text(at_);
  }

  /// Text runs to the next `<` that starts markup. If none does, it stops at the last one.
  void read_text(const char* stop) {
    while (stop < end_ && !is_markup(stop)) {
      const char* next = find_any<'<'>(stop + 1, end_);
      if (next == end_) break;
      stop = next;
    }
    if (stop > at_) handler_.text({at_, stop}, Place::whole(span(at_, stop)));
    at_ = stop;
  }

  /// `<!-- -->`, `<![ ]>` or `<!DOCTYPE >`
  bool read_declaration() {
    const string_view text = rest();
    constexpr string_view kDoctype = "<!DOCTYPE ";
    const bool is_comment = text.starts_with("<!--");
    const bool is_doctype = equals_ignoring_case(text.substr(0, kDoctype.size()), kDoctype) &&
                            byte_at(at_ + kDoctype.size()) != '>' && at_ < after_last_angle_;
    if (!is_comment && !is_doctype && !text.starts_with("<![")) return false;

    const string_view closer = is_comment ? "-->" : is_doctype ? ">" : "]>";
    const size_t found = text.find(closer);
    if (found == string_view::npos) return false;
    const char* begin = std::exchange(at_, at_ + found + closer.size());
    // In `<!-->` the two marks overlap, and Vue takes what they share for the comment.
    const auto [first, last] = std::minmax<size_t>({4, found});
    if (is_comment) handler_.comment(text.substr(first, last - first), span(begin, at_));
    return true;
  }

  bool read_start_tag() {
    const char* begin = at_;
    const string_view name = tag_name(at_ + 1);
    at_ += name.size() + 1;
    attributes_.clear();
    for (;;) {
      const char* next = skip_spaces(at_);
      const bool has_slash = byte_at(next) == '/';
      if (byte_at(next + has_slash) == '>') {
        at_ = next + has_slash + 1;
        open_element({name, attributes_, has_slash || (is_html_ && is_unary_tag(name)), span(begin, at_)});
        return true;
      }
      if (!read_attribute(next)) return false;
    }
  }

  /// Between the brackets of `:[a / b]`, anything but `=` is part of the name.
  const char* skip_dynamic_argument(const char* begin) {
    const char* at = begin;
    if (byte_at(at) == 'v' && byte_at(at + 1) == '-') {
      for (at += 2; is_word_char(byte_at(at)) || byte_at(at) == '-';) ++at;
      if (at == begin + 2 || byte_at(at) != ':') return begin;
    }
    if (byte_at(at + 1) != '[' || !contains(":@#", *at) || end_ - at < 4 || at[2] == '=') return begin;
    if (argument_end_ < at + 3) argument_end_ = find_any<']', '='>(at + 3, end_);
    return byte_at(argument_end_) == ']' ? argument_end_ + 1 : begin;
  }

  bool read_attribute(const char* begin) {
    const char* name_end = skip<kAttributeName>(skip_dynamic_argument(begin));
    if (name_end == begin) return false;
    // Vue takes an attribute to start one character after what precedes it, however much space lies between.
    const char* reported_begin = std::exchange(at_, name_end) + 1;
    const char* equals = skip_spaces(name_end);
    const string_view value = byte_at(equals) == '=' ? read_value(skip_spaces(equals + 1)) : string_view{};
    attributes_.push(arena_, {{begin, name_end}, value, span(reported_begin, at_)});
    return true;
  }

  /// Moves on only if there is a value.
  string_view read_value(const char* begin) {
    const char quote = byte_at(begin);
    if (quote != '"' && quote != '\'') {
      const char* end = skip<kBareValue>(begin);
      if (end > begin) at_ = end;
      return {begin, end};
    }
    const char* end = quote == '"' ? find_any<'"'>(begin + 1, end_) : find_any<'\''>(begin + 1, end_);
    if (end == end_) return {};
    for (at_ = end; byte_at(at_) == quote;) ++at_;
    return {begin + 1, end};
  }

  void open_element(const StartTag& tag) {
    if (is_html_) {
      // A `<p>` that the tag closes may itself be in an element that the tag closes.
      if (!open_.empty() && open_.back().name == "p" && closes_implicitly("p", tag.name)) close_innermost();
      if (!open_.empty() && same_text(open_.back().name, tag.name) && closes_implicitly(tag.name, tag.name)) {
        close_innermost();
      }
    }
    if (!tag.is_unary) {
      if (open_.size() >= kUncounted) ++deep_counts_.at(arena_, lowercase(arena_, tag.name));
      open_.push(arena_, {tag.name, tag.span});
    }
    handler_.open(tag);
    if (byte_at(at_) == '\n' && drops_first_newline(tag.name)) ++at_;
  }

  void read_end_tag() {
    const string_view name = tag_name(at_ + 2);
    const char* begin = std::exchange(at_, find_any<'>'>(at_ + 2 + name.size(), end_) + 1);
    const Span tag = span(begin, at_);

    uint32_t depth = open_.size();
    if (depth > kUncounted && deep_counts_.get(lowercase(arena_, name)) == 0) depth = kUncounted;
    for (; depth > 0; --depth) {
      const string_view open = open_[depth - 1].name;
      if (same_text(open, name) || equals_ignoring_case(open, name)) return close_from(depth - 1, tag, true);
    }
    // As in a browser, these two stand for an element even without a start tag.
    const bool is_break = equals_ignoring_case(name, "br");
    if (!is_break && !equals_ignoring_case(name, "p")) return;
    handler_.open({name, {}, is_break, tag});
    if (!is_break) handler_.close(tag);
  }

  void close_innermost() { close_from(open_.size() - 1, here(), true); }

  void close_from(uint32_t depth, Span end_tag, bool matches_outermost) {
    while (open_.size() > depth) {
      const OpenElement element = open_.pop();
      if (open_.size() >= kUncounted) --deep_counts_.at(arena_, lowercase(arena_, element.name));
      if (open_.size() > depth || !matches_outermost) {
        report_.error(Error::UnclosedElement, Place::whole(element.start_tag), "This <", element.name,
                      "> is never closed.");
      }
      handler_.close(end_tag);
    }
  }

  void read_raw_text() {
    const string_view name = open_.back().name;
    const string_view text = rest();
    size_t stop = text.find('<');
    for (; stop != string_view::npos; stop = text.find('<', stop + 1)) {
      if (byte_at(at_ + stop + 1) == '/' && equals_ignoring_case(text.substr(stop + 2, name.size()), name)) break;
    }
    if (stop == string_view::npos || at_ + stop >= after_last_angle_) return close_innermost();

    const char* tag = at_ + stop;
    if (*at_ == '\n' && drops_first_newline(name)) ++at_;
    handler_.text({at_, tag}, Place::untold(span(at_, tag)));
    at_ = find_any<'>'>(tag, end_) + 1;
    close_from(open_.size() - 1, span(tag, at_), true);
  }

  void give_up() {
    const Span left = span(at_, end_);
    handler_.text(rest(), Place::untold(left));
    if (open_.empty()) {
      report_.error(Error::UnfinishedTag, Place::start(Span::at(left.end)),
                    "The source ends inside a tag or an element.");
    }
    end_ = at_;
  }

  Arena& arena_;
  Report& report_;
  MarkupHandler& handler_;
  bool is_html_;
  const char* base_;
  const char* at_;
  const char* end_;
  // These two keep a search that fails from being made again.
  const char* after_last_angle_;
  const char* argument_end_;
  List<Attribute> attributes_;
  List<OpenElement> open_;
  NameMap<uint32_t> deep_counts_;
};

}  // namespace

void scan_markup(Arena& arena, Report& report, string_view source, Span range, Markup markup, MarkupHandler& handler) {
  Scanner(arena, report, source, range, markup, handler).scan();
}

string_view decode_attribute(Arena& arena, string_view value, bool decodes_newlines) {
  using Reference = std::pair<string_view, char>;
  static constexpr Reference kReferences[] = {{"&lt;", '<'},   {"&gt;", '>'},   {"&quot;", '"'}, {"&amp;", '&'},
                                              {"&#39;", '\''}, {"&#10;", '\n'}, {"&#9;", '\t'}};
  if (!contains_any<'&'>(value)) return value;
  const std::span<const Reference> known(kReferences, decodes_newlines ? 7 : 5);
  Buffer out(arena, value.size());
  for (size_t at = value.find('&'); at != string_view::npos; at = value.find('&')) {
    out.append(value.substr(0, at));
    value.remove_prefix(at);
    const auto found =
        std::ranges::find_if(known, [&](const Reference& each) { return value.starts_with(each.first); });
    out.append(found == known.end() ? '&' : found->second);
    value.remove_prefix(found == known.end() ? 1 : found->first.size());
  }
  out.append(value);
  return out.view();
}

}  // namespace vueloce::vue2
