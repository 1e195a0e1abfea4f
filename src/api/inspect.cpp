#include "vueloce/inspect.h"

#include "api/conversions.h"
#include "api/stages.h"
#include "api/tree_writer.h"
#include "template/parser.h"

namespace vueloce {

string_view api::write_stage(Arena& arena, string_view source, Stage stage, const sfc::ComponentOptions& options) {
  Diagnostics ignored(arena);
  if (stage == Stage::Transform) {
    const templates::Root* tree = sfc::compile_component(arena, ignored, source, options).template_tree;
    return tree ? write_tree(arena, *tree) : "";
  }
  if (!sfc::check_source_size(ignored, source.size())) return {};
  templates::ParserOptions parser = options.compiler;
  parser.production = options.is_prod;
  parser.parse_mode = templates::ParseMode::Sfc;
  return write_tree(arena, *templates::parse(arena, ignored, source, parser));
}

std::string describe_tree(string_view source, Stage stage, const CompileOptions& options) {
  const ArenaLease arena;
  return std::string(api::write_stage(*arena, source, stage, api::component_options(options)));
}

}  // namespace vueloce
