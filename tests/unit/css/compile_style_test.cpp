#include <gtest/gtest.h>

#include <string>

#include "base/nesting.h"
#include "css/compile_style.h"
#include "css/errors.h"

namespace vueloce::css {
namespace {

std::string repeated(string_view text, size_t count) {
  std::string all;
  while (count--) all += text;
  return all;
}

class Style : public testing::Test {
 protected:
  /// The compiled CSS, with `[data-v-x]` shortened to `[x]`.
  std::string compile(string_view source, const StyleOptions& options) {
    const auto code = compile_style(arena, diagnostics, source, Span::all_of(source), options);
    std::string css(code ? code->text : "refused");
    for (size_t at = 0; (at = css.find("data-v-", at)) != std::string::npos;) css.erase(at, 7);
    return css;
  }

  std::string plain(string_view source) { return compile(source, {.id = "x"}); }
  std::string scoped(string_view source) { return compile(source, {.id = "data-v-x", .scoped = true}); }

  std::string selector(const std::string& text) {
    const std::string css = scoped(text + "{}");
    return css.substr(0, css.rfind('{'));
  }

  /// Whether `source` is refused with just this error.
  bool refused(string_view source, Error code, uint32_t offset) {
    diagnostics.errors.clear();
    return scoped(source) == "refused" && diagnostics.errors.size() == 1 &&
           diagnostics.errors[0].code == static_cast<uint16_t>(code) && diagnostics.errors[0].span.begin == offset;
  }

  Arena arena;
  Diagnostics diagnostics{arena};
};

TEST_F(Style, TrimsAroundRulesOnly) {
  EXPECT_EQ(plain(""), "");
  EXPECT_EQ(plain("  a { b: c;  }  \n\n  d{}  "), "\na { b: c;\n}\nd{}  ");
  EXPECT_EQ(plain("@media a {\r\n  b {\r\n    c: d\r\n  }\r\n}\r\n"), "@media a {\nb {\r\n    c: d\n}\n}\r\n");
  EXPECT_EQ(plain("\uFEFF  a{ }"), "\uFEFF\na{\n}");
  EXPECT_EQ(plain("a{} ; ; b{c:d;;}"), "a{} ;\nb{c:d;\n}");
  EXPECT_EQ(plain(R"(  /* a */  b: c;  @import "d" ;)"), "  /* a */  b: c;\n@import \"d\" ;");
  EXPECT_EQ(plain("a{@apply b }"), "a{@apply b }");
}

TEST_F(Style, KeepsOddButAcceptedText) {
  EXPECT_EQ(plain(R"(a{b:url(c;d//e{);f:"};"})"), R"(a{b:url(c;d//e{);f:"};"})");
  EXPECT_EQ(plain("a{--b:{c:d;e:f};--g:h:i}"), "a{--b:{c:d;e:f};--g:h:i}");
  EXPECT_EQ(plain("a{*zoom:1;b :c;filter:progid:D(e=1)}"), "a{*zoom:1;b :c;filter:progid:D(e=1)}");
  EXPECT_EQ(plain("@supports (--a:{b}){c{}}"), "@supports (--a:{b}){c{}}");
  EXPECT_EQ(plain("{}"), "{}");
}

TEST_F(Style, EscapesMarkup) {
  EXPECT_EQ(plain("/* </STYLE> <!-- <styles */"), R"(/* \3c /STYLE> \3c !-- <styles */)");
  EXPECT_EQ(plain(R"(a{b:v-bind(c) "<style>"})"), R"(a{b:var(--x-c) "\3c style>"})");
}

TEST_F(Style, RewritesVBind) {
  EXPECT_EQ(plain(R"(a{b:v-bind(c) v-bind ( "d.e" )})"), R"(a{b:var(--x-c) var(--x-d\.e)})");
  EXPECT_EQ(plain(R"css(a{b:v-bind('f(")")')})css"), R"(a{b:var(--x-f\(\"\)\"\))})");
  EXPECT_EQ(plain("a{b: /*c*/ v-bind(d) /*e*/ !important }"), "a{b: /*c*/ var(--x-d)  !important\n}");
  EXPECT_EQ(plain("a{--b:v-bind(é) }"), "a{--b:var(--x-é) }");
  EXPECT_EQ(plain("a{b:/*v-bind(c)*/d}"), "a{b:/*v-bind(c)*/d}");
}

TEST_F(Style, ScopesTheLastCompound) {
  EXPECT_EQ(selector("a > .b.c:hover::after"), "a > .b.c[x]:hover::after");
  EXPECT_EQ(selector("a , b\n"), "a[x], b[x]\n");
  EXPECT_EQ(selector(":root"), "[x]:root");
  EXPECT_EQ(selector(":hover.a"), ":hover.a[x]");
  EXPECT_EQ(selector(R"(a[b="]" i])"), R"(a[b="]" i][x])");
  EXPECT_EQ(selector(R"(.a\:b .\31 0)"), R"(.a\:b .\31 0[x])");
  EXPECT_EQ(selector(".é .😀"), ".é .😀[x]");
  EXPECT_EQ(selector("svg|a"), "svg|a[x]");
  EXPECT_EQ(selector("a /* b */ c"), "a  c[x]");
  EXPECT_EQ(selector("a/**/.b"), "a/**/.b[x]");
  EXPECT_EQ(selector("li:nth-child(2n + 1)"), "li[x]:nth-child(2n + 1)");
  EXPECT_EQ(selector("a,"), "a[x],");
}

TEST_F(Style, DropsALeadingUniversal) {
  EXPECT_EQ(selector("*"), "[x]");
  EXPECT_EQ(selector("* a"), "a[x]");
  EXPECT_EQ(selector("* > a"), " > a[x]");
  EXPECT_EQ(selector("a *"), "a[x] *");
  EXPECT_EQ(selector("a, *::before"), "a[x],[x]::before");
  EXPECT_EQ(selector(":hover *"), ":hover *[x]");
}

TEST_F(Style, ResolvesDeep) {
  EXPECT_EQ(selector(":deep(a)"), "[x] a");
  EXPECT_EQ(selector("a:deep(b c) d"), "a[x] b c d");
  EXPECT_EQ(selector("a > :deep(b, c)"), "a[x] >  b");
  EXPECT_EQ(selector("a ::v-deep(b)"), "a[x] b");
  EXPECT_EQ(selector("a >>> b"), "a[x] b");
  EXPECT_EQ(selector("a /deep/ b"), "a[x] b");
  EXPECT_EQ(selector("a ::v-deep b"), "a[x] b");
}

TEST_F(Style, ResolvesSlottedAndGlobal) {
  EXPECT_EQ(selector(":slotted(a b)"), "a b[x-s]");
  EXPECT_EQ(selector("a ::v-slotted(:hover)"), "a [x-s]:hover");
  EXPECT_EQ(selector("a :global(b c) d, e"), "b c, e[x]");
  EXPECT_EQ(selector(":slotted(:is(a, b))"), ":is(a[x-s], b[x-s])");
}

TEST_F(Style, ScopesInsideAlternatives) {
  EXPECT_EQ(selector(":is(a, b):hover"), ":is(a[x], b[x]):hover");
  EXPECT_EQ(selector("a :where(b)"), "a[x] :where(b)");
  EXPECT_EQ(selector(":where(a) b"), ":where(a) b[x]");
  EXPECT_EQ(selector(":not(a)"), "[x]:not(a)");
  EXPECT_EQ(selector(":has(a)"), "[x]:has(a)");
}

TEST_F(Style, HandlesDeepInsideArguments) {
  EXPECT_EQ(selector(":is(:deep(a)) b"), ":is([x] a) b");
  EXPECT_EQ(selector("a:has(:deep(b))"), "a[x]:has( b)");
  EXPECT_EQ(selector(":is(a, :deep(b))"), ":is(a[x],[x] b)");
  EXPECT_EQ(selector(":is(a, :deep(b)) c"), ":is(a) c[x], :is([x] b) c");
  EXPECT_EQ(selector(":not(a, :deep(b)) c"), ":not(a, :deep(b)) c[x]");
}

TEST_F(Style, ScopesNestedRules) {
  EXPECT_EQ(scoped("a{b{c:d}}"), "a{b[x]{c:d}}");
  EXPECT_EQ(scoped("a {\n  b: c;\n  d { e: f; }\n  /* g */\n}"),
            "a {\n&[x] {\n  b: c;\n  /* g */\n}\nd[x] { e: f;\n}\n}");
  EXPECT_EQ(scoped("a {\n  b { c: d }\n  @media e {\n    f: g\n  }\n}"),
            "a {\nb[x] { c: d\n}\n@media e {\n&[x] {\n    f: g\n}\n}\n}");
  EXPECT_EQ(scoped("a{@media b{c:d}}"), "a[x]{@media b{c:d}}");
  EXPECT_EQ(scoped("a{b{}@apply c;d:e}"), "a{&[x]{d:e}b[x]{}@apply c}");
  EXPECT_EQ(scoped("a :deep(b){c:d;e{f{}}}"), "a[x] b{c:d;e{f{}}}");
  EXPECT_EQ(scoped(":deep(a),b{c{}}"), "[x] a,b[x]{c{}}");
}

TEST_F(Style, RenamesKeyframes) {
  EXPECT_EQ(scoped("a{animation:1s  b ease, c  2s}@keyframes b{to{c:d}}"),
            "a[x]{animation:1s b-x ease, c  2s}@keyframes b-x{to{c:d}}");
  EXPECT_EQ(scoped("@-moz-keyframes a{}b{-moz-animation-name:c , a !important}"),
            "@-moz-keyframes a-x{}b[x]{-moz-animation-name:c,a-x !important}");
  EXPECT_EQ(scoped("@keyframes a-x{}b{animation:a-x}"), "@keyframes a-x{}b[x]{animation:a-x}");
  EXPECT_EQ(scoped("a{animation-name:b , c}"), "a[x]{animation-name:b , c}");
}

TEST_F(Style, FollowsItsOptions) {
  EXPECT_EQ(compile("  a { b: c  }", {.id = "x", .trim = false}), "  a { b: c  }");
  EXPECT_EQ(compile("a{b:v-bind(c)}", {.id = "data-v-x", .is_prod = true}), "a{b:var(--v6c337561)}");
}

// Vue's own compiler leaves one selector unscoped in each of these.
TEST_F(Style, LetsNoSelectorLeak) {
  EXPECT_EQ(scoped("a,b :deep(c){d:e;f{}}"), "a[x],b[x] c{&{d:e}f{}}");
  EXPECT_EQ(scoped(":slotted(a),:deep(b){c{}}"), "a[x-s],[x] b{c{}}");
  EXPECT_EQ(scoped(":is(a,:deep(b)) c{d{}}"), ":is(a) c[x], :is([x] b)[x] c{d{}}");
  EXPECT_EQ(selector(":is(:is(a,:deep(b)) c,d)"), ":is(:is(a) c[x], :is([x] b) c,d[x])");
}

TEST_F(Style, WarnsOnceForEachDeprecatedDeep) {
  scoped("a >>> b, c ::v-deep d, :deep(e) { f {} }");
  ASSERT_EQ(diagnostics.warnings.size(), 2);
  EXPECT_EQ(diagnostics.warnings[0].code, static_cast<uint16_t>(Error::DeprecatedDeepCombinator));
  EXPECT_EQ(diagnostics.warnings[1].code, static_cast<uint16_t>(Error::DeprecatedBareDeep));
}

TEST_F(Style, RefusesBadSyntax) {
  EXPECT_TRUE(refused("a{ b{c:d}", Error::UnclosedBlock, 0));
  EXPECT_TRUE(refused("a{b:c(d[e]}", Error::UnclosedBracket, 5));
  EXPECT_TRUE(refused("a{b:url(c\\", Error::UnclosedBracket, 7));
  EXPECT_TRUE(refused("a{b:'c\\'}", Error::UnclosedString, 4));
  EXPECT_TRUE(refused("a{}/*/", Error::UnclosedComment, 3));
  EXPECT_TRUE(refused("a{}}", Error::UnexpectedBrace, 3));
  EXPECT_TRUE(refused("a{ b; }", Error::UnknownWord, 3));
  EXPECT_TRUE(refused("a{// b\nc:d}", Error::UnknownWord, 5));
  EXPECT_TRUE(refused("a{b:red\nc:d}", Error::MissingSemicolon, 7));
  EXPECT_TRUE(refused("a{b::c}", Error::DoubleColon, 4));
  EXPECT_TRUE(refused(" @ a;", Error::UnnamedAtRule, 1));
}

TEST_F(Style, RefusesBadSelectors) {
  for (const char* source : {"a:{}", "a){}", "a!{}", "a/b{}", "a|{}", "[=a]{}", "[a=b/c]{}", "['a']{}", ":a.b(c){}"}) {
    EXPECT_TRUE(refused(source, Error::InvalidSelector, 0)) << source;
  }
  EXPECT_TRUE(refused("a{} b,,c{}", Error::EmptySelector, 4));
  EXPECT_TRUE(refused(":global a{}", Error::MissingPseudoArgument, 0));
}

TEST_F(Style, BoundsNestingButNotLength) {
  EXPECT_TRUE(refused(repeated("a{", 100000), Error::TooDeep, kMaxNesting * 2));
  EXPECT_TRUE(refused(repeated(":is(", 100000) + repeated(")", 100000) + "{}", Error::InvalidSelector, 0));
  EXPECT_EQ(scoped(repeated("a{b:c}", 20000)), repeated("a[x]{b:c}", 20000));
  EXPECT_EQ(selector(repeated("* ", 20000) + "a"), "a[x]");
  EXPECT_LT(selector(repeated(":has(a,b,:deep(c))", 40) + " d").size(), 200000);
}

TEST_F(Style, MapsARangeOfALargerFile) {
  const string_view source = "<style>a{b:c}d{}</style>";
  const auto code = compile_style(arena, diagnostics, source, {7, 16}, {.id = "x", .scoped = true, .source_map = true});
  ASSERT_TRUE(code);
  EXPECT_EQ(code->text, "a[data-v-x]{b:c}d[data-v-x]{}");
  std::string mappings;
  for (const Mapping& each : code->mappings) {
    mappings += concat(arena, each.generated, '<', each.original, '+', each.copied, ' ');
  }
  EXPECT_EQ(mappings, "0<7+0 11<8+5 16<13+0 27<14+2 ");
}

}  // namespace
}  // namespace vueloce::css
