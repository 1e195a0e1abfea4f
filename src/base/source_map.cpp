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
    const int32_t new_lines = generated.line - generated_.line;
    if (new_lines > 1) out_.repeat(';', new_lines - 1);
    if (new_lines > 0) generated_.column = 0;
    if (new_lines == 0 && started_ && generated.column <= generated_.column) return;
    char* const begin = out_.extend(kLongestSegment);
    char* end = begin;
    if (new_lines > 0 || started_) *end++ = new_lines > 0 ? ';' : ',';
    end = write_vlq(end, generated.column - generated_.column);
    end = write_vlq(end, next_file_ - std::exchange(file_, next_file_));
    end = write_vlq(end, original.line - original_.line);
    end = write_vlq(end, original.column - original_.column);
    out_.truncate(out_.size() - kLongestSegment + (end - begin));
    generated_ = generated;
    original_ = original;
    started_ = true;
  }

 private:
  static constexpr size_t kLongestSegment = 1 + 4 * 7;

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
class WordMapper {
 public:
  WordMapper(SegmentWriter& writer, LineColumn generated, LineColumn original)
      : writer_(writer), generated_(generated), original_(original) {}

  void map(string_view text) {
    const char* at = text.data();
    const char* const end = at + text.size();
    for (; end - at >= Chunk::kSize; at += Chunk::kSize) {
      const Chunk chunk = Chunk::at(at);
      chunk.beyond_ascii().marks() ? map_bytes({at, Chunk::kSize}) : map_ascii(chunk);
    }
    map_bytes({at, end});
  }

 private:
  void map_ascii(Chunk chunk) {
    const uint32_t words = chunk.word_characters().marks();
    const uint32_t breaks = chunk.equal_to('\n').marks();
    const uint32_t starts = words & ~(words << 1 | (previous_ == Word));
    for (uint32_t events = starts | breaks; events; events &= events - 1) {
      const int index = std::countr_zero(events);
      breaks >> index & 1 ? break_line(index) : map_word(index);
    }
    column_ += Chunk::kSize;
    previous_ = words >> (Chunk::kSize - 1) ? Word : Other;
  }

  void map_bytes(string_view text) {
    for (const char c : text) {
      const ByteClass current = class_of(c);
      if (current == Continuation) continue;
      if (current == LineBreak) {
        break_line(0);
      } else if (current != previous_ && current != Other) {
        map_word(0);
      }
      column_ += current == SurrogatePair ? 2 : 1;
      previous_ = current;
    }
  }

  // These take a place that lies `ahead` of the current column.
  void break_line(int32_t ahead) {
    generated_ = {generated_.line + 1, 0};
    original_ = {original_.line + 1, 0};
    column_ = -1 - ahead;
  }

  void map_word(int32_t ahead) {
    const int32_t column = column_ + ahead;
    writer_.write({generated_.line, generated_.column + column}, {original_.line, original_.column + column});
  }

  SegmentWriter& writer_;
  LineColumn generated_;  // Where this line of the copy starts.
  LineColumn original_;
  int32_t column_ = 0;  // Counted from there.
  ByteClass previous_ = Other;
};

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
    WordMapper(writer, generated, original).map(copied);
  }
}

}  // namespace vueloce
