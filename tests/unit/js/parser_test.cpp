#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "base/text.h"
#include "js/errors.h"
#include "js/literals.h"
#include "js/parse.h"
#include "js/scope.h"
#include "js/strip_types.h"

namespace vueloce::js {
namespace {

constexpr Dialect kTypeScript{.typescript = true};

std::string repeated(string_view text, size_t count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

class JsParser : public testing::Test {
 protected:
  /// The text lies in a buffer of its exact size, so that a sanitizer sees any read beyond it.
  Input input(string_view text, Dialect dialect = kTypeScript) {
    bytes = std::vector<char>(text.begin(), text.end());
    source = {bytes.data(), bytes.size()};
    diagnostics.errors.clear();
    return {arena, diagnostics, source, Span::all_of(source), dialect};
  }

  /// The expression, with square brackets around each node that has children.
  std::string grouping(string_view text) {
    Node* root = parse_expression(input(text));
    if (!root) return "error";
    std::string marked;
    uint32_t copied = 0;
    const auto mark = [&](uint32_t offset, char bracket) {
      marked.append(Span{std::exchange(copied, offset), offset}.in(source)).push_back(bracket);
    };
    const auto enter = [&](Node* node) {
      if (match<Identifier>(node) || match<Literal>(node) || match<Parameter>(node)) return false;
      mark(node->span.begin, '[');
      return true;
    };
    Walker(arena).walk(root, enter, [&](Node* node) { mark(node->span.end, ']'); });
    return marked;
  }

  void expect_error(string_view text, Error code, string_view marked, Dialect dialect = kTypeScript) {
    ASSERT_EQ(parse_module(input(text, dialect)), nullptr) << text.substr(0, 80);
    ASSERT_EQ(diagnostics.errors.size(), 1U);
    EXPECT_EQ(diagnostics.errors[0].code, static_cast<uint16_t>(code)) << diagnostics.errors[0].message;
    if (code != Error::TooDeep) {
      EXPECT_EQ(diagnostics.errors[0].span.in(source), marked);
    }
  }

  /// Parses, and then takes the tree through every kind of walk.
  void expect_walkable(const std::string& text, Dialect dialect = kTypeScript) {
    Program* program = parse_module(input(text, dialect));
    ASSERT_NE(program, nullptr) << text.substr(0, 80);
    size_t open = 0;
    Walker(arena, true).walk(program, [&](Node*) { return ++open > 0; }, [&](Node*) { --open; });
    EXPECT_EQ(open, 0U);
    NameMap<uint32_t> known;
    IdentifierWalker(arena).walk(program, known, [](const Identifier*, bool, bool) {});
    for (const auto& [name, count] : known) EXPECT_EQ(count, 0U) << name;
    const string_view plain = strip_types(arena, source, program).patches.patched(arena, source, program->span);
    EXPECT_NE(parse_module(input(std::string(plain), {.jsx = dialect.jsx})), nullptr) << text.substr(0, 80);
  }

  std::string free_names(string_view text) {
    std::string names;
    NameMap<uint32_t> known;
    IdentifierWalker(arena).walk(parse_expression(input(text)), known,
                                 [&](const Identifier* id, bool is_referenced, bool is_local) {
                                   if (is_referenced && !is_local) names += id->name;
                                 });
    return names;
  }

  Arena arena;
  Diagnostics diagnostics{arena};
  std::vector<char> bytes;
  string_view source;
};

TEST_F(JsParser, GroupsByPrecedence) {
  EXPECT_EQ(grouping("a + b * c - d"), "[[a + [b * c]] - d]");
  EXPECT_EQ(grouping("a ** b ** c"), "[a ** [b ** c]]");
  EXPECT_EQ(grouping("a = b ? c : d || !e"), "[a = [b ? c : [d || [!e]]]]");
  EXPECT_EQ(grouping("new a.b().c"), "[[new [a.b]()].c]");
  EXPECT_EQ(grouping("a + b as C || d!"), "[[[a + b] as C] || [d!]]");
  EXPECT_EQ(grouping("(a + b) * c"), "[([a + b]) * c]");
}

TEST_F(JsParser, TellsLookalikesApart) {
  EXPECT_EQ(grouping("a<b>(c)"), "[a<b>(c)]");
  EXPECT_EQ(grouping("a < b > c"), "[[a < b] > c]");
  EXPECT_EQ(grouping("a ? (b) : c => d"), "[a ? (b) : [c => d]]");
  EXPECT_EQ(grouping("a ? (b) : c => d : e"), "[a ? [(b) : c => d] : e]");
  EXPECT_EQ(grouping("a / /b/ / c"), "[[a / /b/] / c]");
  EXPECT_EQ(grouping("a?.5:1"), "[a?.5:1]");
  EXPECT_EQ(grouping("a b"), "error");
}

TEST_F(JsParser, ReadsOnlyItsRange) {
  Input part = input("`{{ a.b }}'");
  part.range = {4, 7};
  EXPECT_EQ(parse_expression(part)->span, (Span{4, 7}));
}

TEST_F(JsParser, ParsesParametersAndHandlers) {
  EXPECT_EQ(parse_parameters(input("{ a = 1 }: A, b, ...c"))->size(), 3U);
  EXPECT_FALSE(parse_parameters(input("a, a")));
  EXPECT_EQ(parse_statements(input("if (a) b(); with (c) d"))->body.size(), 2U);
  EXPECT_EQ(parse_statements(input("import a from 'a'")), nullptr);
}

TEST_F(JsParser, DecodesLiteralsOnDemand) {
  const auto literal = [&](string_view text) { return &as<Literal>(parse_expression(input(text))); };
  EXPECT_EQ(string_value(arena, literal("'\\x41\\u{1F600}\\uD83D\\uDE00\\n\\\r\n'")), "A😀😀\n");
  EXPECT_EQ(number_value(literal("0xF_F")), 255);
  EXPECT_EQ(number_value(literal("1_0.5e1")), 105);
  EXPECT_EQ(as<Identifier>(parse_expression(input("\\u0061é"))).name, "aé");
}

TEST_F(JsParser, LocatesEachKindOfError) {
  expect_error("a(;", Error::UnexpectedToken, ";");
  expect_error("a → b", Error::InvalidCharacter, "→");
  expect_error("a = 'b\n'", Error::Unterminated, "'");
  expect_error("1_", Error::InvalidLiteral, "_");
  expect_error("let static", Error::ReservedWord, "static");
  expect_error("a() = 1", Error::InvalidTarget, "a()");
  expect_error("let a; { var a }", Error::Redeclaration, "a");
  expect_error("export { a }", Error::UndeclaredName, "a");
  expect_error("return", Error::Misplaced, "return");
  expect_error("with (a) {}", Error::StrictMode, "with");
  expect_error("class A { get b(c) {} }", Error::InvalidMember, "get b");
  expect_error("declare let a = b()", Error::InvalidDeclaration, "b()");
  expect_error("class A { readonly static b }", Error::InvalidModifier, "static");
  expect_error("type A = [B?, C]", Error::InvalidType, "C");
  expect_error("<a></b>", Error::InvalidJsx, "</b>", {.jsx = true});
  expect_error("<a \\u0062 />", Error::InvalidJsx, "\\", {.jsx = true});
}

TEST_F(JsParser, FindsTheNamesThatAnExpressionReads) {
  EXPECT_EQ(free_names("a.x[b] + { x: c, d, [e]: 1 }"), "abcde");
  EXPECT_EQ(free_names("(x, { y }) => { const z = x + y; return z + a as X }"), "a");
}

TEST_F(JsParser, AllowsDeepNestingAndRefusesDeeper) {
  struct Nest {
    string_view start, open, middle, close;
    Dialect dialect = kTypeScript;
  };
  const Nest nests[] = {
      {"a = ", "(", "b", ")"},
      {"a = ", "[", "b", "]"},
      {"a = ", "{ b: ", "c", "}"},
      {"", "a(", "b", ")"},
      {"a = ", "!", "b", ""},
      {"a = ", "b ? c : ", "d", ""},
      {"a = ", "b ** ", "c", ""},
      {"a = ", "`${", "b", "}`"},
      {"a = ", "new ", "B", ""},
      {"a = ", "(b = ", "c", ")"},
      {"a = ", "() => {", "", "}"},
      {"", "{", "", "}"},
      {"", "if (a) ", "b", ""},
      {"", "function a() {", "", "}"},
      {"", "class A { b() {", "", "}}"},
      {"let ", "[", "a = b", "]"},
      {"let a: ", "B<", "C", ">"},
      {"let a: ", "{ b: ", "C", "}"},
      {"let a: ", "() => ", "B", ""},
      {"", "namespace A { b; ", "", "}"},
      {"", "<a>", "", "</a>", {.jsx = true}},
  };
  for (const auto& [start, open, middle, close, dialect] : nests) {
    // An assignment in brackets is two levels, and so is a compiled namespace.
    const size_t depth = open == "(b = " || open.starts_with("namespace") ? 250 : 500;
    const auto nested = [&](size_t count) {
      return std::string(start) + repeated(open, count) + std::string(middle) + repeated(close, count) +
             (start == "let " ? " = c" : "");
    };
    expect_walkable(nested(depth), dialect);
    expect_error(nested(20'000), Error::TooDeep, "", dialect);
  }
}

TEST_F(JsParser, TakesFlatInputOfAnyLength) {
  for (const string_view link : {" + b", " && b", ".b", "?.b", "()", "[b]", "!", " as B", "`b`", ", b"}) {
    expect_walkable("a" + repeated(link, 20'000));
  }
  expect_walkable("if (a) b" + repeated("\nelse if (a) b", 20'000));
  expect_walkable("let a: B" + repeated(" | C", 20'000) + repeated("[]", 20'000));
}

}  // namespace
}  // namespace vueloce::js
