#include <gtest/gtest.h>

#include "html/entities.h"
#include "html/inline_style.h"
#include "html/tokenizer.h"

namespace vueloce::html {
namespace {

class Html : public testing::Test {
 protected:
  /// Each token as `kind(text)`, with a start tag's attributes in square brackets.
  string_view tokens(string_view source) {
    constexpr string_view kKinds[] = {"text", "code", "start", "end", "comment", "cdata", "instruction", "stray"};
    Tokenizer tokenizer(diagnostics, source, "{{", "}}");
    Buffer out(arena);
    for (Token token = tokenizer.next(); token.kind != TokenKind::End; token = tokenizer.next()) {
      if (token.kind == TokenKind::Ignored) continue;
      const string_view text = token.span.in(source);
      out.append(kKinds[static_cast<size_t>(token.kind)], '(', text, ')');
      if (token.kind != TokenKind::StartTag) continue;
      for (Span name; tokenizer.next_in_tag(name) == TagPart::Attribute;) {
        out.append('[', name.in(source));
        if (AttributeValue value{}; tokenizer.read_value(value)) out.append('=', value.span.in(source));
        out.append(']');
      }
      if (is_one_of(text, "script", "textarea")) tokenizer.enter_raw_text(text, text == "textarea");
    }
    return out.view();
  }

  string_view in_text(string_view text) { return decode_entities(arena, text, EntityContext::Text); }
  string_view in_attribute(string_view text) { return decode_entities(arena, text, EntityContext::Attribute); }

  Arena arena;
  Diagnostics diagnostics{arena};
};

TEST_F(Html, CutsMarkupIntoTokens) {
  EXPECT_EQ(tokens("<p>a < b{{ c<d }}</p><!-- e --><![CDATA[f]]>"),
            "start(p)text(a < b)code( c<d )end(p)comment( e )cdata(f)");
  EXPECT_EQ(tokens("<a b c=d e = 'f>' :g=\"\"/>"), "start(a)[b][c=d][e=f>][:g=]");
  EXPECT_TRUE(diagnostics.errors.empty());
}

TEST_F(Html, RawTextEndsOnlyAtItsOwnEndTag) {
  EXPECT_EQ(tokens("<script></p>{{ a }}</scripts></SCRIPT>"), "start(script)text(</p>{{ a }}</scripts>)end(SCRIPT)");
  EXPECT_EQ(tokens("<textarea><b>{{ a }}</textarea>"), "start(textarea)text(<b>)code( a )end(textarea)");
}

TEST_F(Html, SaysWhatTheInputEndsIn) {
  const std::pair<string_view, Error> cases[] = {{"</", Error::EofBeforeTagName},
                                                 {"<a b='", Error::EofInTag},
                                                 {"<!-- a", Error::EofInComment},
                                                 {"<![CDATA[a", Error::EofInCdata},
                                                 {"{{ a }", Error::MissingInterpolationEnd}};
  for (const auto& [source, error] : cases) {
    diagnostics.errors = {};
    tokens(source);
    ASSERT_EQ(diagnostics.errors.size(), 1U) << source;
    EXPECT_EQ(Error{diagnostics.errors.front().code}, error) << source;
  }
}

TEST_F(Html, DecodesTheLongestName) {
  EXPECT_EQ(in_text("&lt;&notin;&notit;&unknown;&"), "<∉¬it;&unknown;&");
  EXPECT_EQ(in_text("&NotEqualTilde;"), "\u2242\u0338");
}

TEST_F(Html, DecodesNumbersAsBrowsersDo) {
  EXPECT_EQ(in_text("&#65&#x1F600;&#x80;&#;"), "A😀€&#;");
  EXPECT_EQ(in_text("&#0;&#xD800;&#99999999999999999999;"), "\uFFFD\uFFFD\uFFFD");
}

TEST_F(Html, LeavesQueriesInAttributesAlone) {
  EXPECT_EQ(in_attribute("?a&copy=1&copyb&copy;&copy"), "?a&copy=1&copyb©©");
  EXPECT_EQ(in_text("&copy=1"), "©=1");
}

TEST_F(Html, Escapes) { EXPECT_EQ(escape_html(arena, "<é a=\"'&\">"), "&lt;é a=&quot;&#39;&amp;&quot;&gt;"); }

TEST_F(Html, ReadsAnInlineStyle) {
  EXPECT_EQ(inline_style_as_json(arena, "a: 1; /* b: 2; */ c: url(d;e); a: 3;"), R"json({"a":"3","c":"url(d;e)"})json");
}

}  // namespace
}  // namespace vueloce::html
