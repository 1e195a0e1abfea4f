#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <string>

#ifndef _WIN32
#include <sys/mman.h>
#include <unistd.h>
#endif

#include "base/edits.h"
#include "base/lines.h"
#include "base/locator.h"
#include "base/name_map.h"
#include "base/scan.h"
#include "base/unicode.h"
#include "base/word_set.h"

namespace vueloce {
namespace {

class Base : public testing::Test {
 protected:
  string_view rendered(const Edits& edits) {
    Output out(arena, 8, false);
    edits.render(out);
    return out.view();
  }

  Arena arena;
};

TEST(ArenaLease, NestedLeaseLeavesTheOuterArenaAlone) {
  const ArenaLease outer;
  const string_view kept = (*outer).copy("outer");
  {
    (*ArenaLease()).copy("inner");
  }
  (*outer).copy("again");
  EXPECT_EQ(kept, "outer");
}

TEST_F(Base, NameMapKeepsTheOrderOfInsertion) {
  NameMap<uint32_t> map;
  for (uint32_t i = 0; i < 1000; ++i) map.set(arena, concat(arena, "name", i), i);
  EXPECT_FALSE(map.add(arena, "name7", 0));
  map.set(arena, "name0", 5);
  EXPECT_EQ(map.size(), 1000U);
  EXPECT_EQ(map.begin()->name, "name0");
  EXPECT_EQ(map.get("name0"), 5U);
  EXPECT_EQ(map.get("name999"), 999U);
  EXPECT_EQ(map.find("name1000"), nullptr);
}

TEST_F(Base, NameMapFindsEachNameAtEverySizeAndAfterClearing) {
  NameMap<uint32_t> map;
  for (const string_view stem : {"a", "a name that is longer than thirty-two bytes"}) {
    map.clear();
    for (uint32_t count = 0; count < 300; ++count) {
      ASSERT_TRUE(map.add(arena, concat(arena, stem, count), count));
      for (uint32_t i = 0; i <= count; ++i) ASSERT_EQ(map.get(concat(arena, stem, i)), i);
    }
    EXPECT_EQ(map.contains("a7"), stem == "a");
  }
}

TEST_F(Base, NameMapTellsApartNamesThatShareARoughHash) {
  NameMap<char> map;
  for (char c = 'a'; c <= 'z'; ++c) EXPECT_TRUE(map.add(arena, concat(arena, 'x', c, "yyz"), c));
  for (char c = 'a'; c <= 'z'; ++c) EXPECT_EQ(map.get(concat(arena, 'x', c, "yyz")), c);
  EXPECT_FALSE(map.contains("x_yyz"));
  EXPECT_FALSE(map.contains(""));
}

TEST(FindText, AgreesWithTheStandardSearch) {
  const std::string text = "awaawt await*/ a*/wait " + std::string(40, 'a') + "awaitawait*/";
  for (const string_view sought : {"await", "*/", "a", "absent"}) {
    for (size_t size = 0; size <= text.size(); ++size) {
      const string_view part(text.data(), size);
      for (size_t from = 0; from <= size + 1; ++from) ASSERT_EQ(find_text(part, sought, from), part.find(sought, from));
    }
  }
}

TEST(WordSet, HoldsWholeWordsOnly) {
  static constexpr WordSet kWords("a br input");
  EXPECT_TRUE(kWords.contains("a"));
  EXPECT_TRUE(kWords.contains("input"));
  EXPECT_FALSE(kWords.contains("b"));
  EXPECT_FALSE(kWords.contains(""));
}

TEST_F(Base, WritesStringsAndNumbersAsJavaScriptDoes) {
  EXPECT_EQ(concat(arena, Quoted{"a\"\\\n\x01é"}), R"("a\"\\\n\u0001é")");
  const auto text = [&](double value) { return concat(arena, JsNumber{value}); };
  EXPECT_EQ(text(-0.0), "0");
  EXPECT_EQ(text(1200), "1200");
  EXPECT_EQ(text(-1.5), "-1.5");
  EXPECT_EQ(text(0.000001), "0.000001");
  EXPECT_EQ(text(1.5e-7), "1.5e-7");
  EXPECT_EQ(text(1e21), "1e+21");
  EXPECT_EQ(text(std::nan("")), "NaN");
}

TEST_F(Base, ChangesCaseAndTrims) {
  EXPECT_EQ(camelize(arena, "foo-bar--baz-"), "fooBar-Baz-");
  EXPECT_EQ(hyphenate(arena, "FooBar:Baz"), "foo-bar:baz");
  EXPECT_EQ(trim("\uFEFF\u00A0 é \u3000"), "é");
}

TEST_F(Base, EncodesWhatItDecodes) {
  for (const char32_t value : {U'a', U'é', U'中', U'😀'}) {
    Buffer out(arena);
    append_code_point(out, value);
    EXPECT_EQ(first_code_point(out.view()).value, value);
    EXPECT_EQ(last_code_point(out.view()).size, out.size());
  }
}

TEST(Scan, FindsAByteAtEveryPlace) {
  for (size_t place = 0; place < 40; ++place) {
    std::string text(40, ' ');
    text[place] = '<';
    const char* begin = text.data();
    EXPECT_EQ((find_any<'&', '<'>(begin, begin + 40)), begin + place);
    EXPECT_EQ(skip_all<' '>(begin, begin + 40), begin + place);
    EXPECT_EQ(find_any<'<'>(begin, begin + place), begin + place);
  }
}

TEST_F(Base, WhatFollowsATextIsNoPartOfIt) {
  const string_view first = "abcdefghijklmnopqrstuvwxyz0123456789";
  for (size_t size = 0; size < first.size(); ++size) {
    const string_view text = first.substr(0, size);
    const std::string other = std::string(text) + std::string(Chunk::kSize, '<');
    const string_view same(other.data(), size);
    EXPECT_TRUE(same_text(text, same));
    EXPECT_EQ(hash_name(text), hash_name(same));
    EXPECT_FALSE(contains_any<'<'>(same));
    EXPECT_EQ(concat(arena, same, '.', same), std::string(text) + '.' + std::string(text));
    EXPECT_FALSE(same_text(first.substr(0, size + 1), {other.data(), size + 1}));
  }
}

#ifndef _WIN32
TEST_F(Base, ReadsNothingFromThePageAfterAText) {
  const auto page = static_cast<size_t>(sysconf(_SC_PAGESIZE));
  auto* memory = static_cast<char*>(mmap(nullptr, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0));
  char* const end = memory + page;
  ASSERT_EQ(mprotect(end, page, PROT_NONE), 0);
  std::fill(memory, end, 'a');
  for (size_t size = 0; size < 40; ++size) {
    const string_view text(end - size, size);
    const std::string copy(size, 'a');
    EXPECT_TRUE(same_text(text, copy));
    EXPECT_EQ(hash_name(text), hash_name(copy));
    EXPECT_EQ(skip_all<'a'>(text.data(), end), end);
    EXPECT_EQ(concat(arena, text), copy);
  }
  munmap(memory, 2 * page);
}
#endif

TEST_F(Base, LinesAndLocatorAgreeAtEveryOffset) {
  std::string text;
  for (size_t size = 0; size < 200; size += 1 + size / 4) text.append(size, 'a').append(size % 3 ? "\n" : "é\n\n");
  for (const size_t size : {size_t{0}, size_t{64}, text.size()}) {
    const string_view part(text.data(), size);
    Lines lines(arena, part);
    Locator locator(arena, part);
    for (auto offset = static_cast<uint32_t>(size + 1); offset-- > 0;) {
      const LineColumn found = lines.locate(offset);
      ASSERT_EQ(found.line, std::ranges::count(part.substr(0, offset), '\n'));
      ASSERT_EQ(found.line + 1, locator.position(offset).line);
      ASSERT_EQ(found.column + 1, locator.position(offset).column);
    }
  }
}

TEST_F(Base, LocatorCountsUtf16Units) {
  const std::string source = std::string(127, 'a') + "\r\n😀é!";
  const TextPosition found = Locator(arena, source).position(source.find('!'));
  EXPECT_EQ(found.offset, 132U);
  EXPECT_EQ(found.line, 2U);
  EXPECT_EQ(found.column, 4U);
}

TEST_F(Base, InsertedTextMovesWithItsSide) {
  Edits edits(arena, "abcdef");
  edits.append_left(4, "L");
  edits.append_right(4, "R");
  edits.move({2, 4}, 0);
  edits.prepend("<");
  edits.append(">");
  EXPECT_EQ(rendered(edits), "<cdLabRef>");
}

TEST_F(Base, ReplacingDropsEarlierInsertionsOnly) {
  Edits edits(arena, "abcdef", {1, 5});
  edits.append_left(3, "gone");
  edits.replace({2, 4}, "X");
  edits.prepend_right(2, "kept");
  EXPECT_EQ(rendered(edits), "bkeptXe");
}

}  // namespace
}  // namespace vueloce
