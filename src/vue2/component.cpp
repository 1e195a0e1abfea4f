#include "vue2/component.h"

#include <algorithm>

#include "base/scope_id.h"
#include "sfc/component_compiler.h"
#include "sfc/errors.h"
#include "vue2/script/compile_script.h"
#include "vue2/style.h"
#include "vue2/template/compile.h"

namespace vueloce::vue2 {
namespace {

/// The text of a block without its indentation, and the way back from there to the file.
class DeindentedText {
 public:
  DeindentedText(Arena& arena, string_view source, Span range)
      : arena_(arena), range_(range), code_(deindent(arena, source, range, true)) {}

  string_view text() const { return code_.text; }
  Span in_file(Span span) const { return {in_file(span.begin), in_file(span.end)}; }

  /// `code` was compiled from `text()`.
  Code in_file(const Code& code) const {
    List<Mapping> mappings;
    for (Mapping mapping : code.mappings) {
      // A copied stretch is in one piece in the file only as far as the end of its line.
      do {
        const auto next_line = line_after(mapping.original);
        const uint32_t size = next_line == code_.mappings.end()
                                  ? mapping.copied
                                  : std::min(mapping.copied, next_line->generated - mapping.original);
        mappings.push(arena_, {mapping.generated, in_file(mapping.original), size});
        mapping = {mapping.generated + size, mapping.original + size, mapping.copied - size};
      } while (mapping.copied > 0);
    }
    return {code.text, mappings};
  }

 private:
  std::span<const Mapping>::iterator line_after(uint32_t offset) const {
    return std::ranges::upper_bound(code_.mappings, offset, {}, &Mapping::generated);
  }

  uint32_t in_file(uint32_t offset) const {
    const auto next_line = line_after(offset);
    if (next_line == code_.mappings.begin()) return range_.begin;
    return std::min(next_line[-1].original + (offset - next_line[-1].generated), range_.end);
  }

  Arena& arena_;
  Span range_;
  Code code_;
};

std::optional<Code> compile_css(Arena& arena, Diagnostics& diagnostics, string_view source, Span range,
                                const css::StyleOptions& given) {
  css::StyleOptions options = given;
  options.id = concat(arena, kScopeIdPrefix, given.id);
  const DeindentedText style(arena, source, range);
  Diagnostics found(arena);
  const std::optional<Code> code = vue2::compile_style(arena, found, style.text(), Span::all_of(style.text()), options);
  for (const auto& [error, span, message] : found.errors) diagnostics.error(error, style.in_file(span), message);
  return code ? std::optional(style.in_file(*code)) : std::nullopt;
}

/// The block in the shape that the steps shared with Vue 3 know.
const sfc::Block* shared_block(Arena& arena, const Block* block) {
  if (!block) return nullptr;
  auto& element = *arena.make<templates::Element>();
  element.tag = block->type;
  element.inner_loc = block->content.value_or(Span::at(block->start_tag.end));
  element.loc = {block->start_tag.begin, element.inner_loc.end};
  auto& shared = *arena.make<sfc::Block>(&element);
  for (const auto& [name, written] : block->attrs) {
    auto& attribute = *arena.make<templates::Attribute>();
    attribute.loc = attribute.value_loc = written.span;
    attribute.has_value = !written.value.empty();
    attribute.value = written.value;
    shared.attrs.set(arena, name, &attribute);
  }
  return &shared;
}

std::optional<script::Block> script_block(const sfc::Block* block) {
  return block ? std::optional(script::Block{block->content(), block->lang()}) : std::nullopt;
}

class ComponentCompiler final : public sfc::ComponentCompiler {
 public:
  ComponentCompiler(Arena& arena, Diagnostics& diagnostics, const sfc::ComponentOptions& options)
      : sfc::ComponentCompiler(arena, diagnostics, options) {
    compile_css_ = compile_css;
    scope_id_member_ = "_scopeId";
    options_of_sfc_ = "typeof sfc === 'function' ? sfc.options : sfc";  // What `Vue.extend` returns is a constructor.
  }

 private:
  sfc::Descriptor parse_blocks(string_view source) override {
    Report report(arena_, false);
    const Descriptor blocks = split_blocks(arena_, report, source);
    report_unclosed_block(blocks, report);
    sfc::Descriptor descriptor{source, shared_block(arena_, blocks.template_block), shared_block(arena_, blocks.script),
                               shared_block(arena_, blocks.script_setup)};
    for (const Block* block : blocks.styles) descriptor.styles.push(arena_, shared_block(arena_, block));
    for (const Block* block : blocks.custom_blocks) descriptor.custom_blocks.push(arena_, shared_block(arena_, block));
    // Unlike Vue 3, Vue 2 takes a file that has only styles.
    if (!blocks.template_block && !blocks.script && !blocks.script_setup && blocks.styles.empty()) {
      diagnostics_.error(sfc::Error::NoTemplateOrScript, Span{}, "A component needs a <template> or a <script>.");
    }
    sfc::analyze_styles(arena_, descriptor);
    return descriptor;
  }

  /// Only the last block can be unclosed. What is inside the blocks is judged when they are compiled.
  void report_unclosed_block(const Descriptor& blocks, const Report& report) {
    const auto is_about_last_block = [&](const Finding& error) { return error.place.span == blocks.last_start_tag; };
    const Finding* unclosed = std::ranges::find_if(report.errors, is_about_last_block);
    if (unclosed != report.errors.end()) diagnostics_.error(unclosed->code, unclosed->place.span, unclosed->message);
  }

  script::Result compile_script_blocks(const script::Options& options) override {
    const string_view source = descriptor_.source;
    Scripts scripts{source, options_.filename, script_block(descriptor_.script),
                    script_block(descriptor_.script_setup)};
    if (const sfc::Block* block = descriptor_.template_block; block && block->is_written_in("html")) {
      scripts.html = block->content().in(source);
    }
    NameSet vars;
    for (const sfc::Block* style : descriptor_.styles) {
      collect_css_vars(arena_, deindent(arena_, source, style->content(), false).text, vars);
      if (scripts.styles.empty() && !vars.empty()) scripts.styles = style->start_tag();
    }
    List<string_view> css_vars;
    for (const auto& var : vars) css_vars.push(arena_, var.name);
    scripts.css_vars = css_vars;
    return vue2::compile_script(arena_, diagnostics_, scripts, options);
  }

  bool is_functional() const { return descriptor_.template_block->has("functional"); }

  TemplateOptions template_options() const {
    const templates::CompilerOptions& given = template_options_.compiler;
    TemplateOptions options{.whitespace = given.preserve_whitespace ? Whitespace::Preserve : Whitespace::Condense,
                            .comments = given.comments.value_or(false),
                            .ssr = options_.ssr,
                            .is_typescript = script_.is_typescript};
    options.delimiters = {given.open_delimiter, given.close_delimiter, given.open_delimiter != options.delimiters.open};
    if (descriptor_.scoped) options.scope_id = concat(arena_, kScopeIdPrefix, id());
    if (script_.outcome == script::Outcome::Setup) options.setup_bindings = &script_.bindings;
    if (const auto& urls = given.asset_urls) {
      options.asset_urls = {urls->base, urls->include_absolute, true,
                            urls->tags.value_or(std::span<const AssetAttribute>{})};
    }
    return options;
  }

  void compile_render_function() override {
    const DeindentedText html(arena_, descriptor_.source, descriptor_.template_block->content());
    Report report = options_.is_prod ? Report::lenient(arena_) : Report(arena_, false);
    const string_view code =
        compile_template(arena_, report, html.text(), template_options(),
                         {is_functional(), options_.is_prod, !options_.keep_types, sfc::kFunctionPrefix});
    for (const auto& [error, place, message] : report.errors)
      diagnostics_.error(error, html.in_file(place.span), message);
    for (const auto& [tip, place, message] : report.tips) diagnostics_.warn(tip, html.in_file(place.span), message);
    render_.emplace().code.text = code;
  }

  string_view render_members() const override {
    return concat(arena_, "render: _sfc_render, staticRenderFns: _sfc_staticRenderFns, _compiled: true",
                  is_functional() ? ", functional: true" : "");
  }
};

}  // namespace

sfc::Component compile_component(Arena& arena, Diagnostics& diagnostics, string_view source,
                                 const sfc::ComponentOptions& options) {
  return ComponentCompiler(arena, diagnostics, options).compile(source);
}

}  // namespace vueloce::vue2
