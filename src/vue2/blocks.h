#pragma once

#include "base/name_map.h"
#include "base/output.h"
#include "sfc/block_text.h"
#include "vue2/template/scanner.h"

// Splits a .vue file as Vue 2 does: any element at the top is a block, and of two templates or scripts the last counts.
namespace vueloce::vue2 {

struct Block {
  string_view type;
  NameMap<Attribute> attrs;
  Span start_tag;
  std::optional<Span> content;  // A tag that closes itself has none.

  string_view value(string_view name) const { return attrs.get(name).value; }
  string_view lang() const { return value("lang"); }
};

struct Descriptor {
  const Block* template_block = nullptr;
  const Block* script = nullptr;
  const Block* script_setup = nullptr;
  List<const Block*> styles;
  List<const Block*> custom_blocks;
  Span last_start_tag;  // Of the last block.
};

/// Vue knows no void elements at this stage, so it reports each `<br>` in a template as never closed.
Descriptor split_blocks(Arena& arena, Report& report, string_view source);

struct TextOptions {
  std::optional<bool> deindent;  // By default, everything but JavaScript and TypeScript.
  sfc::Pad pad = sfc::Pad::None;
  bool with_map = false;
};

/// The content of a block as it is handed to the next step. If that is as it was written, it lies in `source`.
Code block_text(Arena& arena, string_view source, const Block& block, const TextOptions& options);

/// `range` without the indentation that its lines share.
Code deindent(Arena& arena, string_view source, Span range, bool with_map);

}  // namespace vueloce::vue2
