#include "base/source_map.h"

#include <algorithm>
#include <array>

namespace vueloce {
namespace {

enum ByteClass : uint8_t { Other, Word, LineBreak, Continuation, Letter, SurrogatePair };

constexpr std::array<ByteClass, 256> kByteClasses = [] {
  std::array<ByteClass, 256> classes{};
  for (int byte = 0; byte < 256; ++byte) {
    const auto c = static_cast<char>(byte);
    if (is_word_char(c) || c == '$') classes[byte] = Word;
    if (byte >= 0x80) classes[byte] = byte < 0xC0 ? Continuation : byte < 0xF0 ? Letter : SurrogatePair;
  }
  classes['\n'] = LineBreak;
  return classes;
}();

ByteClass class_of(char c) { return kByteClasses[static_cast<uint8_t>(c)]; }

/// Writes segments, each as its difference from the one before.
class SegmentWriter {
 public:
  explicit SegmentWriter(Buffer& out) : out_(out) {}

  /// Says which file the next segments come from, and at which line of the whole source it starts.
  void select_file(int32_t index, int32_t first_line) {
    next_file_ = index;
    first_line_ = first_line;
  }

  void write(LineColumn generated, LineColumn original) {
    original.line -= first_line_;
    if (generated.line > generated_.line) {
      out_.repeat(';', generated.line - generated_.line);
      generated_.column = 0;
    } else if (started_) {
      if (generated.column <= generated_.column) return;
      out_.append(',');
    }
    char* const begin = out_.extend(kLongestSegment);
    char* end = write_vlq(begin, generated.column - generated_.column);
    end = write_vlq(end, next_file_ - std::exchange(file_, next_file_));
    end = write_vlq(end, original.line - original_.line);
    end = write_vlq(end, original.column - original_.column);
    out_.truncate(out_.size() - kLongestSegment + (end - begin));
    generated_ = generated;
    original_ = original;
    started_ = true;
  }

 private:
  static constexpr size_t kLongestSegment = 4 * 7;

  static char* write_vlq(char* at, int32_t value) {
    constexpr string_view kBase64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint32_t rest = value < 0 ? static_cast<uint32_t>(-value) << 1 | 1 : static_cast<uint32_t>(value) << 1;
    for (; rest >= 32; rest >>= 5) *at++ = kBase64[32 | (rest & 31)];
    *at++ = kBase64[rest];
    return at;
  }

  Buffer& out_;
  LineColumn generated_;
  LineColumn original_;
  int32_t file_ = 0;
  int32_t next_file_ = 0;
  int32_t first_line_ = 0;
  bool started_ = false;
};

/// Maps each word of copied text. Both sides move in step, so neither is searched again.
void map_words(SegmentWriter& writer, string_view text, LineColumn generated, LineColumn original) {
  ByteClass previous = Other;
  int32_t column = 0;  // Counted from where this line of the copy starts.
  for (const char c : text) {
    const ByteClass current = class_of(c);
    if (current == Continuation) continue;
    if (current == LineBreak) {
      generated = {generated.line + 1, 0};
      original = {original.line + 1, 0};
      column = -1;
    } else if (current != previous && current != Other) {
      writer.write({generated.line, generated.column + column}, {original.line, original.column + column});
    }
    column += current == SurrogatePair ? 2 : 1;
    previous = current;
  }
}

}  // namespace

void encode_mappings(Buffer& out, const Code& code, Lines& original_lines, std::span<const uint32_t> later_files) {
  Lines generated_lines(out.arena(), code.text);
  SegmentWriter writer(out);
  for (size_t i = 0; i < code.mappings.size(); ++i) {
    const Mapping& mapping = code.mappings[i];
    // Of two mappings at one place, the later is for the inner, more exact, node.
    if (i + 1 < code.mappings.size() && code.mappings[i + 1].generated == mapping.generated) continue;
    if (!later_files.empty()) {
      const auto file =
          std::upper_bound(later_files.begin(), later_files.end(), mapping.original) - later_files.begin();
      writer.select_file(static_cast<int32_t>(file), file ? original_lines.locate(later_files[file - 1]).line : 0);
    }
    const LineColumn generated = generated_lines.locate(mapping.generated);
    const LineColumn original = original_lines.locate(mapping.original);
    const string_view copied = code.text.substr(mapping.generated, mapping.copied);
    if (!copied.starts_with('\n')) writer.write(generated, original);
    map_words(writer, copied, generated, original);
  }
}

}  // namespace vueloce
