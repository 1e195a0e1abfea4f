#include "run.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  static constexpr vueloce::fuzz::Variant kVariants[] = {
      {"compile", R"({"filename":"/A.vue","sourceMap":true,"script":{"fs":{"fileExists":1,"readFile":2}}})"},
      {"compile", R"({"filename":"/A.vue","isProd":true,"script":{"fs":{"fileExists":1,"readFile":2}}})"},
      {"compile", R"({"filename":"/A.vue","isProd":true,"ssr":true,"sourceMap":true,"script":{"fs":{}}})"},
      {"compile", R"({"filename":"/A.vue","ssr":true,"keepTypes":true,"customElement":true,"script":{"fs":{}}})"},
      {"compile", R"({"filename":"/A.vue","vue":2,"sourceMap":true,"script":{"fs":{"fileExists":1,"readFile":2}}})"},
      {"vue2.parse", R"({"pad":true,"sourceMap":true})"},
      {"sfc.parse", R"({"pad":true})"},
      {"sfc.templateTree", "{}"},
  };
  return vueloce::fuzz::run({data, size}, kVariants);
}
