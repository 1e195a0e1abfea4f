#include "api/tree_writer.h"

#include <algorithm>
#include <bit>

#include "base/locator.h"
#include "base/text.h"
#include "template/printer.h"

namespace vueloce::api {
namespace {

using namespace templates;

/// What the transforms have decided about a node, read from the code that they hung on it.
class Decisions {
 public:
  Decisions(Arena& arena, const Node* codegen) : out_(arena) { add(codegen); }

  string_view text() const { return out_.empty() ? "" : concat(out_.arena(), " [", out_.view(), ']'); }

 private:
  void add(const Node* codegen) {
    if (const auto* cache = match<Cache>(codegen)) {
      out_.append(comma_(), cache->is_v_once ? string_view("once in") : "in", " _cache[", cache->index, ']');
      add(cache->value);
    } else if (const auto* vnode = match<VNodeCall>(codegen)) {
      add_vnode(*vnode);
    } else if (const auto* call = match<Call>(codegen); call && call->callee == Helper::CreateStatic) {
      out_.append(comma_(), "one string of HTML with the static nodes after it");
    } else if (call && call->callee == Helper::WithMemo) {
      out_.append(comma_(), "memoised");
      add(as<Function>(call->arguments[1]).returns);
    }
  }

  void add_vnode(const VNodeCall& vnode) {
    if (vnode.is_block) out_.append(comma_(), "block");
    if (vnode.patch_flag == PatchFlag::Cached) out_.append(comma_(), "CACHED");
    for (auto bits = static_cast<uint32_t>(std::max(vnode.patch_flag, 0)); bits; bits &= bits - 1) {
      out_.append(comma_(), kPatchFlagNames[std::countr_zero(bits)]);
    }
    add_if_hoisted("props", vnode.props);
    add_if_hoisted("names of dynamic props", vnode.dynamic_props);
    if (const auto* cache = match<Cache>(vnode.children))
      out_.append(comma_(), "children in _cache[", cache->index, ']');
  }

  void add_if_hoisted(string_view what, const Node* value) {
    const auto* name = match<Expression>(value);
    if (name && name->content.starts_with("_hoisted_")) out_.append(comma_(), what, " in ", name->content);
  }

  Buffer out_;
  Separator comma_{", "};
};

class TreeWriter {
 public:
  TreeWriter(Arena& arena, string_view source) : out_(arena), source_(source), locator_(arena, source) {}

  string_view write_root(const Root& root) {
    if (match<VNodeCall>(root.codegen)) {
      write_parent(&root, root.children, "Fragment", decided(root.codegen));
    } else {
      write_children(root.children);
    }
    return out_.view();
  }

 private:
  string_view decided(const Node* codegen) const { return Decisions(out_.arena(), codegen).text(); }

  void write_children(const Nodes& children) {
    for (const Node* child : children) write(child);
  }

  template <class... Parts>
  void write_parent(const Node* node, const Nodes& children, const Parts&... parts) {
    line(node, parts...);
    indented([&] { write_children(children); });
  }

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
      case NodeType::TextRun: return write_children(as<TextRun>(node).parts);
      case NodeType::TextCall: return write_text_vnode(as<TextCall>(node));
      case NodeType::If: return write_if(as<If>(node));
      case NodeType::For: return write_for(as<For>(node));
      default: return line(node, "Static nodes [one string of HTML]");
    }
  }

  void write_text_vnode(const TextCall& text) {
    line(&text, "Text node", decided(text.codegen));
    indented([&] { write(text.content); });
  }

  void write_if(const If& chain) {
    for (const IfBranch* branch : chain.branches) {
      const bool is_first = branch == chain.branches.front();
      const string_view name = is_first ? "If" : branch->condition ? "Else if" : "Else";
      write_parent(branch, branch->children, name, labelled("", branch->condition),
                   decided(is_first ? chain.codegen : nullptr));
    }
  }

  void write_for(const For& loop) {
    const auto& [source, value, key, index] = loop.parts;
    write_parent(&loop, loop.children, "For", labelled("", value), labelled("", key), labelled("", index),
                 labelled("in ", source), decided(loop.codegen));
  }

  void write_element(const Element& element) {
    constexpr string_view kTypes[] = {"Element", "Component", "Slot", "Template"};
    line(&element, element.is_block ? "Block" : kTypes[static_cast<size_t>(element.tag_type)], " <", element.tag, '>',
         decided(element.codegen));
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

string_view write_tree(Arena& arena, const Root& root) { return TreeWriter(arena, root.source).write_root(root); }

}  // namespace vueloce::api
