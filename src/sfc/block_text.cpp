#include "sfc/block_text.h"

#include <algorithm>

#include "base/unicode.h"

namespace vueloce::sfc {
namespace {

bool is_punctuation(char c) { return c > ' ' && c <= '~' && c != '$' && !is_word_char(c); }

/// Each line is given with its line break.
template <class Visit>
void for_each_line(string_view source, Span range, Visit visit) {
  for (uint32_t begin = range.begin; begin < range.end;) {
    const size_t line_break = source.substr(0, range.end).find('\n', begin);
    const uint32_t end = line_break == string_view::npos ? range.end : static_cast<uint32_t>(line_break + 1);
    visit(Span{std::exchange(begin, end), end});
  }
}

void write_dedented(Output& out, string_view source, Span range) {
  size_t indent = SIZE_MAX;
  for_each_line(source, range, [&](Span line) {
    const string_view text = line.in(source);
    const size_t rest = trim_start(text).size();
    if (rest > 0) indent = std::min(indent, utf16_length(text.substr(0, text.size() - rest)));
  });
  for_each_line(source, range, [&](Span line) {
    for (size_t i = 0; i < indent && !line.empty() && source[line.begin] != '\n'; ++i) {
      line.begin += first_code_point(line.in(source)).size;
    }
    out.copy(source, line);
  });
}

/// One space for each UTF-16 unit, apart from what ends a line in JavaScript.
void write_blanked(Output& out, string_view text) {
  while (!text.empty()) {
    const auto [value, size] = first_code_point(text);
    if (value == '\n' || value == '\r' || value == 0x2028 || value == 0x2029) {
      out.append(text.substr(0, size));
    } else {
      out.repeat(' ', value > 0xFFFF ? 2 : 1);
    }
    text.remove_prefix(size);
  }
}

}  // namespace

void write_padding(Output& out, string_view before, Pad pad, string_view empty_line) {
  if (pad == Pad::Spaces) return write_blanked(out, before);
  for (auto lines = std::count(before.begin(), before.end(), '\n'); lines > 0; --lines) out.append(empty_line);
}

std::optional<Code> adjusted_text(Arena& arena, string_view source, const Block& block, Pad pad) {
  const bool is_template = block.type() == "template";
  if (is_template ? !is_one_of(block.lang(), "pug", "jade") : pad == Pad::None) return std::nullopt;

  const Span content = block.content();
  Output out(arena, content.size(), true);
  if (is_template) {
    write_dedented(out, source, content);
    return out.code();
  }
  write_padding(out, source.substr(0, content.begin), pad, block.type() == "script" ? "//\n" : "\n");
  out.copy(source, content);
  return out.code();
}

Code with_punctuation_mapped(Arena& arena, const Code& text) {
  List<Mapping> mappings;
  for (const Mapping& run : text.mappings) {
    uint32_t begin = 0;
    for (uint32_t end = 1; end <= run.copied; ++end) {
      if (end < run.copied && !is_punctuation(text.text[run.generated + end])) continue;
      mappings.push(arena, {run.generated + begin, run.original + begin, end - begin});
      begin = end;
    }
  }
  return {text.text, mappings};
}

}  // namespace vueloce::sfc
