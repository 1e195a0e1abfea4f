#pragma once

#include <optional>

#include "base/diagnostics.h"
#include "base/name_map.h"
#include "template/ast.h"
#include "template/options.h"

// Splits a .vue file into its blocks.
namespace vueloce::sfc {

/// Content that does not stand between its block's tags.
struct External {
  string_view path;
  string_view lang;  // As the path suggests it.
  Span content;
};

struct Block {
  const templates::Element* element;
  NameMap<const templates::Attribute*> attrs;  // Of two with one name, the last.
  const External* external = nullptr;

  string_view type() const { return element->tag; }
  Span content() const { return external ? external->content : element->inner_loc; }
  /// From `<` to `>`, which is where a problem with the block as a whole is shown.
  Span start_tag() const { return {element->loc.begin, element->inner_loc.begin}; }

  bool has(string_view name) const { return attrs.contains(name); }
  /// Empty if the attribute is missing or has no value.
  string_view value(string_view name) const { return has(name) ? attrs.get(name)->value : string_view{}; }
  string_view lang() const { return external && !has("lang") ? external->lang : value("lang"); }
  /// Empty once the file has been read.
  string_view src() const { return external ? string_view{} : value("src"); }
  /// Whether the content is at hand, and in the block's default language, which goes by these names.
  bool is_written_in(string_view name, string_view alias = {}) const {
    return src().empty() && is_one_of(lang(), "", name, alias);
  }
};

struct Descriptor {
  string_view source;
  const Block* template_block = nullptr;
  const Block* script = nullptr;
  const Block* script_setup = nullptr;
  List<const Block*> styles;
  List<const Block*> custom_blocks;
  /// The template, from the one parse of the file. Null if there is none, or it has `src`. Compiling uses it up.
  templates::Root* template_tree = nullptr;
  List<string_view> css_vars;  // The expressions in `v-bind()`, each once.
  bool scoped = false;         // Whether any style is.
  bool slotted = false;        // Whether a scoped style uses `:slotted()`.
};

struct ParseOptions {
  /// `parse_mode` is not looked at.
  templates::ParserOptions template_options = {.prefix_identifiers = true};
  bool ignore_empty = true;  // Leaves out blocks that hold only white space, unless they are the template.
};

/// There is always a descriptor, even after errors.
Descriptor parse(Arena& arena, Diagnostics& diagnostics, string_view source, const ParseOptions& options);

/// Works out `css_vars`, `scoped` and `slotted` from the styles.
void analyze_styles(Arena& arena, Descriptor& descriptor);

/// Reports a source whose offsets would not fit in a `Span`. No stage may be given one.
bool check_source_size(Diagnostics& diagnostics, size_t size);

}  // namespace vueloce::sfc
