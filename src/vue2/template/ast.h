#pragma once

#include "base/name_map.h"
#include "base/tagged.h"
#include "vue2/template/expression.h"
#include "vue2/template/scanner.h"
#include "vue2/template/text.h"

// Vue 2's tree. Expressions stay text, and a static value is the JSON string that stands for it.
namespace vueloce::vue2 {

enum class NodeKind : uint8_t { Element, Text, Interpolation, Comment };

/// How much of a node the server can write as a string, instead of making vnodes.
enum class Stringifiable : uint8_t {
  Nothing,
  All,
  Tags,          // Its own tags, but not all of its children.
  Children,      // All of its children, but not itself.
  SomeChildren,  // Not itself, and not all of its children.
};

struct Node {
  NodeKind kind;
  bool is_static = false;
  Stringifiable stringifiable = Stringifiable::Nothing;
  Place place;
};

struct Text : Tagged<Node, NodeKind::Text, NodeKind::Interpolation, NodeKind::Comment> {
  string_view text;
  List<TextPiece> pieces;  // Of an interpolation, with filters applied.
};

/// The attributes of an element as they were written. Each step of the parser takes those that it knows, but they can
/// still be looked up. Of two with one name, the first is taken and the last gives the value.
class Attributes {
 public:
  Attribute* begin() const { return all_.begin(); }
  Attribute* end() const { return all_.end(); }
  bool are_all_taken() const { return taken_ == all_.size(); }

  void reserve(Arena& arena, size_t count) { all_.reserve(arena, count); }
  void add(Arena& arena, const Attribute& attribute) {
    all_.push(arena, attribute);
    names_ |= bit_of(attribute.name);
  }

  const Attribute* find(string_view name) const { return names_ & bit_of(name) ? find_last(name) : nullptr; }
  string_view value(string_view name) const { return value_of(find(name)); }

  const Attribute* take(string_view name) { return names_ & bit_of(name) ? take_first(name) : nullptr; }
  string_view take_value(string_view name) { return value_of(take(name)); }
  void take(Attribute& attribute) {
    attribute.is_taken = true;
    ++taken_;
  }

 private:
  static constexpr uint64_t bit_of(string_view name) {
    return uint64_t{1} << ((name.size() * 11 + static_cast<uint8_t>(name.back())) & 63);
  }
  static string_view value_of(const Attribute* attribute) { return attribute ? attribute->value : string_view{}; }
  const Attribute* find_last(string_view name) const;
  const Attribute* take_first(string_view name);

  List<Attribute> all_;
  uint64_t names_ = 0;  // Some thirty names are asked for on every element, and this rules most of them out.
  uint32_t taken_ = 0;
};

/// The three ways to write one attribute.
struct Bindable {
  string_view longhand;  // `v-bind:key`

  constexpr string_view shorthand() const { return longhand.substr(6); }
  constexpr string_view name() const { return longhand.substr(7); }
};

/// An attribute or a DOM property to generate.
struct Prop {
  string_view name;
  string_view value;
  bool has_dynamic_name = false;
};

/// In the order of a JavaScript object. One that has been dealt with is false.
using Modifiers = NameMap<bool>;

struct Handler {
  string_view code;
  Modifiers modifiers;
  bool has_dynamic_name = false;
};

using Events = NameMap<List<Handler>>;

struct Directive {
  string_view name;
  string_view raw_name;
  string_view value;
  string_view argument;
  bool has_dynamic_argument = false;
  Modifiers modifiers;
};

struct Element;

struct Branch {
  string_view condition;  // Empty for `v-else`.
  Element* element;
};

/// The scope of a `v-slot` without a value.
constexpr string_view kEmptySlotScope = "_empty_";

struct Element : Tagged<Node, NodeKind::Element> {
  string_view tag;
  Element* parent;
  List<Node*> children;
  Attributes attributes;

  bool is_reserved;       // A tag of HTML or SVG.
  bool is_foreign;        // In SVG or MathML.
  bool is_plain;          // It needs no data object.
  bool is_dynamic;        // It has something besides static attributes.
  bool is_forbidden;      // A `<script>` or `<style>`.
  bool is_input_variant;  // One of the three that `<input v-model :type>` becomes.
  bool is_pre;
  bool is_once;
  bool is_else;
  bool is_ref_in_for;
  bool is_inline_template;
  bool has_dynamic_slot_target;

  // Set by the optimizer.
  bool is_static_root;
  bool is_static_in_for;

  // The generator comes back to an element once for each of these.
  bool static_entered;
  bool once_entered;
  bool for_entered;
  bool if_entered;

  const Loop* loop;
  string_view condition;
  string_view else_condition;
  List<Branch> branches;  // The first is the element itself.

  string_view key;
  string_view ref;
  string_view component;  // `is`
  string_view slot_name;  // Of a `<slot>`.
  string_view slot_target;
  string_view slot_scope;
  NameMap<Element*> scoped_slots;

  string_view static_class;
  string_view class_binding;
  string_view static_style;
  string_view style_binding;
  List<Prop> attrs;
  List<Prop> dynamic_attrs;
  List<Prop> dom_props;
  Events events;
  Events native_events;
  List<Directive> directives;

  bool has_for() const { return loop && !loop->source.empty(); }
  bool has_if() const { return !condition.empty(); }
  bool follows_if() const { return is_else || !else_condition.empty(); }
  bool may_be_component() const { return !component.empty() || !is_reserved; }
  std::span<Branch> later_branches() const { return branches.from(branches.empty() ? 0 : 1); }

  Place place_of(string_view attribute) const;
  Place place_of(Bindable attribute) const;
  Place start() const { return place.told == Place::Told::Nothing ? place : Place::start(place.span); }
};

Element& make_element(Arena& arena, string_view tag, Element* parent, Place place);

/// Takes `:name` or `v-bind:name`, and gives its code.
string_view take_binding(Arena& arena, Element& element, Bindable attribute);
/// The same, or else the static attribute as a string.
string_view take_binding_or_static(Arena& arena, Element& element, Bindable attribute);

inline string_view quote(Arena& arena, string_view text) {
  Buffer out(arena, text.size() + 2);
  out.append(Quoted{text});
  return out.view();
}

}  // namespace vueloce::vue2
