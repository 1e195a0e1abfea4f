#include "template/parser.h"

#include <algorithm>

#include "base/nesting.h"
#include "html/entities.h"
#include "template/element_rules.h"
#include "template/errors.h"
#include "template/prop_parser.h"
#include "template/whitespace.h"

namespace vueloce::templates {
namespace {

using html::Namespace;
using html::Token;
using html::TokenKind;

constexpr string_view kRawTextTags[] = {"script", "style", "title", "textarea"};

/// Builds the tree from tokens. The children of all open elements wait on one stack until their parent closes.
class Parser {
 public:
  Parser(Arena& arena, Diagnostics& diagnostics, string_view source, const ParserOptions& options)
      : arena_(arena),
        diagnostics_(diagnostics),
        source_(source),
        options_(options),
        tokenizer_(diagnostics, source, options.open_delimiter, options.close_delimiter),
        expressions_(arena, diagnostics, options),
        props_(arena, diagnostics, source, tokenizer_, expressions_),
        joined_text_(arena, 0),
        in_xml_(options.ns != Namespace::Html) {
    pending_.reserve(arena, 64);
    open_.reserve(arena, 16);
  }

  Root* parse() {
    auto* root = make_node<Root>(arena_, Span::all_of(source_));
    root->source = source_;
    while (read_token()) {
      if (open_.size() <= kMaxNesting) continue;
      diagnostics_.error(Error::NestingTooDeep, open_.back().element->loc, "Elements are nested more than ",
                         kMaxNesting, " deep. Look for missing end tags.");
      return root;
    }
    close_unclosed_elements();
    root->children = take_children(0, true);
    return root;
  }

 private:
  struct OpenElement {
    Element* element;
    uint32_t first_child;  // In `pending_`.
  };

  bool read_token() {
    const Token token = tokenizer_.next();
    switch (token.kind) {
      case TokenKind::Text: add_text(token); break;
      case TokenKind::Interpolation: add_interpolation(token.span); break;
      case TokenKind::StartTag: read_start_tag(token.span); break;
      case TokenKind::EndTag: read_end_tag(token.span); break;
      case TokenKind::Comment: add_comment(token.span); break;
      case TokenKind::Cdata: add_cdata(token); break;
      case TokenKind::Instruction: check_instruction(token.span); break;
      case TokenKind::Stray: add_text(token.span.in(source_), Span::at(token.span.end), false); break;
      case TokenKind::Ignored: break;
      case TokenKind::End: return false;
    }
    return true;
  }

  void add_text(const Token& token) {
    string_view content = token.span.in(source_);
    if (token.has_entities) content = html::decode_entities(arena_, content, html::EntityContext::Text);
    add_text(content, token.span, token.is_blank);
  }

  void add_text(string_view content, Span loc, bool known_to_be_blank) {
    const bool is_blank = known_to_be_blank || is_all_spaces(content);
    if (Text* previous = pending_.size() > first_open_child() ? match<Text>(pending_.back()) : nullptr) {
      join_text(*previous, content);
      previous->is_blank &= is_blank;
      previous->loc.end = loc.end;
      return;
    }
    auto* text = make_node<Text>(arena_, loc);
    text->content = content;
    text->is_blank = is_blank;
    pending_.push(arena_, text);
  }

  /// Text on both sides of a dropped comment is one node. A long series of such joins grows one buffer.
  void join_text(Text& text, string_view more) {
    if (&text != last_joined_) {
      last_joined_ = &text;
      joined_text_ = Buffer(arena_, text.content.size() + more.size());
      joined_text_.append(text.content);
    }
    joined_text_.append(more);
    text.content = joined_text_.view();
  }

  void add_interpolation(Span between) {
    Span inner = between;
    while (inner.begin < source_.size() && is_space(source_[inner.begin])) ++inner.begin;
    while (inner.end > 0 && is_space(source_[inner.end - 1])) --inner.end;
    // In `{{ }}` the two ends pass each other, and Vue's tree shows that.
    const string_view content = inner.begin < inner.end ? inner.in(source_) : "";
    auto* node = make_node<Interpolation>(arena_, between);
    node->loc.begin -= options_.open_delimiter.size();
    node->loc.end += options_.close_delimiter.size();
    node->content = expressions_.make(html::decode_entities(arena_, content, html::EntityContext::Text), inner);
    pending_.push(arena_, node);
  }

  void add_comment(Span between) {
    if (!options_.comments.value_or(!options_.production)) return;
    // Vue allows for `<!--` and `-->` even around a comment that lacks them.
    auto* comment = make_node<Comment>(arena_, {std::max(between.begin, 4U) - 4, between.end + 3});
    if (between.begin < between.end) comment->content = between.in(source_);
    pending_.push(arena_, comment);
  }

  void add_cdata(const Token& token) {
    if (current_namespace() != Namespace::Html) return add_text(token);
    diagnostics_.error(html::Error::CdataInHtmlContent, Span::at(token.span.begin - string_view("<![CDATA[").size()),
                       "A CDATA section can only stand inside SVG or MathML.");
  }

  void check_instruction(Span content) {
    if (current_namespace() != Namespace::Html) return;
    diagnostics_.error(html::Error::UnexpectedQuestionMarkInsteadOfTagName, Span::at(content.begin - 1),
                       "<? can only stand inside SVG or MathML. To show it as text, write &lt;?.");
  }

  void read_start_tag(Span name) {
    auto* element = make_node<Element>(arena_, {name.begin - 1, name.end});
    element->tag = name.in(source_);
    element->ns = namespace_of(element->tag, open_.empty() ? nullptr : open_.back().element, options_.ns);
    element->is_block = options_.parse_mode == ParseMode::Sfc && open_.empty();
    if (is_cut_off_as_text(*element)) return add_text(element->tag, name, false);
    start_raw_text_by_tag(*element);

    const bool was_in_v_pre = !tokenizer_.interpolates;
    uint32_t tag_end = 0;
    const html::TagPart ending = props_.read_props(*element, tag_end);
    if (ending == html::TagPart::Unfinished) return;
    if (!was_in_v_pre && !tokenizer_.interpolates) v_pre_owner_ = element;
    element->is_self_closing = ending == html::TagPart::SelfClosingEnd;
    if (element->is_block) open_block(*element, tag_end + 1);

    pending_.push(arena_, element);
    open_.push(arena_, {element, pending_.size()});
    pre_depth_ += is_pre(*element, options_);
    const bool is_void = is_void_tag(element->tag, options_);
    in_xml_ |= !is_void && element->ns != Namespace::Html;
    if (is_void || element->is_self_closing) close_element(past_angle_bracket(tag_end));
  }

  /// Where the file ends before Vue can tell whether a tag holds raw text, it takes the name for text.
  bool is_cut_off_as_text(const Element& element) const {
    if (element.loc.end < source_.size()) return false;
    const auto is_begun = [&](string_view raw_tag) {
      return equals_ignoring_case(element.tag, raw_tag.substr(0, element.tag.size()));
    };
    return element.is_block || (may_hold_raw_text(element.tag) && std::ranges::any_of(kRawTextTags, is_begun));
  }

  /// Case counts in the first two letters alone.
  bool may_hold_raw_text(string_view tag) const {
    if ((tag[0] != 's' && tag[0] != 't') || (tag.size() > 1 && is_upper(tag[1]))) return false;
    return !in_xml_ && options_.parse_mode != ParseMode::Base;
  }

  void start_raw_text_by_tag(const Element& element) {
    const string_view tag = element.tag;
    if (element.is_block) {
      if (tag != "template") tokenizer_.enter_raw_text(tag, false);
      return;
    }
    if (!may_hold_raw_text(tag)) return;
    for (const string_view raw_tag : kRawTextTags) {
      if (equals_ignoring_case(tag, raw_tag)) tokenizer_.enter_raw_text(raw_tag, tag[0] == 't');
    }
  }

  void open_block(Element& block, uint32_t content_begin) {
    block.inner_loc = Span::at(content_begin);
    if (block.tag != "template") return;
    for (const Prop* prop : block.props) {
      const auto* lang = prop->name == "lang" ? match<Attribute>(prop) : nullptr;
      if (lang && !lang->value.empty() && lang->value != "html") tokenizer_.enter_raw_text(block.tag, false);
    }
  }

  void read_end_tag(Span name) {
    const string_view tag = name.in(source_);
    const bool closes_innermost = !open_.empty() && same_text(open_.back().element->tag, tag);
    if (!closes_innermost && !close_elements_inside(tag, name)) return;
    close_element(past_angle_bracket(name.end));
  }

  /// Closes what was left open inside the element that an end tag names. False if no such element is open.
  bool close_elements_inside(string_view tag, Span name) {
    if (is_void_tag(tag, options_)) return false;
    const auto tag_begin = static_cast<uint32_t>(source_.rfind('<', name.begin));
    size_t depth = open_.size();
    while (depth > 0 && !equals_ignoring_case(open_[depth - 1].element->tag, tag)) --depth;
    if (depth == 0) {
      diagnostics_.error(html::Error::InvalidEndTag, Span::at(tag_begin), "</", tag, "> closes nothing: no <", tag,
                         "> is open here.");
      return false;
    }
    if (open_.size() > depth) report_unclosed(*open_.back().element);
    while (open_.size() > depth) close_element(tag_begin);
    return true;
  }

  void close_unclosed_elements() {
    while (!open_.empty()) {
      Element& element = *open_.back().element;
      close_element(source_.size());
      element.inner_loc.end = element.inner_loc.begin;
      report_unclosed(element);
    }
  }

  void report_unclosed(const Element& element) {
    diagnostics_.error(html::Error::MissingEndTag, Span::at(element.loc.begin), "<", element.tag,
                       "> is never closed. Add </", element.tag, ">.");
  }

  void close_element(uint32_t end) {
    const auto [element, first_child] = open_.pop();
    element->loc.end = end;
    if (tokenizer_.interpolates) element->tag_type = type_of(*element, options_);
    if (pending_.size() > first_child) {
      if (element->is_block) element->inner_loc.end = std::min<uint32_t>(pending_.back()->loc.end, source_.size());
      Node* first = pending_[first_child];
      element->children = take_children(first_child, !tokenizer_.in_raw_text());
      if (element->ns == Namespace::Html && is_one_of(element->tag, "pre", "textarea")) drop_leading_line_break(first);
    }
    if (pre_depth_) pre_depth_ -= is_pre(*element, options_);
    if (element == v_pre_owner_) tokenizer_.interpolates = true;
    if (in_xml_ && current_namespace() == Namespace::Html) in_xml_ = false;
  }

  /// Browsers ignore a line break straight after `<pre>` and `<textarea>`.
  static void drop_leading_line_break(Node* first) {
    auto* text = match<Text>(first);
    if (!text) return;
    text->content.remove_prefix(has_prefix(text->content, "\r\n") ? 2 : text->content.starts_with('\n'));
  }

  Nodes take_children(uint32_t first, bool tidy_whitespace) {
    const std::span<Node*> nodes = pending_.from(first);
    size_t count = nodes.size();
    if (tidy_whitespace && pre_depth_) normalize_line_breaks(arena_, nodes);
    if (tidy_whitespace && !pre_depth_) count = condense_whitespace(arena_, nodes, options_.preserve_whitespace);
    pending_.truncate(first);
    return Nodes(arena_.copy(nodes.data(), count));
  }

  uint32_t past_angle_bracket(uint32_t from) const {
    if (source_[from] == '>') return from + 1;
    return std::min(source_.find('>', from), source_.size() - 1) + 1;
  }

  uint32_t first_open_child() const { return open_.empty() ? 0 : open_.back().first_child; }
  Namespace current_namespace() const { return open_.empty() ? options_.ns : open_.back().element->ns; }

  Arena& arena_;
  Diagnostics& diagnostics_;
  string_view source_;
  const ParserOptions& options_;
  html::Tokenizer tokenizer_;
  ExpressionParser expressions_;
  PropParser props_;
  Nodes pending_;
  List<OpenElement> open_;
  Buffer joined_text_;
  const Text* last_joined_ = nullptr;
  const Element* v_pre_owner_ = nullptr;
  uint32_t pre_depth_ = 0;
  bool in_xml_;  // Where `<style>` and `<title>` are ordinary elements.
};

}  // namespace

Root* parse(Arena& arena, Diagnostics& diagnostics, string_view source, const ParserOptions& options) {
  return Parser(arena, diagnostics, source, options).parse();
}

Root* root_of_block(Arena& arena, const Element& block, string_view source) {
  auto* root = make_node<Root>(arena);
  root->source = source;
  root->children = block.children;
  return root;
}

}  // namespace vueloce::templates
