#include "css/compile_style.h"

#include "base/scope_id.h"
#include "css/css_vars.h"
#include "css/parse.h"
#include "css/print.h"
#include "css/scope.h"
#include "css/v_bind.h"

namespace vueloce::css {

std::optional<Code> compile_style(Arena& arena, Diagnostics& diagnostics, string_view source, Span range,
                                  const StyleOptions& options) {
  const string_view id = short_scope_id(options.id);

  std::optional<Stylesheet> sheet = parse_stylesheet(arena, diagnostics, source, range);
  if (!sheet) return std::nullopt;
  if (mentions_v_bind(range.in(source))) {
    replace_v_binds(*sheet, [&](string_view raw) { return css_var_name(arena, id, raw, options.is_prod, false); });
  }
  if (options.scoped && !scope_stylesheet(*sheet, diagnostics, id)) return std::nullopt;

  Output out(arena, range.size() + (options.scoped ? range.size() / 2 : 0), options.source_map);
  print_stylesheet(*sheet, options.trim, out);
  return out.code();
}

}  // namespace vueloce::css
