#include <gtest/gtest.h>

#include <cmath>
#include <string>

#include "template/constant.h"
#include "template/url.h"
#include "template/whitespace.h"

namespace vueloce::templates {
namespace {

class Values : public testing::Test {
 protected:
  using Type = Constant::Type;

  string_view parts(string_view text) {
    const Url url = parse_url(arena, text);
    return concat(arena, url.origin, '|', url.path, '|', url.hash);
  }

  static Constant text(string_view content) { return {Type::String, 0, content}; }
  static Constant number(double value) { return {Type::Number, value}; }

  Constant holding(Type type, std::initializer_list<std::pair<string_view, Constant>> members) {
    Constant result{type};
    for (const auto& [name, value] : members) result.members.add(arena, name, arena.make<Constant>(value));
    return result;
  }

  Arena arena;
};

TEST_F(Values, CondensesWhiteSpaceWhereverItLies) {
  for (size_t size = 0; size < 40; ++size) {
    const std::string word(size, 'a');
    const std::string tidy = word + " b ";
    EXPECT_EQ(condense(arena, tidy).data(), tidy.data());
    for (const string_view run : {"  ", "\n", " \t", "\r\n\f  "}) {
      EXPECT_EQ(condense(arena, concat(arena, word, run, 'b', run)), tidy);
    }
  }
}

TEST_F(Values, SplitsUrls) {
  EXPECT_EQ(parts("./a.svg?b#c"), "|./a.svg?b|#c");
  EXPECT_EQ(parts("HTTPS://user@Example.com:8080/A"), "https://example.com:8080|/A|");
  EXPECT_EQ(parts("~/a\\b c.png"), "|a/b%20c.png|");
}

TEST_F(Values, JoinsUrls) {
  EXPECT_EQ(join_url(arena, "//example.com", "/a/b/", "../c/./d.png?e/../f"), "//example.com/a/c/d.png?e/../f");
  EXPECT_EQ(join_url(arena, "", "/", "../../a"), "/a");
  EXPECT_EQ(join_url(arena, "", "a", "../../b/"), "../b/");
}

TEST_F(Values, DecodesOnlyValidUrls) {
  EXPECT_EQ(decode_url(arena, "a%20%C3%A9"), "a é");
  for (const string_view url : {"100%", "%2", "%zz", "%20%E9"}) EXPECT_EQ(decode_url(arena, url), url);
}

TEST_F(Values, ReadsNumbersAsJavaScriptDoes) {
  const std::pair<string_view, double> cases[] = {{"", 0},      {" 1e3\n", 1000}, {"-.5", -0.5},           {"0x1F", 31},
                                                  {"0b101", 5}, {"0O17", 15},     {"-Infinity", -INFINITY}};
  for (const auto& [written, value] : cases) EXPECT_EQ(text(written).as_number(arena), value) << written;
  for (const string_view written : {"1px", "inf", "nan", "-0x1", "0x1p3", "0b2", "0x", "1_0"}) {
    EXPECT_TRUE(std::isnan(text(written).as_number(arena))) << written;
  }
}

TEST_F(Values, ShowsConstantsAsTheRuntimeDoes) {
  const Constant object = holding(Type::Object, {{"fontSize", number(1)}, {"b", {}}, {"c", text("")}});
  const Constant array = holding(Type::Array, {{"0", text("d: e")}, {"1", {Type::Null}}, {"2", object}});
  EXPECT_EQ(object.as_display_text(arena), "{\n  \"fontSize\": 1,\n  \"c\": \"\"\n}");
  EXPECT_EQ(array.as_string(arena), "d: e,,[object Object]");
  EXPECT_EQ(array.as_class(arena), "d: e fontSize");
  EXPECT_EQ(array.as_style(arena), "d:e;font-size:1;c:;");
}

}  // namespace
}  // namespace vueloce::templates
