#include "vue2/template/generator.h"

#include "vue2/template/slots.h"

namespace vueloce::vue2 {
namespace {

/// JSON lets these two line ends stand in a string, but JavaScript before 2019 does not.
string_view escape_line_separators(Arena& arena, string_view code) {
  if (!contains_any<'\xE2'>(code)) return code;
  Buffer out(arena, code.size());
  while (!code.empty()) {
    const auto [value, size] = first_code_point(code);
    out.append(value == 0x2028 ? "\\u2028" : value == 0x2029 ? "\\u2029" : code.substr(0, size));
    code.remove_prefix(size);
  }
  return out.view();
}

bool renders_list(const Element& element) { return element.loop || is_one_of(element.tag, "template", "slot"); }

/// The variable of `<script setup>` that a tag names, or nothing. A constant goes before what may be a ref.
string_view setup_component(Arena& arena, const BindingMetadata& bindings, string_view tag) {
  using enum BindingType;
  const string_view camel = camelize(arena, tag);
  const string_view names[] = {tag, camel, capitalize(arena, camel)};
  for (const BindingType type : {SetupConst, SetupReactiveConst, SetupLet, SetupRef, SetupMaybeRef}) {
    for (const string_view name : names) {
      if (bindings.types.get(name) == type) return name;
    }
  }
  return {};
}

}  // namespace

RenderBodies generate(Context& context, Element* root, size_t size) {
  Generator generator(context, size);
  generator.out.with_this([&] {
    if (!root) return generator.out.append("_c(\"div\")");
    root->tag == "script" ? generator.out.append("null") : generator.element(*root);
  });
  return generator.finish();
}

void write_props(CodeWriter& out, std::span<const Prop> props) {
  out.object(
      props, [](const Prop& prop) { return prop.has_dynamic_name; },
      [&](const Prop& prop) { out.value(escape_line_separators(out.arena(), prop.value)); });
}

void Generator::element(Element& element) {
  if (element.parent) element.is_pre |= element.parent->is_pre;
  out.origin = element.place.span;
  if (element.is_static_root && !element.static_entered) return static_tree(element);
  if (element.is_once && !element.once_entered) return once(element);
  if (element.has_for() && !element.for_entered) return loop(element, [&](Element& item) { this->element(item); });
  if (element.has_if() && !element.if_entered) return chain(element);
  if (element.tag == "template" && element.slot_target.empty() && !in_v_pre_) return children_or(element, "void 0");
  if (element.tag == "slot") return write_slot_outlet(*this, element);
  element.component.empty() ? vnode(element) : dynamic_component(element);
}

void Generator::text(const Text& text) {
  out.origin = text.place.span;
  out.helper("_v(");
  if (text.kind != NodeKind::Interpolation) {
    if (!contains_any<'\xE2'>(text.text)) return out.append(Quoted{text.text}, ')');
    return out.append(escape_line_separators(context.arena, quote(context.arena, text.text)), ')');
  }
  Separator plus("+");
  for (const TextPiece& piece : text.pieces) {
    out.append(plus());
    if (piece.is_expression) {
      out.helper("_s(");
      out.arguments(piece.text);
      out.append(')');
    } else {
      out.append(Quoted{piece.text});
    }
  }
  out.append(')');
}

void Generator::node(Node& node) {
  if (node.kind == NodeKind::Element) return element(as<Element>(&node));
  if (node.kind != NodeKind::Comment) return text(as<Text>(&node));
  out.helper("_e(");
  out.append(Quoted{as<Text>(&node).text}, ')');
}

void Generator::children_or(Element& parent, string_view otherwise) {
  if (parent.children.empty()) return out.append(otherwise);
  children(parent, false, [&](Node& child) { node(child); });
}

void Generator::vnode_children(Element& parent) {
  if (parent.children.empty() || parent.is_inline_template) return;
  out.append(',');
  children(parent, true, [&](Node& child) { node(child); });
}

const Element* Generator::lone_loop(const Element& parent) {
  const Element* only = parent.children.size() == 1 ? match<Element>(parent.children.front()) : nullptr;
  return only && only->has_for() && !is_one_of(only->tag, "template", "slot") ? only : nullptr;
}

/// 2 if children may be arrays at any depth, and 1 if one may be a functional component, which returns a flat array.
string_view Generator::normalization(const Element& parent) {
  bool has_component = false;
  for (const Node* child : parent.children) {
    const auto* element = match<Element>(child);
    if (!element) continue;
    if (renders_list(*element)) return ",2";
    has_component |= element->may_be_component();
    for (const Branch& branch : element->later_branches()) {
      if (renders_list(*branch.element)) return ",2";
      has_component |= branch.element->may_be_component();
    }
  }
  return has_component ? ",1" : "";
}

void Generator::vnode(Element& element) {
  const BindingMetadata* bindings = element.is_reserved ? nullptr : context.options.setup_bindings;
  const string_view variable = bindings ? setup_component(context.arena, *bindings, element.tag) : "";
  out.append("_c(");
  variable.empty() ? out.append('\'', element.tag, '\'') : out.expression(variable);
  if (!element.is_plain || (element.is_pre && !element.is_reserved)) {
    out.append(',');
    data(element);
  }
  vnode_children(element);
  out.append(')');
}

/// Here Vue generates the children before the data, which shows in the numbers of static trees.
void Generator::dynamic_component(Element& element) {
  const CodeWriter children = capture([&] { vnode_children(element); });
  out.append("_c(");
  out.expression(element.component);
  out.append(',');
  data(element);
  out.include(children);
  out.append(')');
}

void Generator::static_tree(Element& element) {
  element.static_entered = true;
  const bool was_in_v_pre = std::exchange(in_v_pre_, in_v_pre_ || element.is_pre);
  const CodeWriter body = capture([&] { out.with_this([&] { this->element(element); }); });
  in_v_pre_ = was_in_v_pre;
  out.helper("_m(");
  out.append(static_functions_.size(), element.is_static_in_for ? ",true)" : ")");
  static_functions_.push(context.arena, body);
}

void Generator::once(Element& element) {
  element.once_entered = true;
  if (element.has_if() && !element.if_entered) return chain(element);
  if (!element.is_static_in_for) return static_tree(element);

  const Element* item = element.parent;
  while (item && !item->has_for()) item = item->parent;
  if (!item || item->key.empty()) {
    context.report.error(Error::OnceInUnkeyedFor, element.place_of("v-once"),
                         "v-once needs a key on the v-for around it, to tell the items apart.");
    return this->element(element);
  }
  out.helper("_o(");
  this->element(element);
  out.append(',', once_count_++, ',');
  out.expression(item->key);
  out.append(')');
}

void Generator::chain(Element& first) {
  branches(first, [&](Element& branch) { branch.is_once ? once(branch) : element(branch); });
}

string_view Generator::start_loop(Element& element, string_view helper) {
  if (element.may_be_component() && element.key.empty() && !is_one_of(element.tag, "slot", "template")) {
    context.report.tip(Error::UnkeyedComponentList, element.place_of("v-for"), "Give each <", element.tag,
                       "> of this list a key, so that its state follows its item.");
  }
  element.for_entered = true;
  const Loop& loop = *element.loop;
  out.origin = element.place.span;
  out.helper(helper);
  out.expression(loop.source);
  out.append("),");

  Buffer parameters(context.arena, 32);
  parameters.append(loop.alias);
  for (const string_view iterator : {loop.iterator.value_or(""), loop.second_iterator.value_or("")}) {
    if (!iterator.empty()) parameters.append(',', iterator);
  }
  return parameters.view();
}

}  // namespace vueloce::vue2
