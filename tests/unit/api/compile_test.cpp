#include "vueloce/compile.h"

#include <gtest/gtest.h>

#include <thread>

namespace vueloce {
namespace {

constexpr const char* kCard = R"(<script setup lang="ts">
import type { Props } from './props'
defineProps<Props>()
</script>
<template><p>{{ size }}</p></template>
<style scoped>p { top: 0 }</style>
<style lang="scss">$a: 1;</style>
<docs locale="en">A card.</docs>)";

class OneFile final : public FileSystem {
 public:
  FileStatus status(const std::string& path) override {
    return {path == "/app/props.ts" ? FileStatus::Kind::File : FileStatus::Kind::Missing};
  }
  std::optional<std::string> read(const std::string&) override { return "export type Props = { size: number }"; }
};

TEST(Compile, GivesTheModuleTheCssAndWhatIsLeft) {
  OneFile files;
  const CompileResult result = compile(kCard, {.filename = "/app/Card.vue", .id = "1234", .files = &files});
  ASSERT_TRUE(result.ok);
  EXPECT_EQ(result.lang, "js");
  EXPECT_NE(result.module.text.find("size: {}"), std::string::npos);
  EXPECT_FALSE(result.module.map);
  EXPECT_EQ(result.css.text, "p[data-v-1234] { top: 0\n}\n");
  EXPECT_EQ(result.dependencies, std::vector<std::string>{"/app/props.ts"});
  ASSERT_EQ(result.other_blocks.size(), 2U);
  EXPECT_EQ(result.other_blocks[0].content, "$a: 1;");
  EXPECT_EQ(result.other_blocks[1].type, "docs");
  EXPECT_EQ(result.other_blocks[1].attributes.at("locale"), "en");
}

TEST(Compile, LocatesAnErrorUnderTheDisplayName) {
  const CompileResult result =
      compile("<template>\n<p></template>", {.filename = "/app/A.vue", .display_name = "A.vue"});
  EXPECT_FALSE(result.ok);
  EXPECT_EQ(result.module.text, "");
  ASSERT_EQ(result.diagnostics.size(), 1U);
  const Diagnostic& error = result.diagnostics.front();
  EXPECT_EQ(std::tuple(error.file, error.code, error.start.line, error.start.column), std::tuple("A.vue", 24, 2, 1));
  EXPECT_EQ(error.frame, "1 | <template>\n2 | <p></template>\n  | ^");
}

TEST(Compile, TakesAnEmptyViewForAnEmptyFile) { EXPECT_EQ(compile({}, {}).diagnostics.size(), 1U); }

TEST(Compile, GivesEveryThreadTheSameResult) {
  OneFile files;
  const CompileOptions options{.filename = "/app/Card.vue", .source_map = true, .files = &files};
  const auto outcome = [&] {
    const CompileResult result = compile(kCard, options);
    return result.module.text + result.module.map.value().to_json();
  };
  const std::string expected = outcome();
  std::vector<std::thread> threads(8);
  for (std::thread& thread : threads) {
    thread = std::thread([&] {
      for (int i = 0; i < 200; ++i) ASSERT_EQ(outcome(), expected);
    });
  }
  for (std::thread& thread : threads) thread.join();
}

TEST(SourceMap, EscapesItsTexts) {
  const SourceMap map{{"a\"b.vue"}, {"\n"}, "AAAA"};
  EXPECT_EQ(map.to_json(),
            R"({"version":3,"sources":["a\"b.vue"],"sourcesContent":["\n"],"names":[],"mappings":"AAAA"})");
}

TEST(ScopeId, DependsOnTheNameAndTheTextButNotOnLineEndings) {
  EXPECT_EQ(scope_id("A.vue", "a\r\nb"), scope_id("A.vue", "a\nb"));
  EXPECT_NE(scope_id("A.vue", "a"), scope_id("A.vue", "b"));
  EXPECT_NE(scope_id("A.vue", "a"), scope_id("B.vue", "a"));

  const std::string source = "<template><p/></template><style scoped>p { top: 0 }</style>";
  const CompileResult result = compile(source, {.filename = "A.vue", .id_covers_source = true});
  EXPECT_NE(result.css.text.find(scope_id("A.vue", source)), std::string::npos);
}

}  // namespace
}  // namespace vueloce
