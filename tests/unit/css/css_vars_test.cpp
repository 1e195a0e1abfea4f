#include "css/css_vars.h"

#include <gtest/gtest.h>

#include <string>

#include "base/buffer.h"

namespace vueloce::css {
namespace {

class CssVars : public testing::Test {
 protected:
  string_view collected(string_view style) {
    NameSet vars;
    collect_css_vars(arena, style, vars);
    Buffer out(arena);
    Separator bar("|");
    for (const auto& each : vars) out.append(bar(), each.name);
    return out.view();
  }

  Arena arena;
};

TEST_F(CssVars, CollectsEachExpressionOnce) {
  EXPECT_EQ(collected("a { b: v-bind(c) v-bind ( 'd.e' ) v-bind(\"c\") }"), "c|d.e");
  EXPECT_EQ(collected("v-bind(f(a, ')'))"), "f(a, ')')");
  EXPECT_EQ(collected("v-bind v-binder(a) v-bind(b"), "");
}

TEST_F(CssVars, SkipsCommentsButNotWhatLooksLikeThem) {
  EXPECT_EQ(collected("/* v-bind(a) */ // v-bind(b)\r\nv-bind(c) /* v-bind(d)"), "c");
  EXPECT_EQ(collected("url(//a) v-bind(b) '/*' v-bind(c) \\// v-bind(d)"), "b|c|d");
  EXPECT_EQ(collected("curl(//a) v-bind(b)"), "");
}

TEST_F(CssVars, FindsABindingAtEveryOffset) {
  for (size_t size = 0; size < 80; ++size) {
    EXPECT_EQ(collected(std::string(size, 'v') + "v-bind(a)" + std::string(80 - size, ' ')), "a") << size;
  }
}

TEST_F(CssVars, NamesVariables) {
  EXPECT_EQ(css_var_name(arena, "x", "a.b-é[\"c\"]", false, false), R"(x-a\.b-é\[\"c\"\])");
  EXPECT_EQ(css_var_name(arena, "x", "a.\"", false, true), R"(x-a\\.\\\")");
  EXPECT_EQ(css_var_name(arena, "x", "color", true, false), "de08153e");
  EXPECT_EQ(css_var_name(arena, "x", "é😀", true, false), "v2d48a58a");
}

TEST_F(CssVars, WritesAnObject) {
  const string_view vars[] = {"a", "b.c"};
  EXPECT_EQ(css_vars_object(arena, vars, "x", false, false), "{\n  \"x-a\": (a),\n  \"x-b\\.c\": (b.c)\n}");
  EXPECT_EQ(css_vars_object(arena, {vars, 1}, "x", false, true), "{\n  \":--x-a\": (a)\n}");
}

}  // namespace
}  // namespace vueloce::css
