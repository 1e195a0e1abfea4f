#include "sfc/link_imports.h"

#include <algorithm>

#include "base/scan.h"
#include "base/text.h"
#include "js/literals.h"
#include "js/walk.h"
#include "vueloce/linker.h"

namespace vueloce::sfc {
namespace {

constexpr string_view kExtension = ".vue";

struct Replacement {
  Span span;
  string_view text;
};

/// A search from the front is far quicker than `rfind`.
size_t find_last_extension(string_view text) {
  size_t last = kNotFound;
  for (size_t at = 0; (at = find_text(text, kExtension, at)) != kNotFound;) last = ++at;
  return last;
}

/// The path in `import … from`, `export … from` or `import()`.
js::Node* imported_path(js::Node* node) {
  if (const auto* item = match<js::ModuleItem>(node)) return item->source;
  const auto* call = match<js::Call>(node);
  return call && call->callee->kind == js::Kind::ImportCallee && !call->arguments.empty() ? call->arguments[0]
                                                                                          : nullptr;
}

string_view linked(Arena& arena, string_view specifier, string_view folder, Linker& linker) {
  if (!is_relative(specifier)) return specifier;
  if (!folder.empty()) specifier = concat(arena, folder, specifier.substr(has_prefix(specifier, "./") ? 2 : 0));
  return specifier.ends_with(kExtension) ? arena.copy(linker.component_specifier(specifier)) : specifier;
}

List<Replacement> find_replacements(Arena& arena, js::Program* program, string_view text, string_view folder,
                                    Linker& linker) {
  List<Replacement> replacements;
  js::Walker(arena).walk(program, [&](js::Node* node) {
    const js::Node* path = imported_path(node);
    if (!path) return true;
    if (path->kind == js::Kind::StringLiteral) {
      const string_view written = js::string_value(arena, &as<js::Literal>(path));
      const string_view wanted = linked(arena, written, folder, linker);
      if (wanted != written) replacements.push(arena, {path->span, concat(arena, Quoted{wanted})});
    } else if (path->kind == js::Kind::TemplateLiteral) {
      // As in import(`./pages/${name}.vue`), whose two ends are known.
      const Span inside{path->span.begin + 1, path->span.end - 1};
      replacements.push(arena, {inside, linked(arena, inside.in(text), folder, linker)});
      return false;
    }
    return true;
  });
  return replacements;
}

/// Appends `range` of `code`, with the mappings that lie in it or reach into it.
void append_range(Output& out, const Code& code, Span range) {
  auto mapping = std::partition_point(code.mappings.begin(), code.mappings.end(), [&](const Mapping& each) {
    return each.generated < range.begin && each.generated + each.copied <= range.begin;
  });
  for (; mapping != code.mappings.end() && mapping->generated < range.end; ++mapping) {
    const uint32_t begin = std::max(mapping->generated, range.begin);
    const uint32_t end = std::clamp(mapping->generated + mapping->copied, begin, range.end);
    out.append(Span{std::exchange(range.begin, begin), begin}.in(code.text));
    out.map_to(mapping->original + (begin - mapping->generated), end - begin);
  }
  out.append(range.in(code.text));
}

}  // namespace

Code link_imports(Arena& arena, const Code& code, js::Dialect dialect, string_view folder, Linker& linker) {
  // Imports stand first, as a rule, so most of the code need not be parsed again.
  const size_t last_candidate = folder.empty() ? find_last_extension(code.text) : code.text.size();
  if (last_candidate == kNotFound) return code;
  Diagnostics ignored(arena);
  const js::Input input{arena, ignored, code.text, Span::all_of(code.text), dialect};
  js::Program* program = js::parse_module_start(input, static_cast<uint32_t>(last_candidate));
  if (!program) return code;

  constexpr size_t kRoomToGrow = 256;
  Output out(arena, code.text.size() + kRoomToGrow, !code.mappings.empty());
  uint32_t done = 0;
  for (const auto& [span, text] : find_replacements(arena, program, code.text, folder, linker)) {
    append_range(out, code, {std::exchange(done, span.end), span.begin});
    out.append(text);
  }
  append_range(out, code, {done, Span::all_of(code.text).end});
  return out.code();
}

}  // namespace vueloce::sfc
