#include "api/conversions.h"

#include "base/code_frame.h"
#include "base/locator.h"

namespace vueloce::api {
namespace {

/// Drawing a frame reads the file up to its place, and nobody reads this many.
constexpr size_t kMostFrames = 100;

}  // namespace

sfc::ComponentOptions component_options(const CompileOptions& options) {
  sfc::ComponentOptions converted;
  converted.filename = options.filename;
  converted.display_name = options.display_name;
  converted.id = options.id;
  converted.id_covers_source = options.id_covers_source;
  converted.is_prod = options.production;
  converted.ssr = options.ssr;
  converted.source_map = options.source_map;
  converted.custom_element = options.custom_element;
  converted.keep_types = options.keep_types;
  converted.compile_styles = options.css;
  converted.standalone = options.standalone;
  converted.vue = options.vue;
  converted.linker = options.linker;
  converted.script.types.files = options.files;
  converted.script.types.fresh_since = options.fresh_since;
  return converted;
}

std::vector<Diagnostic> to_diagnostics(Arena& arena, const Diagnostics& diagnostics, const sfc::Sources& sources,
                                       bool colored_frames) {
  std::vector<Diagnostic> converted;
  Locator locator(arena, sources.text);
  const auto add = [&](Diagnostic::Severity severity, const Problem& problem) {
    const sfc::SourceFile& file = sources.file_at(problem.span.begin);
    const auto position = [&](uint32_t offset) {
      const TextPosition found = locator.position(offset);
      return Position{found.line - locator.position(file.range.begin).line + 1, found.column};
    };
    Buffer frame(arena);
    if (converted.size() < kMostFrames && !file.range.empty()) {
      const Span in_file{problem.span.begin - file.range.begin, problem.span.end - file.range.begin};
      write_code_frame(frame, file.range.in(sources.text), in_file, colored_frames);
    }
    converted.push_back({severity, problem.code, std::string(problem.message), std::string(file.name),
                         position(problem.span.begin), position(problem.span.end), std::string(frame.view())});
  };
  for (const Problem& problem : diagnostics.errors) add(Diagnostic::Severity::Error, problem);
  for (const Problem& problem : diagnostics.warnings) add(Diagnostic::Severity::Warning, problem);
  return converted;
}

}  // namespace vueloce::api
