#include "vue2/blocks.h"

#include "vue2/template/text.h"

namespace vueloce::vue2 {
namespace {

class Splitter final : public MarkupHandler {
 public:
  explicit Splitter(Arena& arena) : arena_(arena) {}

  Descriptor descriptor;

  void open(const StartTag& tag) override {
    if (depth_ == 0) add_block(tag);
    if (!tag.is_unary) ++depth_;
  }

  void close(Span end_tag) override {
    // A stray `</p>` is its own start tag.
    if (--depth_ == 0) current_->content = {std::min(current_->start_tag.end, end_tag.begin), end_tag.begin};
  }

 private:
  void add_block(const StartTag& tag) {
    current_ = arena_.make<Block>(Block{.type = tag.name, .start_tag = tag.span});
    descriptor.last_start_tag = tag.span;
    for (Attribute attribute : tag.attributes) {
      attribute.value = decode_attribute(arena_, attribute.value, false);
      current_->attrs.set(arena_, attribute.name, attribute);
    }
    if (tag.name == "template") {
      descriptor.template_block = current_;
    } else if (tag.name == "script") {
      (current_->attrs.contains("setup") ? descriptor.script_setup : descriptor.script) = current_;
    } else {
      (tag.name == "style" ? descriptor.styles : descriptor.custom_blocks).push(arena_, current_);
    }
  }

  Arena& arena_;
  Block* current_ = nullptr;
  uint32_t depth_ = 0;
};

Code as_written(Arena& arena, string_view source, Span range, bool with_map) {
  const Mapping whole{0, range.begin, range.size()};
  return {range.in(source), arena.copy(&whole, with_map ? 1 : 0)};
}

/// Each line is given without its line break, and `visit` says whether to go on.
template <class Visit>
void for_each_line(string_view text, Visit visit) {
  for (size_t end = 0; end != string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find('\n');
    const bool is_last = end == string_view::npos;
    if (!visit(text.substr(0, !is_last && end > 0 && text[end - 1] == '\r' ? end - 1 : end), is_last)) return;
  }
}

/// Counts spaces or tabs, whichever the first line of text starts with. Gives nothing if that line is not indented.
std::optional<size_t> shared_indentation(string_view text) {
  std::optional<size_t> shared = SIZE_MAX;
  char unit = 0;
  for_each_line(text, [&](string_view line, bool) {
    if (is_blank(line)) return true;
    if (!unit) unit = line[0];
    if (unit != ' ' && unit != '\t') {
      shared.reset();
      return false;
    }
    shared = std::min(*shared, line.substr(0, *shared).find_first_not_of(unit));
    return shared != 0U;
  });
  return shared;
}

}  // namespace

Descriptor split_blocks(Arena& arena, Report& report, string_view source) {
  Splitter splitter(arena);
  scan_markup(arena, report, source, Span::all_of(source), Markup::Blocks, splitter);
  return splitter.descriptor;
}

Code deindent(Arena& arena, string_view source, Span range, bool with_map) {
  const string_view text = range.in(source);
  const bool starts_with_space = !text.empty() && is_js_space(first_code_point(text).value);
  const std::optional<size_t> indentation = starts_with_space ? shared_indentation(text) : std::nullopt;
  if (!indentation || (indentation == 0U && !contains(text, '\r'))) return as_written(arena, source, range, with_map);

  Output out(arena, text.size(), with_map);
  for_each_line(text, [&](string_view line, bool is_last) {
    size_t skipped = std::min(*indentation, line.size());
    while (skipped < line.size() && is_continuation_byte(line[skipped])) ++skipped;
    const auto begin = static_cast<uint32_t>(line.data() - source.data());
    out.copy(source, {begin + static_cast<uint32_t>(skipped), begin + static_cast<uint32_t>(line.size())});
    if (!is_last) out.append('\n');
    return true;
  });
  return out.code();
}

Code block_text(Arena& arena, string_view source, const Block& block, const TextOptions& options) {
  if (!block.content) return {};
  const bool is_script = block.type == "script";
  const bool deindents =
      options.deindent.value_or(!is_script || !is_one_of(block.lang(), "", "js", "jsx", "ts", "tsx"));
  const Code text = (deindents ? deindent : as_written)(arena, source, *block.content, options.with_map);
  if (options.pad == sfc::Pad::None || block.type == "template") return text;

  Output out(arena, block.content->end, options.with_map);
  sfc::write_padding(out, source.substr(0, block.start_tag.end), options.pad,
                     is_script && block.lang().empty() ? "//\n" : "\n");
  out.append_code(text);
  return out.code();
}

}  // namespace vueloce::vue2
