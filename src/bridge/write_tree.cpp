#include "bridge/write_tree.h"

#include "base/text.h"

namespace vueloce::bridge {
namespace {

using namespace templates;

void write_node(Reply& reply, const Node* node);

template <class Enum>
void write_enum(Reply& reply, const char* name, Enum value) {
  reply.key(name).number(static_cast<uint32_t>(value));
}

void write_optional(Reply& reply, const char* name, const Node* node) {
  if (node) write_node(reply.key(name), node);
}

template <class Nodes>
void write_list(Reply& reply, const char* name, const Nodes& nodes) {
  reply.key(name).array(nodes, [&](const Node* node) { write_node(reply, node); });
}

void write_members(Reply& reply, const Element& element) {
  reply.key("tag").string(element.tag);
  write_enum(reply, "ns", element.ns);
  write_enum(reply, "tagType", element.tag_type);
  write_list(reply, "props", element.props);
  write_children(reply, element);
  if (element.is_self_closing) reply.key("isSelfClosing").boolean(true);
  if (element.is_block) reply.key("innerLoc").location(element.inner_loc);
}

void write_members(Reply& reply, const Expression& expression) {
  reply.key("content").string(expression.content);
  reply.key("isStatic").boolean(expression.is_static);
  write_enum(reply, "constType", expression.constancy);
}

void write_members(Reply& reply, const Attribute& attribute) {
  reply.key("name").string(attribute.name);
  reply.key("nameLoc").location(attribute.name_loc);
  if (!attribute.has_value) return;
  reply.key("value").object([&] {
    write_enum(reply, "type", NodeType::Text);
    reply.key("content").string(attribute.value);
    reply.key("loc").location(attribute.value_loc);
  });
}

void write_members(Reply& reply, const Directive& directive) {
  reply.key("name").string(directive.name);
  reply.key("rawName").string(directive.raw_name);
  write_optional(reply, "exp", directive.exp);
  write_optional(reply, "arg", directive.arg);
  write_list(reply, "modifiers", directive.modifiers);
  const ForParts* parts = directive.for_parts;
  if (!parts) return;
  reply.key("forParseResult").object([&] {
    write_optional(reply, "source", parts->source);
    write_optional(reply, "value", parts->value);
    write_optional(reply, "key", parts->key);
    write_optional(reply, "index", parts->index);
    reply.key("finalized").boolean(false);
  });
}

/// Vue places an element's end when it has read one character past the name in the end tag, and so misses any later
/// line break before the `>`.
TextPosition end_of(Reply& reply, const Element& element) {
  const TextPosition end = reply.locate(element.loc.end);
  const string_view text = element.loc.in(reply.source());
  const string_view to_name = trim_end(text.substr(0, text.size() - 1));
  if (to_name.size() + 2 >= text.size() || !to_name.ends_with(concat(reply.arena(), "</", element.tag))) return end;
  const TextPosition read = reply.locate(element.loc.begin + to_name.size() + 1);
  return {end.offset, read.line, read.column + (end.offset - read.offset)};
}

void write_location(Reply& reply, const Node* node) {
  const auto* element = match<Element>(node);
  const auto* text = match<Text>(node);
  const bool is_stray = text && text->loc.empty() && !text->content.empty();
  reply.object([&] {
    if (is_stray) {
      reply.key("start").json(R"({"column":0,"line":1,"offset":-1})");
    } else {
      reply.key("start").position(reply.locate(node->loc.begin));
    }
    reply.key("end").position(element ? end_of(reply, *element) : reply.locate(node->loc.end));
  });
}

void write_node(Reply& reply, const Node* node) {
  reply.object([&] {
    write_enum(reply, "type", node->kind);
    switch (node->kind) {
      case NodeType::Element: write_members(reply, as<Element>(node)); break;
      case NodeType::Expression: write_members(reply, as<Expression>(node)); break;
      case NodeType::Attribute: write_members(reply, as<Attribute>(node)); break;
      case NodeType::Directive: write_members(reply, as<Directive>(node)); break;
      case NodeType::Text: reply.key("content").string(as<Text>(node).content); break;
      case NodeType::Comment: reply.key("content").string(as<Comment>(node).content); break;
      case NodeType::Interpolation: write_optional(reply, "content", as<Interpolation>(node).content); break;
      default: break;  // The rest come from transforms.
    }
    write_location(reply.key("loc"), node);
  });
}

}  // namespace

void write_children(Reply& reply, const Parent& parent) { write_list(reply, "children", parent.children); }

}  // namespace vueloce::bridge
