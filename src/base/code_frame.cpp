#include "base/code_frame.h"

#include <algorithm>
#include <optional>

#include "base/unicode.h"
#include "base/width_tables.h"

namespace vueloce {
namespace {

constexpr uint32_t kContextLines = 2;
constexpr uint32_t kMarkedLinesAtEachEnd = 3;
constexpr uint32_t kMostColumns = 120;
constexpr uint32_t kCharactersBeforeMark = 30;  // In a line that has to be cut.
constexpr uint32_t kTabStop = 4;
constexpr string_view kEllipsis = "\xE2\x80\xA6";

constexpr char32_t kControlPictures = 0x2400;
constexpr char32_t kZeroWidthJoiner = 0x200D;
constexpr char32_t kEmojiPresentation = 0xFE0F;

char32_t printable(char32_t c) {
  if (c < ' ') return kControlPictures + c;
  const bool reorders_text = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  return (c >= 0x7F && c < 0xA0) || reorders_text ? kReplacementCharacter : c;
}

/// Counts the columns that a terminal gives to the characters of one line.
class ColumnCounter {
 public:
  uint32_t column() const { return column_; }

  /// Returns the width of `c`.
  uint32_t add(char32_t c) {
    previous_width_ = width_of(c);
    joins_emoji_ = c == kZeroWidthJoiner && after_wide_;
    if (previous_width_ > 0) after_wide_ = previous_width_ == 2 || c == kEmojiPresentation;
    column_ += previous_width_;
    return previous_width_;
  }

 private:
  uint32_t width_of(char32_t c) const {
    if (c == '\t') return kTabStop - column_ % kTabStop;
    c = printable(c);
    if (c < 0x80) return 1;
    if (c == kEmojiPresentation) return previous_width_ == 1;
    if (joins_emoji_ || is_in_ranges(kZeroWidthRanges, c)) return 0;
    return is_in_ranges(kWideRanges, c) ? 2 : 1;
  }

  uint32_t column_ = 0;
  uint32_t previous_width_ = 0;
  bool after_wide_ = false;
  bool joins_emoji_ = false;
};

bool fits(string_view line) {
  ColumnCounter counter;
  while (!line.empty() && counter.column() <= kMostColumns) {
    const auto [value, size] = first_code_point(line);
    counter.add(value);
    line.remove_prefix(size);
  }
  return counter.column() <= kMostColumns;
}

class FrameWriter {
 public:
  FrameWriter(Buffer& out, string_view source, bool with_color) : out_(out), source_(source), with_color_(with_color) {}

  void write(Span span) {
    const uint32_t first_marked = line_number(span.begin);
    const uint32_t last_marked = line_number(span.empty() ? span.end : span.end - 1);
    const uint32_t last_in_source = line_number(source_.size() - source_.ends_with('\n'));
    const uint32_t last = std::max(last_marked, std::min(last_marked + kContextLines, last_in_source));
    gutter_width_ = digits(last);

    uint32_t number = first_marked;
    uint32_t begin = start_of_line(span.begin);
    for (; number > 1 && number + kContextLines > first_marked; --number) begin = start_of_line(begin - 1);
    for (; number <= last; ++number) {
      const auto line_break = static_cast<uint32_t>(std::min(source_.find('\n', begin), source_.size()));
      const Span line{begin, line_break - Span{begin, line_break}.in(source_).ends_with('\r')};
      begin = line_break + 1;
      if (number < first_marked || number > last_marked) {
        write_line(number, line, std::nullopt);
      } else if (number < first_marked + kMarkedLinesAtEachEnd || number + kMarkedLinesAtEachEnd > last_marked) {
        write_line(number, line,
                   Span{std::clamp(span.begin, line.begin, line.end), std::clamp(span.end, line.begin, line.end)});
      } else if (number == first_marked + kMarkedLinesAtEachEnd) {
        start_row(0);
        out_.append(' ', kEllipsis);
      }
    }
  }

 private:
  static uint32_t digits(uint32_t number) { return number < 10 ? 1 : 1 + digits(number / 10); }

  uint32_t line_number(size_t offset) const {
    const string_view before = source_.substr(0, offset);
    return 1 + std::count(before.begin(), before.end(), '\n');
  }

  uint32_t start_of_line(uint32_t offset) const { return source_.substr(0, offset).rfind('\n') + 1; }

  void set_color(string_view code) {
    if (with_color_) out_.append("\x1B[", code, 'm');
  }

  /// Zero leaves the number out.
  void start_row(uint32_t number) {
    out_.append(rows_());
    set_color("2");
    out_.repeat(' ', gutter_width_ - (number ? digits(number) : 0));
    if (number) out_.append(number);
    out_.append(" |");
    set_color("0");
  }

  /// Where to start showing a line, so that `mark` is in view.
  uint32_t window_start(Span line, Span mark) const {
    if (fits(line.in(source_))) return line.begin;
    Span hidden{line.begin, mark.begin};
    for (uint32_t i = 0; i < kCharactersBeforeMark && !hidden.empty(); ++i) {
      hidden.end -= last_code_point(hidden.in(source_)).size;
    }
    return hidden.end;
  }

  void write_line(uint32_t number, Span line, std::optional<Span> mark) {
    start_row(number);
    if (!line.empty()) out_.append(' ');
    Span rest{mark ? window_start(line, *mark) : line.begin, line.end};
    const bool is_cut = rest.begin > line.begin;
    if (is_cut) out_.append(kEllipsis);

    ColumnCounter counter;
    Span marked_columns;
    while (!rest.empty() && counter.column() < kMostColumns) {
      const auto [value, size] = first_code_point(rest.in(source_));
      const uint32_t width = counter.add(value);
      if (value == '\t') {
        out_.repeat(' ', width);
      } else {
        append_code_point(out_, printable(value));
      }
      if (mark && rest.begin + size <= mark->begin) marked_columns.begin = counter.column();
      if (mark && rest.begin < mark->end) marked_columns.end = counter.column();
      rest.begin += size;
    }
    if (!rest.empty()) out_.append(kEllipsis);
    if (mark) write_marks(is_cut + marked_columns.begin, std::max(marked_columns.size(), 1U));
  }

  void write_marks(uint32_t column, uint32_t count) {
    start_row(0);
    out_.repeat(' ', 1 + column);
    set_color("1;31");
    out_.repeat('^', count);
    set_color("0");
  }

  Buffer& out_;
  string_view source_;
  bool with_color_;
  uint32_t gutter_width_ = 0;
  Separator rows_{"\n"};
};

}  // namespace

void write_code_frame(Buffer& out, string_view source, Span span, bool with_color) {
  // Vue places a few errors outside the file.
  const uint32_t size = Span::all_of(source).end;
  const uint32_t begin = std::min(span.begin, size);
  FrameWriter(out, source, with_color).write({begin, std::clamp(span.end, begin, size)});
}

void write_printable(Buffer& out, string_view text) {
  while (!text.empty()) {
    const auto [value, size] = first_code_point(text);
    if (!text.starts_with("\r\n")) append_code_point(out, value == '\n' || value == '\t' ? value : printable(value));
    text.remove_prefix(size);
  }
}

}  // namespace vueloce
