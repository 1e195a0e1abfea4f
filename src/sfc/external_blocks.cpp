#include "sfc/external_blocks.h"

#include <algorithm>

#include "sfc/errors.h"
#include "sfc/link_imports.h"
#include "vueloce/linker.h"

namespace vueloce::sfc {
namespace {

/// Empty for plain HTML, JavaScript and CSS, as a block's `lang` is.
string_view language_of(string_view path) {
  const string_view extension = path.substr(path.rfind('.') + 1);
  return is_one_of(extension, "ts", "mts", "tsx", "jsx", "scss", "sass", "less", "styl", "pug") ? extension : "";
}

}  // namespace

const SourceFile& Sources::file_at(uint32_t offset) const {
  size_t index = files.size() - 1;
  while (files[index].range.begin > offset) --index;
  return files[index];
}

void attach_content(Arena& arena, Descriptor& descriptor, const Block*& block, string_view path, string_view text) {
  descriptor.source = concat(arena, descriptor.source, '\n', text);
  const uint32_t end = Span::all_of(descriptor.source).end;
  Block* attached = arena.make<Block>(*block);
  attached->external = arena.make<External>(path, language_of(path), Span{end - Span::all_of(text).end, end});
  block = attached;
}

void add_moved(Diagnostics& diagnostics, const Diagnostics& found, int64_t distance) {
  const auto moved = [&](uint32_t offset) { return static_cast<uint32_t>(std::max<int64_t>(offset + distance, 0)); };
  for (const auto& [code, span, text] : found.errors)
    diagnostics.error(code, {moved(span.begin), moved(span.end)}, text);
  for (const auto& [code, span, text] : found.warnings)
    diagnostics.warn(code, {moved(span.begin), moved(span.end)}, text);
}

void read_external_blocks(Arena& arena, Diagnostics& diagnostics, Descriptor& descriptor, Sources& sources,
                          Linker& linker, Required required) {
  const auto read = [&](const Block*& block, bool is_needed) {
    if (!block || block->src().empty()) return;
    const std::string path = linker.resolve(block->src());
    const Linker::Outcome file = linker.read(path);
    if (!file.text) {
      if (!is_needed || (!required.packages && !is_relative(block->src()))) return;
      return diagnostics.error(Error::UnreadableSrc, block->attrs.get("src")->value_loc, file.message);
    }
    if (!check_source_size(diagnostics, descriptor.source.size() + file.text->size())) return;
    attach_content(arena, descriptor, block, arena.copy(path), *file.text);
    sources.files.push(arena, {block->external->path, block->content()});
  };
  read(descriptor.template_block, true);
  if (descriptor.script && is_relative(descriptor.script->src())) read(descriptor.script, true);
  // Even a style that is not compiled has a say in the script, through `v-bind()`.
  for (const Block*& style : descriptor.styles) read(style, required.styles);
  sources.text = descriptor.source;
  if (sources.files.size() > 1) analyze_styles(arena, descriptor);
}

}  // namespace vueloce::sfc
