#include <algorithm>
#include <string>

#include "run.h"

/// The input is the content of a script block. Its last byte also picks the block's attributes.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  static constexpr vueloce::fuzz::Variant kVariants[] = {
      {"compile", R"({"filename":"/A.vue","sourceMap":true,"script":{"fs":{"fileExists":1,"readFile":2}}})"},
      {"compile", R"({"filename":"/A.vue","isProd":true,"script":{"fs":{"fileExists":1,"readFile":2}}})"},
      {"compile", R"({"filename":"/A.vue","vue":2,"script":{"fs":{"fileExists":1,"readFile":2}}})"},
      {"sfc.compileScript", R"({"filename":"/A.vue","id":"1","fs":{"fileExists":1,"readFile":2}})"},
  };
  static constexpr const char* kTags[] = {"<script setup lang=ts>", "<script setup lang=tsx>", "<script setup>",
                                          "<script lang=ts>", "<script lang=jsx>"};
  if (size == 0) return 0;
  const uint8_t* last = data + size - 1;
  const uint8_t* script_end = std::find(data, last, '\f');
  std::string block = kTags[*last % std::size(kTags)];
  block.append(data, script_end).append("</script>").append(script_end, last + 1);
  return vueloce::fuzz::run({reinterpret_cast<const uint8_t*>(block.data()), block.size()}, kVariants);
}
