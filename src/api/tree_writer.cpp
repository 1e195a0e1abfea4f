#include "api/tree_writer.h"

#include <algorithm>

#include "base/locator.h"
#include "base/text.h"

namespace vueloce::api {
namespace {

using namespace templates;

class TreeWriter {
 public:
  TreeWriter(Arena& arena, string_view source) : out_(arena), source_(source), locator_(arena, source) {}

  void write_children(const Nodes& children) {
    for (const Node* child : children) write(child);
  }

  string_view text() const { return out_.view(); }

 private:
  template <class... Parts>
  void line(const Node* node, const Parts&... parts) {
    out_.repeat(' ', size_t{2} * depth_);
    out_.append(parts...);
    const TextPosition at = locator_.position(node->loc.begin);
    if (!node->loc.empty()) out_.append("  (", at.line, ':', at.column, ')');
    out_.append('\n');
  }

  template <class WriteInside>
  void indented(WriteInside write_inside) {
    ++depth_;
    write_inside();
    --depth_;
  }

  string_view labelled(string_view label, const Expression* expression) const {
    return expression ? concat(out_.arena(), ' ', label, Quoted{expression->content}) : string_view{};
  }

  void write(const Node* node) {
    switch (node->kind) {
      case NodeType::Element: return write_element(as<Element>(node));
      case NodeType::Attribute: return write_attribute(as<Attribute>(node));
      case NodeType::Directive: return write_directive(as<Directive>(node));
      case NodeType::Text: return line(node, "Text ", Quoted{as<Text>(node).content});
      case NodeType::Comment: return line(node, "Comment ", Quoted{as<Comment>(node).content});
      case NodeType::Interpolation: return line(node, "Interpolation", labelled("", as<Interpolation>(node).content));
      default: return;
    }
  }

  void write_element(const Element& element) {
    constexpr string_view kTypes[] = {"Element", "Component", "Slot", "Template"};
    line(&element, element.is_block ? "Block" : kTypes[static_cast<size_t>(element.tag_type)], " <", element.tag, '>');
    indented([&] {
      for (const Prop* prop : element.props) write(prop);
      if (!element.is_block || element.tag == "template") return write_children(element.children);
      for (const Node* text : element.children) line(text, "Text of ", text->loc.size(), " bytes");
    });
  }

  void write_attribute(const Attribute& attribute) {
    if (!attribute.has_value) return line(&attribute, "Attribute ", attribute.name);
    line(&attribute, "Attribute ", attribute.name, ' ', Quoted{attribute.value});
  }

  void write_directive(const Directive& directive) {
    Buffer name(out_.arena());
    name.append("v-", directive.name);
    if (const Expression* arg = directive.arg) {
      arg->is_static ? name.append(':', arg->content) : name.append(":[", arg->content, ']');
    }
    for (const Expression* modifier : directive.modifiers) name.append('.', modifier->content);
    line(&directive, "Directive ", name.view(), labelled("", directive.exp));
  }

  Buffer out_;
  string_view source_;
  Locator locator_;
  uint32_t depth_ = 0;
};

}  // namespace

string_view write_tree(Arena& arena, const Root& root) {
  TreeWriter writer(arena, root.source);
  writer.write_children(root.children);
  return writer.text();
}

}  // namespace vueloce::api
