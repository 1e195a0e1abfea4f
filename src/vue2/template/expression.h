#pragma once

#include <optional>

#include "base/buffer.h"

// Vue 2 never parses an expression to decide what to generate: it goes by the look of the text, and so must we.
namespace vueloce::vue2 {

/// The size of the ASCII identifier that `text` starts with, or zero.
size_t name_size(string_view text);

/// The `a` of `a.b.c` or `!a.b`, if that is all there is and `a` is no keyword, bar `true`, `false`, `null` and `this`.
/// Such an expression is valid without being parsed.
string_view root_of_dotted_path(string_view expression);

enum class HandlerShape : uint8_t {
  Path,      // `a.b['c']`
  Function,  // `() => a`
  Call,      // `a.b(c)`, whose result is returned.
  Statements,
};

HandlerShape handler_shape(Arena& arena, string_view handler);

/// `target=value`, or a call of `$set` if the target is a member, which may not be reactive yet.
string_view assignment_code(Arena& arena, string_view target, string_view value);

/// `(alias, iterator, second_iterator) in source`
struct Loop {
  string_view source;
  string_view alias;
  std::optional<string_view> iterator;
  std::optional<string_view> second_iterator;
};

struct LoopSides {
  string_view left;
  string_view right;
};

/// Cuts at the first `in` or `of` that has white space on both sides.
std::optional<LoopSides> split_loop(string_view text);
std::optional<Loop> parse_loop(Arena& arena, string_view text);

bool has_line_comment(Arena& arena, string_view code);
/// A `//` comment at the very end would take the generated code after it along.
string_view without_closing_comment(Arena& arena, string_view code);

}  // namespace vueloce::vue2
