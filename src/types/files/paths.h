#pragma once

#include <string>

#include "base/arena.h"

// Paths as text. A normal path has forward slashes, no `.` or empty segments, and `..` only at its start. Its root is
// `/`, a drive such as `C:/`, the `//` of a network share, or nothing. The working directory is `.`.
namespace vueloce::types {

std::string normal_path(string_view path);
/// Returns `path` itself where it is plainly normal.
string_view normal_path(Arena& arena, string_view path);

/// The normal path that `path` leads to from `directory`.
std::string join(string_view directory, string_view path);

/// A root, and `.`, are their own directory.
string_view directory_of(string_view path);
string_view base_name(string_view path);
/// With its dot. Empty if there is none.
string_view extension_of(string_view path);

bool is_absolute(string_view path);
/// Whether an import starts from the importing file, as `./a` and `..` do.
bool is_relative(string_view specifier);
/// Whether TypeScript takes the file for types alone: `a.d.ts`, `a.d.mts`, `a.d.css.ts`.
bool is_declaration_file(string_view path);
bool is_typescript_file(string_view path);

/// Matches a normal path against a pattern with `*`, `?` and `**`. Wildcards pass over names that start with a dot.
bool matches_glob(string_view path, string_view pattern);

/// The first answer of `ask(directory)` that is not empty, from `start` up to the root.
template <class Ask>
std::string search_upwards(string_view start, Ask ask) {
  for (string_view directory = start;; directory = directory_of(directory)) {
    std::string answer = ask(directory);
    if (!answer.empty() || directory_of(directory) == directory) return answer;
  }
}

}  // namespace vueloce::types
