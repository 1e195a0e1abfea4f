// Compiles the components named on the command line in each of the ways that users do, so that the C++ compiler learns
// which code is hot. See cmake/profile.cmake.
#include <cstdio>
#include <span>
#include <string>

#include "base/buffer.h"
#include "bridge/bridge.h"
#include "vueloce/file_system.h"

namespace {

using namespace vueloce;

struct Use {
  string_view operation;
  string_view options;
};

constexpr Use kVue3Uses[] = {
    {"compile", R"("production":true,"isProd":true,"keepTypes":true)"},
    {"compile", R"("production":true,"isProd":true)"},
    {"compile", R"("production":true,"isProd":true,"keepTypes":true,"ssr":true)"},
    {"compile", R"("sourceMap":true,"keepTypes":true,"template":{"transformAssetUrls":{"includeAbsolute":true}})"},
    {"sfc.parse", R"("production":true,"sourceMap":false)"},
    {"sfc.parse", R"("sourceMap":true)"},
    {"sfc.compileScript", R"("id":"a","sourceMap":false,"genDefaultAs":"_sfc_main")"},
    {"sfc.compileTemplate", R"("production":true,"id":"a","parseOptions":{},"compilerOptions":{"sourceMap":false})"},
};

constexpr Use kVue2Uses[] = {
    {"compile", R"("vue":2,"production":true,"isProd":true)"},
    {"vue2.parse", R"("production":true)"},
};

/// Enough for work that is done once in a process to count for little.
constexpr int kRounds = 20;

bool compiles(const Use& use, string_view path, string_view source) {
  const ArenaLease arena;
  const string_view options = concat(*arena, "{\"filename\":", Quoted{path}, ',', use.options, '}');
  const std::optional<string_view> reply = bridge::call(*arena, {use.operation, options, source});
  // The single steps refuse a component that lacks their block.
  return reply && (use.operation != "compile" || !contains(reply->substr(0, reply->find('\n')), "\"errors\":["));
}

}  // namespace

int main(int count, char** arguments) {
  for (const std::string path : std::span(arguments + 1, count - 1)) {
    const std::string source = disk().read(path).value_or("");
    for (const Use& use : path.ends_with(".vue2.vue") ? std::span<const Use>(kVue2Uses) : kVue3Uses) {
      for (int round = 0; round < kRounds; ++round) {
        if (compiles(use, path, source)) continue;
        std::fprintf(stderr, "%s does not compile, so it would train the wrong code.\n", path.c_str());
        return 1;
      }
    }
  }
}
