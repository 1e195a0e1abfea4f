#pragma once

#include "base/buffer.h"

// URLs as Node's `url.parse` reads them, which is what Vue uses for assets.
namespace vueloce::templates {

struct Url {
  string_view origin;  // `scheme://host`, if there is a host.
  string_view path;    // With the query.
  string_view hash;    // With its `#`.

  string_view pathname() const { return path.substr(0, path.find('?')); }
};

bool is_external_url(string_view url);
bool is_data_url(string_view url);

/// Also drops the `~` or `~/` that marks a path into a package.
Url parse_url(Arena& arena, string_view text);

/// `relative` below `folder`, with `.` and `..` resolved.
string_view join_url(Arena& arena, string_view origin, string_view folder, string_view relative);

/// Undoes percent-encoding. Text that is not validly encoded comes back as it is.
string_view decode_url(Arena& arena, string_view text);

}  // namespace vueloce::templates
