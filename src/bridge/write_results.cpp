#include "bridge/write_results.h"

namespace vueloce::bridge {
namespace {

using sfc::Block;

void write_attributes(Reply& reply, const Block& block) {
  reply.key("type").string(block.type());
  reply.key("attrs").object([&] {
    for (const auto& [name, attribute] : block.attrs) write_attribute_value(reply.key(name), attribute->value);
  });
  // Vue repeats those that it knows on the block itself.
  const bool is_style = block.type() == "style";
  for (const auto& [name, attribute] : block.attrs) {
    if (is_one_of(name, "lang", "src")) {
      if (attribute->has_value) reply.key(name).string(attribute->value);
    } else if (is_style && name == "scoped") {
      reply.key(name).boolean(true);
    } else if (is_style ? name == "module" : name == "setup" && block.type() == "script") {
      write_attribute_value(reply.key(name), attribute->value);
    }
  }
}

template <class Items, class WriteMembers>
void write_objects(Reply& reply, const char* name, const Items& items, WriteMembers write_members) {
  if (items.empty()) return;
  reply.key(name).array(items, [&](const auto& item) { reply.object([&] { write_members(item); }); });
}

void write_bindings(Reply& reply, const BindingMetadata& bindings) {
  for (const auto& [name, type] : bindings.types) reply.key(name).string(kBindingTypeNames[static_cast<size_t>(type)]);
  if (bindings.props_aliases.empty()) return;
  reply.key("__propsAliases").object([&] {
    for (const auto& [local, key] : bindings.props_aliases) reply.key(local).string(key);
  });
}

void write_import(Reply& reply, string_view local, const script::Import& import) {
  reply.key("isType").boolean(import.is_type);
  reply.key("imported").string(import.imported);
  reply.key("local").string(local);
  reply.key("source").string(import.source);
  reply.key("isFromSetup").boolean(import.is_from_setup);
  reply.key("isUsedInTemplate").boolean(import.is_used_in_template);
}

void write_imports(Reply& reply, const script::Imports& imports) {
  reply.key("imports").object([&] {
    for (const auto& entry : imports) {
      reply.key(entry.name).object([&] { write_import(reply, entry.name, entry.value); });
    }
  });
}

}  // namespace

void write_attribute_value(Reply& reply, string_view value) {
  if (value.empty()) return reply.boolean(true);
  reply.string(value);
}

void write_descriptor(Reply& reply, const sfc::Descriptor& descriptor, sfc::Pad pad, bool with_maps) {
  const auto write_block = [&](const Block* block) {
    write_attributes(reply, *block);
    const Span content = block->content();
    reply.key("loc").location(content);
    const auto adjusted = sfc::adjusted_text(reply.arena(), descriptor.source, *block, pad);
    if (adjusted) reply.key("content").string(adjusted->text);
    if (!with_maps) return;
    const Mapping whole{0, content.begin, content.size()};
    const Code text = adjusted.value_or(Code{content.in(descriptor.source), {&whole, 1}});
    reply.mappings(sfc::with_punctuation_mapped(reply.arena(), text));
  };
  const auto write_if_present = [&](const char* name, const Block* block) {
    if (block) reply.key(name).object([&] { write_block(block); });
  };
  write_if_present("template", descriptor.template_block);
  write_if_present("script", descriptor.script);
  write_if_present("scriptSetup", descriptor.script_setup);
  write_objects(reply, "styles", descriptor.styles, write_block);
  write_objects(reply, "customBlocks", descriptor.custom_blocks, write_block);
  if (!descriptor.css_vars.empty()) reply.key("cssVars").strings(descriptor.css_vars);
  if (descriptor.slotted) reply.key("slotted").boolean(true);
}

void write_script_bindings(Reply& reply, const script::Result& result) {
  reply.key("bindings").object([&] { write_bindings(reply, result.bindings); });
  if (result.bindings.from_normal_script) reply.key("fromNormalScript").boolean(true);
}

void write_script_imports(Reply& reply, const script::Result& result) {
  if (result.outcome == script::Outcome::Setup) write_imports(reply, result.imports);
}

void write_body_facts(Reply& reply, const sfc::Component& component, bool with_imports) {
  if (component.lang != "js") reply.key("lang").string(component.lang);
  if (component.has_render_function) reply.key("hasRender").boolean(true);
  if (with_imports) write_imports(reply, component.imports);
  if (!component.deps.empty()) reply.key("deps").strings(component.deps);
}

void write_component(Reply& reply, const sfc::Component& component, bool with_maps) {
  if (component.lang != "js") reply.key("lang").string(component.lang);
  write_objects(reply, "styles", component.styles, [&](const sfc::Style& style) {
    write_attributes(reply, *style.block);
    reply.key("code").attachment(style.code.text);
    if (with_maps && style.is_compiled) reply.mappings(style.code);
  });
  write_objects(reply, "customBlocks", component.descriptor.custom_blocks, [&](const Block* block) {
    write_attributes(reply, *block);
    reply.key("code").attachment(block->content().in(reply.source()));
  });
  if (!component.deps.empty()) reply.key("deps").strings(component.deps);
}

}  // namespace vueloce::bridge
