#include "vueloce/compile.h"

#include <algorithm>

#include "api/conversions.h"
#include "base/source_map.h"
#include "vue2/component.h"

namespace vueloce {
namespace {

Generated to_generated(Arena& arena, const Code& code, const sfc::Sources& sources, bool with_map) {
  Generated generated{std::string(code.text)};
  if (!with_map) return generated;
  SourceMap& map = generated.map.emplace();
  List<uint32_t> starts;
  for (const sfc::SourceFile& file : sources.files) {
    map.sources.emplace_back(file.name);
    map.sources_content.emplace_back(file.range.in(sources.text));
    starts.push(arena, file.range.begin);
  }
  Buffer mappings(arena, code.text.size());
  Lines lines(arena, sources.text);
  encode_mappings(mappings, code, lines, starts.from(1));
  map.mappings = mappings.view();
  return generated;
}

OtherBlock to_other_block(const sfc::Block& block, string_view source) {
  OtherBlock other{.type = std::string(block.type()), .content = std::string(block.content().in(source))};
  for (const auto& [name, attribute] : block.attrs) other.attributes.emplace(name, attribute->value);
  return other;
}

}  // namespace

CompileResult compile(string_view source, const CompileOptions& options) {
  const ArenaLease lease;
  Arena& arena = *lease;
  Diagnostics diagnostics(arena);
  const auto compile_component = options.vue == 2 ? vue2::compile_component : sfc::compile_component;
  const sfc::Component component = compile_component(arena, diagnostics, source, api::component_options(options));
  const sfc::Sources& sources = component.sources;

  CompileResult result{.ok = diagnostics.errors.empty(), .lang = std::string(component.lang)};
  result.diagnostics = api::to_diagnostics(arena, diagnostics, sources, options.colored_frames);
  for (const string_view file : component.deps) result.dependencies.emplace_back(file);
  for (const sfc::SourceFile& file : sources.files.from(1)) result.dependencies.emplace_back(file.name);
  if (!result.ok) return result;

  Output css(arena, 0, options.source_map);
  for (const sfc::Style& style : component.styles) {
    if (!style.is_compiled) {
      result.other_blocks.push_back(to_other_block(*style.block, sources.text));
    } else if (!options.custom_element) {
      css.append_code(style.code);
      if (!css.empty() && !css.view().ends_with('\n')) css.append('\n');
    }
  }
  for (const sfc::Block* block : component.descriptor.custom_blocks)
    result.other_blocks.push_back(to_other_block(*block, source));
  result.module = to_generated(arena, component.module, sources, options.source_map);
  result.css = to_generated(arena, css.code(), sources, options.source_map && !css.empty());
  return result;
}

std::string SourceMap::to_json() const {
  const ArenaLease arena;
  Buffer out(*arena);
  const auto write_list = [&](string_view name, const std::vector<std::string>& texts) {
    Separator comma(",");
    out.append(',', Quoted{name}, ":[");
    for (const std::string& text : texts) out.append(comma(), Quoted{text});
    out.append(']');
  };
  out.append(R"({"version":3)");
  write_list("sources", sources);
  write_list("sourcesContent", sources_content);
  write_list("names", {});
  out.append(R"(,"mappings":)", Quoted{mappings}, '}');
  return std::string(out.view());
}

std::string scope_id(string_view name, string_view source) {
  const ArenaLease arena;
  return std::string(sfc::scope_id_for(*arena, name, source));
}

string_view version() { return VUELOCE_VERSION; }

}  // namespace vueloce
