#include "css/parse.h"

#include <algorithm>

#include "base/nesting.h"
#include "css/errors.h"
#include "css/tokenizer.h"

namespace vueloce::css {
namespace {

using enum TokenKind;

/// What a scan to the end of a statement, or to the start of its block, has found.
struct Head {
  TokenKind stop = End;  // `;`, `{`, `}` or the end of the input.
  uint32_t stop_offset = 0;
  uint32_t content_end = 0;  // Ahead of the space and comments that lead up to `stop`.
  uint32_t colons = 0;
  bool has_outer_colon = false;  // One that is outside all brackets.
  bool has_comment = false;
};

/// Which braces belong to a statement's own text rather than open its block.
enum class Braces : uint8_t {
  None,
  InBrackets,  // `@supports (--a: {})`
  AfterColon,  // `--a: { b: c }`
};

/// Each function that returns a bool or a pointer gives false or null once it has reported an error.
class Parser {
 public:
  Parser(Arena& arena, Diagnostics& diagnostics, string_view source, Span range)
      : arena_(arena), diagnostics_(diagnostics), source_(source), tokens_(source, range) {}

  /// Parses statements up to the `}` of `owner`, or to the end of the input if there is no owner.
  bool parse_block(Block& block, const Node* owner) {
    Node* last = nullptr;
    for (;;) {
      const Span before = skip_gap(last);
      const Token first = tokens_.next();
      if (first.kind == CloseBrace || first.kind == End) {
        block.after = before;
        block.close = first.span;
        return check_block_end(first, owner);
      }
      Node& node = *arena_.make<Node>();
      node.before = before;
      if (!parse_statement(node, first)) return false;
      if (node.kind != NodeKind::Comment) block.ends_with_semicolon = node.has_semicolon;
      (last ? last->next : block.first) = &node;
      last = &node;
    }
  }

 private:
  template <class... Parts>
  bool fail(Error code, Span span, const Parts&... message) {
    diagnostics_.error(code, span, message...);
    return false;
  }

  bool fail_unclosed(Span opening) {
    switch (source_[opening.begin]) {
      case '/': return fail(Error::UnclosedComment, opening, "This comment has no closing `*/`.");
      case '"':
      case '\'': return fail(Error::UnclosedString, opening, "This string has no closing quote.");
      default: return fail(Error::UnclosedBracket, opening, "This `", opening.in(source_), "` is never closed.");
    }
  }

  bool fail_unknown_word(Span word) {
    const bool is_line_comment = word.in(source_).starts_with("//");
    return fail(Error::UnknownWord, word,
                is_line_comment ? "CSS has no `//` comments. Write `/* */`, or give the style a `lang`."
                                : "Expected a declaration, `property: value`, or a rule, `selector { }`.");
  }

  bool check_block_end(const Token& end, const Node* owner) {
    if (end.kind == CloseBrace) return owner || fail(Error::UnexpectedBrace, end.span, "This `}` closes no block.");
    return !owner || fail(Error::UnclosedBlock, head_of(*owner), "This block has no closing `}`.");
  }

  static Span head_of(const Node& owner) { return {owner.before.end, owner.head_end + 1}; }

  /// Skips white space and stray semicolons. The first one after a rule goes to that rule, where trimming spares it.
  Span skip_gap(const Node* last) {
    uint32_t begin = tokens_.offset();
    tokens_.skip_space();
    for (bool first = true; tokens_.skip(';'); first = false) {
      if (first && last && last->kind == NodeKind::Rule) begin = last->block->close.end = tokens_.offset();
      tokens_.skip_space();
    }
    return {begin, tokens_.offset()};
  }

  bool parse_statement(Node& node, const Token& first) {
    if (first.kind == AtWord) return parse_at_rule(node, first);
    if (first.kind != Comment) return parse_rule_or_declaration(node, first);
    node.kind = NodeKind::Comment;
    node.head_end = first.span.end;
    return true;
  }

  bool parse_at_rule(Node& node, const Token& name) {
    node.kind = NodeKind::AtRule;
    node.name = {name.span.begin + 1, name.span.end};
    if (node.name.empty()) return fail(Error::UnnamedAtRule, name.span, "Expected a name after `@`.");
    Token first = tokens_.next();
    while (first.is_blank()) first = tokens_.next();
    Head head{.content_end = name.span.end};
    if (!scan_head(head, first.span.begin, Braces::InBrackets)) return false;
    node.value = {std::min(first.span.begin, head.content_end), head.content_end};
    return finish_statement(node, head, head.stop_offset);
  }

  bool parse_rule_or_declaration(Node& node, const Token& first) {
    node.is_custom_property = first.span.in(source_).starts_with("--");
    const bool starts_with_property = first.kind == Word && tokens_.skip(':');
    if (starts_with_property && tokens_.skip_simple_value()) {
      return finish_declaration(node, {Semicolon, tokens_.offset() - 1}, first.span, true);
    }

    Head head{.content_end = first.span.begin};
    const uint32_t from = starts_with_property ? first.span.end : first.span.begin;
    if (!scan_head(head, from, node.is_custom_property ? Braces::AfterColon : Braces::None)) return false;
    if (!closers_.empty()) return fail_unclosed(outer_bracket_);
    if (head.stop == OpenBrace) {
      node.kind = NodeKind::Rule;
      node.value = {first.span.begin, head.content_end};
      return finish_statement(node, head, head.stop_offset);
    }
    if (!head.has_outer_colon) return fail_unknown_word(first.span);
    return finish_declaration(node, head, first.span, starts_with_property);
  }

  bool finish_declaration(Node& node, const Head& head, Span first, bool starts_with_property) {
    node.kind = NodeKind::Declaration;
    const uint32_t end = head.stop == Semicolon || node.is_custom_property ? head.stop_offset : head.content_end;
    if (starts_with_property) {
      node.name = first;
      node.value = {first.end + 1, end};
    } else if (!split_declaration(node, {first.begin, end})) {
      return false;
    }
    if (source_[node.name.begin] == '*' || source_[node.name.begin] == '_') ++node.name.begin;
    node.before.end = node.name.begin;
    if (head.colons > 1 && !node.is_custom_property && !check_colons(node.value)) return false;
    return finish_statement(node, head, end);
  }

  bool finish_statement(Node& node, const Head& head, uint32_t head_end) {
    node.head_end = head_end;
    node.has_comment = head.has_comment;
    node.has_semicolon = head.stop == Semicolon;
    if (head.stop == OpenBrace) return parse_body(node);
    if (!node.has_semicolon) tokens_.move_to(head_end);
    return true;
  }

  bool parse_body(Node& owner) {
    const NestingLevel level(depth_);
    if (level.too_deep()) return fail(Error::TooDeep, head_of(owner), "Rules nest more than ", kMaxNesting, " deep.");
    owner.block = arena_.make<Block>();
    return parse_block(*owner.block, &owner);
  }

  /// Reads from `from` to the first `;`, `{` or `}` outside brackets. Brackets left open stay in `closers_`.
  bool scan_head(Head& head, uint32_t from, Braces braces) {
    closers_.clear();
    for (tokens_.move_to(from);; from = tokens_.offset()) {
      tokens_.skip_plain_text();
      uint32_t text_end = tokens_.offset();
      while (text_end > from && is_space(source_[text_end - 1])) --text_end;
      if (text_end > from) head.content_end = text_end;

      const Token token = tokens_.next();
      if (ends_head(head, token, braces)) {
        head.stop = token.kind;
        head.stop_offset = token.span.begin;
        return true;
      }
      if (token.kind == Unclosed) return fail_unclosed(token.span);
      if (token.kind == Comment) {
        head.has_comment = true;
      } else {
        head.content_end = token.span.end;
      }
    }
  }

  /// Follows brackets and colons, and says whether the head stops at `token`.
  bool ends_head(Head& head, const Token& token, Braces braces) {
    const bool outside = closers_.empty();
    switch (token.kind) {
      case End: return true;
      case Semicolon: return outside;
      case Colon:
        ++head.colons;
        head.has_outer_colon |= outside;
        return false;
      case OpenParen: open_bracket(token, CloseParen); return false;
      case OpenSquare: open_bracket(token, CloseSquare); return false;
      case OpenBrace:
        if (braces == Braces::AfterColon ? !head.has_outer_colon : braces == Braces::None || outside) return outside;
        open_bracket(token, CloseBrace);
        return false;
      default:
        if (!outside && token.kind == closers_.back()) closers_.pop();
        return outside && token.kind == CloseBrace;
    }
  }

  void open_bracket(const Token& token, TokenKind closer) {
    if (closers_.empty()) outer_bracket_ = token.span;
    closers_.push(arena_, closer);
  }

  /// Finds the property and the value where they are not simply a word and a colon: `color : red`, `:color: red`.
  bool split_declaration(Node& node, Span text) {
    const List<Token> tokens = tokenize(arena_, source_, text);
    const Token* token = tokens.begin();
    while (token < tokens.end() && token->kind != Word) ++token;
    if (token == tokens.end()) return fail_unknown_word(tokens.back().span);
    node.name = token->span;
    for (; token < tokens.end() && token->kind != Colon && !token->is_blank(); ++token) node.name.end = token->span.end;
    for (; token < tokens.end() && token->kind != Colon; ++token) {
      const string_view word = token->span.in(source_);
      if (token->kind == Word && std::any_of(word.begin(), word.end(), is_word_char)) {
        return fail_unknown_word(token->span);
      }
    }
    node.value = {token < tokens.end() ? token->span.end : text.end, text.end};
    return true;
  }

  /// A colon in a value, outside parentheses and not after `progid`, means that two declarations have run together.
  bool check_colons(Span value) {
    List<Token> words;
    Span previous;
    int depth = 0;
    for (const Token& token : tokenize(arena_, source_, value)) {
      depth += (token.kind == OpenParen) - (token.kind == CloseParen);
      if (token.kind != Colon || depth != 0) {
        previous = token.span;
      } else if (previous.in(source_) != "progid") {
        return fail_at_colon(words, token);
      }
      if (words.empty() ? !token.is_blank() : token.kind != Space) words.push(arena_, token);
    }
    return true;
  }

  bool fail_at_colon(const List<Token>& words, Token colon) {
    if (words.empty()) return fail(Error::DoubleColon, colon.span, "A declaration takes one colon, not two.");
    // The last word is the next property, so the value ended with the one before it.
    const Token last = words[words.size() < 2 ? 0 : words.size() - 2];
    return fail(Error::MissingSemicolon, Span::at(last.kind == Word ? last.span.end : last.span.begin),
                "Expected `;` before the next declaration.");
  }

  Arena& arena_;
  Diagnostics& diagnostics_;
  string_view source_;
  Tokenizer tokens_;
  List<TokenKind> closers_;
  Span outer_bracket_;
  uint32_t depth_ = 0;
};

}  // namespace

std::optional<Stylesheet> parse_stylesheet(Arena& arena, Diagnostics& diagnostics, string_view source, Span range) {
  constexpr string_view kByteOrderMark = "\xEF\xBB\xBF";
  Stylesheet sheet{arena, source, range, range.begin};
  if (range.in(source).starts_with(kByteOrderMark)) sheet.first_offset += kByteOrderMark.size();
  Parser parser(arena, diagnostics, source, {sheet.first_offset, range.end});
  if (!parser.parse_block(sheet.root, nullptr)) return std::nullopt;
  return sheet;
}

}  // namespace vueloce::css
