#include "run.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  static constexpr vueloce::fuzz::Variant kVariants[] = {
      {"dom.compile", "{}"},
      {"dom.compile", R"({"mode":"module","hoistStatic":true,"cacheHandlers":true,"sourceMap":true})"},
      {"dom.compile", R"({"mode":"module","inline":true,"production":true,"hoistStatic":true,"isTS":true,
                          "bindingMetadata":{"count":"setup-ref","total":"setup-let","title":"props"}})"},
      {"dom.compile", R"({"prefixIdentifiers":true,"whitespace":"preserve","delimiters":["[[","]]"]})"},
      {"dom.parse", R"({"parseMode":"base"})"},
      {"ssr.compile", R"({"scopeId":"data-v-1","ssrCssVars":"{ a }","sourceMap":true})"},
      {"sfc.compileTemplate", R"({"id":"1","isProd":true,"transformAssetUrls":{"base":"/a"}})"},
      {"sfc.compileTemplate", R"({"id":"1","scoped":true,"ssr":true})"},
      {"vue2.compile", "{}"},
      {"vue2.compile", R"({"ssr":true,"compilerOptions":{"whitespace":"condense","comments":true,"scopeId":"a"}})"},
      {"vue2.compileTemplate", R"({"isTS":true,"transformAssetUrls":true,"bindingMetadata":{"count":"setup-ref"}})"},
  };
  return vueloce::fuzz::run({data, size}, kVariants);
}
