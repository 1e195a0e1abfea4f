#include "base/path.h"

#include <algorithm>
#include <utility>

#include "base/scan.h"
#include "base/text.h"

namespace vueloce {

std::vector<string_view> segments_of(string_view path) {
  constexpr size_t kUsualDepth = 16;
  std::vector<string_view> segments;
  segments.reserve(kUsualDepth);
  const char* const end = path.data() + path.size();
  for (const char* at = path.data();; ++at) {
    const char* begin = std::exchange(at, find_any<'/', '\\'>(at, end));
    segments.emplace_back(begin, at);
    if (at == end) return segments;
  }
}

std::string without_dot_segments(string_view path, bool is_rooted) {
  std::string kept;
  for (const string_view segment : segments_of(path)) {
    if (segment.empty() || segment == ".") continue;
    if (segment == ".." && !kept.empty() && kept != ".." && !kept.ends_with("/..")) {
      const size_t slash = kept.rfind('/');
      kept.resize(slash == kNotFound ? 0 : slash);
    } else if (segment != ".." || !is_rooted) {
      kept.append(kept.empty() ? "" : "/").append(segment);
    }
  }
  return kept;
}

string_view name_before_extension(string_view path) {
  const auto dot = std::find_if_not(path.rbegin(), path.rend(), is_word_char);
  if (dot == path.rbegin() || dot == path.rend() || *dot != '.') return {};
  const auto slash = std::find_if(dot, path.rend(), [](char c) { return c == '/' || c == '\\'; });
  return {slash.base(), dot.base() - 1};
}

}  // namespace vueloce
