#include "types/files/paths.h"

#include <algorithm>

#include "base/path.h"
#include "base/scan.h"
#include "base/text.h"

namespace vueloce::types {
namespace {

constexpr bool is_slash(char c) { return c == '/' || c == '\\'; }

size_t root_size(string_view path) {
  if (path.size() > 2 && is_letter(path[0]) && path[1] == ':' && is_slash(path[2])) return 3;
  if (path.size() > 2 && is_slash(path[0]) && is_slash(path[1]) && !is_slash(path[2])) return 2;
  return !path.empty() && is_slash(path[0]) ? 1 : 0;
}

/// True of nearly all paths that are normal.
bool is_plainly_normal(string_view path) {
  if (path.empty() || path.ends_with('/') || contains_any<'\\'>(path)) return false;
  const char* const end = path.data() + path.size();
  for (const char* at = path.data(); (at = find_any<'/'>(at, end)) != end;) {
    ++at;
    if (*at == '/' || (*at == '.' && (at + 1 == end || at[1] == '/' || at[1] == '.'))) return false;
  }
  return path[0] != '.';
}

/// Matches a sequence against one in which a star stands for any run of items that it `spans`. Only the latest star is
/// ever retried, so the time is at most the product of the two lengths.
template <class Sequence, class Item, class Spans, class Matches>
bool matches_with_stars(const Sequence& items, const Sequence& pattern, Item star, Spans spans, Matches matches) {
  size_t next = 0;
  size_t after_star = 0;
  size_t star_end = 0;
  for (size_t at = 0; at < items.size();) {
    if (next < pattern.size() && pattern[next] == star) {
      after_star = ++next;
      star_end = at;
    } else if (next < pattern.size() && matches(items[at], pattern[next])) {
      ++at;
      ++next;
    } else if (after_star && spans(items[star_end])) {
      next = after_star;
      at = ++star_end;
    } else {
      return false;
    }
  }
  return std::all_of(pattern.begin() + next, pattern.end(), [&](Item item) { return item == star; });
}

bool matches_segment(string_view name, string_view pattern) {
  if (name.starts_with('.') && !pattern.starts_with('.')) return false;
  return matches_with_stars(
      name, pattern, '*', [](char) { return true; }, [](char c, char wanted) { return c == wanted || wanted == '?'; });
}

}  // namespace

std::string normal_path(string_view path) {
  const size_t root = root_size(path);
  std::string normal(path.substr(0, root));
  std::replace(normal.begin(), normal.end(), '\\', '/');
  normal += without_dot_segments(path.substr(root), root > 0);
  return normal.empty() ? "." : normal;
}

string_view normal_path(Arena& arena, string_view path) {
  return is_plainly_normal(path) ? path : arena.copy(normal_path(path));
}

std::string join(string_view directory, string_view path) {
  if (is_absolute(path)) return normal_path(path);
  std::string joined;
  joined.reserve(directory.size() + 1 + path.size());
  joined.append(directory).append(directory.ends_with('/') ? "" : "/").append(path);
  if (is_plainly_normal(joined)) return joined;
  return normal_path(joined);
}

string_view directory_of(string_view path) {
  const size_t slash = path.rfind('/');
  return slash == string_view::npos ? "." : path.substr(0, std::max(slash, root_size(path)));
}

string_view base_name(string_view path) { return path.substr(path.rfind('/') + 1); }

string_view extension_of(string_view path) {
  const string_view name = base_name(path);
  return name.substr(std::min(name.rfind('.'), name.size()));
}

bool is_absolute(string_view path) { return root_size(path) > 0; }

bool is_relative(string_view specifier) {
  const size_t dots = specifier.starts_with("..") ? 2 : specifier.starts_with('.');
  return dots > 0 && (specifier.size() == dots || is_slash(specifier[dots]));
}

bool is_declaration_file(string_view path) { return is_typescript_file(path) && contains(base_name(path), ".d."); }

bool is_typescript_file(string_view path) { return is_one_of(extension_of(path), ".ts", ".tsx", ".mts", ".cts"); }

bool matches_glob(string_view path, string_view pattern) {
  const auto is_visible = [](string_view name) { return !name.starts_with('.'); };
  return matches_with_stars(segments_of(path), segments_of(pattern), string_view("**"), is_visible, matches_segment);
}

}  // namespace vueloce::types
