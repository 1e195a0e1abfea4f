#include "sfc/compile_styles.h"

#include "sfc/block_text.h"
#include "sfc/errors.h"
#include "vueloce/linker.h"

namespace vueloce::sfc {
namespace {

class StyleCompiler {
 public:
  StyleCompiler(Arena& arena, Diagnostics& diagnostics, string_view source, string_view id,
                const ComponentOptions& options, CompileCss compile_css)
      : arena_(arena),
        diagnostics_(diagnostics),
        source_(source),
        id_(id),
        options_(options),
        compile_css_(compile_css) {}

  Style compile(const Block& block) {
    const Style as_written{&block, false, {block.content().in(source_)}};
    if (!options_.compile_styles) return as_written;
    if (options_.standalone && block.has("module")) {
      diagnostics_.error(Error::NeedsBundler, block.attrs.get("module")->loc,
                         "CSS modules need a bundler. Without one, use <style scoped>.");
    }
    if (block.is_written_in("css", "postcss")) {
      return {&block, true, compile_css(diagnostics_, block, source_, block.content())};
    }
    if (options_.linker && block.src().empty()) return {&block, true, compile_preprocessed(block)};
    if (options_.custom_element) {
      diagnostics_.warn(Error::StyleNotAttached, block.start_tag(),
                        "The custom element does not get this style, because it is not plain CSS in this file.");
    }
    return as_written;
  }

 private:
  Code compile_css(Diagnostics& diagnostics, const Block& block, string_view text, Span range) const {
    const css::StyleOptions options{
        .id = id_, .scoped = block.has("scoped"), .is_prod = options_.is_prod, .source_map = options_.source_map};
    return compile_css_(arena_, diagnostics, text, range, options).value_or(Code{});
  }

  /// Places in the preprocessor's output mean nothing to the user, so errors and mappings point at the whole block.
  Code compile_preprocessed(const Block& block) {
    // With its padding, a block has the file's own line numbers in the preprocessor's messages.
    const auto padded = block.external ? std::nullopt : adjusted_text(arena_, source_, block, Pad::Lines);
    const auto [css, message] =
        options_.linker->preprocess(block.lang(), padded ? padded->text : block.content().in(source_),
                                    block.external ? block.external->path : options_.filename);
    if (!css) diagnostics_.error(Error::Preprocessor, block.start_tag(), message);
    if (!css || !check_source_size(diagnostics_, css->size())) return {};
    if (!message.empty()) diagnostics_.warn(Error::Preprocessor, block.start_tag(), message);

    Diagnostics in_css(arena_);
    const string_view text = arena_.copy(*css);
    const Code code = compile_css(in_css, block, text, Span::all_of(text));
    for (const Problem& problem : in_css.errors) {
      diagnostics_.error(problem.code, block.start_tag(), "In the CSS made from this style: ", problem.message);
    }
    return {code.text, {arena_.make<Mapping>(0U, block.content().begin, 0U), 1}};
  }

  Arena& arena_;
  Diagnostics& diagnostics_;
  string_view source_;
  string_view id_;
  const ComponentOptions& options_;
  CompileCss compile_css_;
};

}  // namespace

List<Style> compile_styles(Arena& arena, Diagnostics& diagnostics, const Descriptor& descriptor, string_view id,
                           const ComponentOptions& options, CompileCss compile_css) {
  StyleCompiler compiler(arena, diagnostics, descriptor.source, id, options, compile_css);
  List<Style> styles;
  for (const Block* block : descriptor.styles) styles.push(arena, compiler.compile(*block));
  return styles;
}

}  // namespace vueloce::sfc
