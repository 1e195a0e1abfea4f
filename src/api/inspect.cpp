#include "vueloce/inspect.h"

#include "api/conversions.h"
#include "api/tree_writer.h"
#include "template/parser.h"

namespace vueloce {

std::string describe_tree(string_view source, Stage stage, const CompileOptions& options) {
  const ArenaLease lease;
  Arena& arena = *lease;
  Diagnostics ignored(arena);
  if (stage == Stage::Transform) {
    const templates::Root* tree =
        sfc::compile_component(arena, ignored, source, api::component_options(options)).template_tree;
    return std::string(tree ? api::write_tree(arena, *tree) : "");
  }
  if (!sfc::check_source_size(ignored, source.size())) return {};
  const templates::ParserOptions parser{.production = options.production, .parse_mode = templates::ParseMode::Sfc};
  return std::string(api::write_tree(arena, *templates::parse(arena, ignored, source, parser)));
}

}  // namespace vueloce
