#pragma once

#include "vue2/template/code_writer.h"
#include "vue2/template/context.h"

namespace vueloce::vue2 {

/// The bodies of a template's functions, each `with(this){return …}`.
struct RenderBodies {
  CodeWriter render;
  List<CodeWriter> static_functions;
};

/// `size` is a guess at that of the code. Without a root, the template renders an empty `<div>`.
RenderBodies generate(Context& context, Element* root, size_t size);

/// Attributes or DOM properties, as an object.
void write_props(CodeWriter& out, std::span<const Prop> props);

/// Writes the calls that make vnodes. Slots and the server write some elements their own way, so the methods for
/// `v-if`, `v-for` and children are told how to write an element.
class Generator {
 public:
  Generator(Context& context, size_t size) : context(context), out(context.arena, size) {}

  RenderBodies finish() const { return {out, static_functions_}; }

  void element(Element& element);
  void text(const Text& text);
  /// The second argument of `_c`.
  void data(Element& element);

  /// `(condition)?`
  void condition(string_view code) {
    out.append('(');
    out.expression(code);
    out.append(")?");
  }

  /// `otherwise` is for a chain without `v-else`. By default it is an empty vnode.
  template <class WriteElement>
  void branches(Element& first, WriteElement write, string_view otherwise = {}) {
    first.if_entered = true;
    for (const Branch& branch : first.branches) {
      if (branch.condition.empty()) return write(*branch.element);
      out.origin = branch.element->place.span;
      condition(branch.condition);
      write(*branch.element);
      out.append(':');
    }
    otherwise.empty() ? out.helper("_e()") : out.append(otherwise);
  }

  template <class WriteElement>
  void loop(Element& element, WriteElement write, string_view helper = "_l((") {
    out.function(start_loop(element, helper), [&] { write(element); });
    out.append(')');
  }

  /// There has to be a child. `for_vnode` adds the argument of `_c` that says how much flattening they need.
  template <class WriteNode>
  void children(Element& parent, bool for_vnode, WriteNode write) {
    if (const Element* only = lone_loop(parent)) {
      write(*parent.children.front());
      if (for_vnode) out.append(only->may_be_component() ? ",1" : ",0");
      return;
    }
    Separator comma(",");
    out.append('[');
    for (Node* child : parent.children) {
      out.append(comma());
      write(*child);
    }
    out.append(']', for_vnode ? normalization(parent) : "");
  }

  /// The children as one value.
  void children_or(Element& parent, string_view otherwise);

  Context& context;
  CodeWriter out;

 private:
  static const Element* lone_loop(const Element& parent);
  static string_view normalization(const Element& parent);

  /// Writes all that comes before the loop's function, and returns its parameters.
  string_view start_loop(Element& element, string_view helper);
  void node(Node& node);
  void vnode_children(Element& parent);
  void vnode(Element& element);
  void dynamic_component(Element& element);
  void static_tree(Element& element);
  void once(Element& element);
  void chain(Element& first);

  /// What `write` writes, apart from the rest.
  template <class Write>
  CodeWriter capture(Write write) {
    CodeWriter outer = std::exchange(out, CodeWriter(context.arena, 256));
    write();
    return std::exchange(out, outer);
  }

  List<CodeWriter> static_functions_;
  uint32_t once_count_ = 0;
  bool in_v_pre_ = false;
};

}  // namespace vueloce::vue2
