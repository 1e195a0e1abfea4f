#include <gtest/gtest.h>

#include <map>

#include "types/files/cache.h"
#include "types/files/paths.h"

namespace vueloce::types {
namespace {

TEST(Paths, AreMadeNormal) {
  EXPECT_EQ(normal_path("/a/./b//../c/"), "/a/c");
  EXPECT_EQ(normal_path("/../a"), "/a");
  EXPECT_EQ(normal_path("a/../../b"), "../b");
  EXPECT_EQ(normal_path("a/.."), ".");
  EXPECT_EQ(normal_path("C:\\a\\..\\..\\b"), "C:/b");
  EXPECT_EQ(normal_path("\\\\server\\share\\a"), "//server/share/a");
  EXPECT_EQ(join("/", "a"), "/a");
  EXPECT_EQ(join("a", "D:/b"), "D:/b");
}

TEST(Paths, EndAtTheirRoot) {
  for (const auto& [path, root] : std::map<string_view, string_view>{
           {"/a/b", "/"}, {"C:/a/b", "C:/"}, {"a/b", "."}, {"../a", "."}, {"//server/share", "/"}}) {
    string_view last;
    search_upwards(path, [&](string_view directory) {
      last = directory;
      return std::string();
    });
    EXPECT_EQ(last, root) << path;
  }
}

TEST(Paths, MatchGlobs) {
  EXPECT_TRUE(matches_glob("/app/src/A.vue", "/app/src/**/*.vue"));
  EXPECT_TRUE(matches_glob("/app/src/a/b/A.vue", "/app/**/a/**/?.v*"));
  EXPECT_TRUE(matches_glob("/app/.nuxt/a.ts", "/app/.nuxt/*"));
  EXPECT_FALSE(matches_glob("/app/.nuxt/a.ts", "/app/**/*"));
  EXPECT_FALSE(matches_glob("/app/src/a/A.vue", "/app/src/*.vue"));
}

/// One file, whose text and version a test sets.
struct OneFile final : FileSystem {
  FileStatus status(const std::string&) override {
    ++looks;
    return {FileStatus::Kind::File, version};
  }
  std::optional<std::string> read(const std::string&) override {
    ++reads;
    return text;
  }

  std::string text = "export type A = 1";
  uint64_t version = 1;
  int looks = 0;
  int reads = 0;
};

class Cache : public testing::Test {
 protected:
  /// As a new component would get it. Each stays alive, so that no two share an address.
  const Module* load() {
    return &views_.emplace_back(std::make_unique<Files>(arena_, options))->module(Files::at("/a.ts"));
  }

  OneFile file;
  Options options{.files = &file};

 private:
  Arena arena_;
  std::vector<std::unique_ptr<Files>> views_;
};

TEST_F(Cache, ReadsAFileAgainOnlyWhenItHasChanged) {
  const Module* first = load();
  EXPECT_EQ(load(), first);
  EXPECT_EQ(file.reads, 1);
  file.text = "export type B = 1";
  file.version = 2;
  EXPECT_TRUE(load()->top->exports.contains("B"));
  EXPECT_TRUE(first->top->exports.contains("A"));
}

TEST_F(Cache, ParsesTheSameTextOnce) {
  file.version = 0;
  EXPECT_EQ(load(), load());
  EXPECT_EQ(file.reads, 2);
}

TEST_F(Cache, LooksOnceForAWholeBatch) {
  options.fresh_since = now();
  load();
  load();
  EXPECT_EQ(file.looks, 1);
}

TEST_F(Cache, ForgetsWhatIsInvalidated) {
  load();
  file.text = "export type B = 1";
  invalidate("/x/../a.ts");
  EXPECT_TRUE(load()->top->exports.contains("B"));
}

}  // namespace
}  // namespace vueloce::types
