#include "run.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  static constexpr vueloce::fuzz::Variant kVariants[] = {
      {"sfc.compileStyle", R"({"id":"1","scoped":true})"},
      {"sfc.compileStyle", R"({"id":"1","scoped":true,"isProd":true,"sourceMap":true})"},
      {"sfc.compileStyle", R"({"id":"1","trim":false})"},
      {"vue2.compileStyle", R"({"id":"1","sourceMap":true})"},
  };
  return vueloce::fuzz::run({data, size}, kVariants);
}
