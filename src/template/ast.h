#pragma once

#include <cstdint>
#include <span>

#include "base/list.h"
#include "base/name_map.h"
#include "base/output.h"
#include "base/tagged.h"
#include "html/tags.h"
#include "js/ast.h"
#include "template/helpers.h"

// Vue's template tree. Transforms change it in place and hang the nodes of `codegen_ast.h` on it.
namespace vueloce::templates {

// clang-format off
/// Up to `Directive`, these have the numbers of Vue's `NodeTypes`.
enum class NodeType : uint8_t {
  Root, Element, Text, Comment, Expression, Interpolation, Attribute, Directive,
  TextRun, If, IfBranch, For, TextCall,
  VNodeCall, Call, Object, Array, Children, Function, Conditional, Cache, Raw,
  Block, TemplateLiteral, IfStatement, Assignment, Sequence, Return, ServerPlan,
};

enum class DirectiveKind : uint8_t {
  Bind, On, Model, Slot, If, ElseIf, Else, For, Show, Html, Text, Once, Memo, Cloak, Pre, Custom,
};
// clang-format on

enum class ElementType : uint8_t { Element, Component, Slot, Template };

/// How much may be done ahead of time with a value. Each level allows what the ones before it do.
enum class Constancy : uint8_t { NotConstant, CanSkipPatch, CanCache, CanStringify };

/// A set of the values of a small enum.
template <class Enum>
class EnumSet {
 public:
  template <class... Values>
  constexpr EnumSet(Values... values) : bits_((bit(values) | ... | 0)) {}

  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool has(Enum value) const { return bits_ & bit(value); }
  constexpr bool has_any(EnumSet others) const { return bits_ & others.bits_; }
  constexpr void add(Enum value) { bits_ |= bit(value); }
  constexpr void add_all(EnumSet others) { bits_ |= others.bits_; }
  constexpr void remove(Enum value) { bits_ &= ~bit(value); }

 private:
  static constexpr uint32_t bit(Enum value) { return uint32_t{1} << static_cast<uint32_t>(value); }

  uint32_t bits_;
};

using DirectiveSet = EnumSet<DirectiveKind>;

struct Node {
  NodeType kind;
  Span loc;  // Empty for a node that stands for nothing in the source.
};

using Nodes = List<Node*>;

template <NodeType kType, class Base = Node>
struct NodeOf : Tagged<Base, kType> {
  static constexpr NodeType kKind = kType;
};

template <class T>
T* make_node(Arena& arena, Span loc = {}) {
  T* node = arena.make<T>();
  node->kind = T::kKind;
  node->loc = loc;
  return node;
}

/// What is known of an expression's JavaScript.
enum class Syntax : uint8_t { Unparsed, Identifier, Parsed, Invalid };

/// What is kept of an expression whose text was rewritten.
struct Rewritten {
  std::span<const string_view> scope_names;  // The variables of `v-for` and `v-slot` that it mentions.
  std::span<const Mapping> mappings;
};

/// A piece of JavaScript, or a static string. It is never changed once made, so copies of a tree can share it.
struct Expression : NodeOf<NodeType::Expression> {
  bool is_static;
  bool is_compound;   // Vue splits an expression at its identifiers, and lays out the two sorts differently.
  bool is_processed;  // Its identifiers have their prefixes.
  Syntax syntax;
  Constancy constancy;
  string_view content;
  js::Node* ast;  // Its spans count from the start of the content that was parsed.
  const Rewritten* rewritten;
};

struct Text : NodeOf<NodeType::Text> {
  bool is_blank;  // Nothing but white space.
  string_view content;
};

struct Comment : NodeOf<NodeType::Comment> {
  string_view content;
};

struct Interpolation : NodeOf<NodeType::Interpolation> {
  Expression* content;
};

struct Prop : Node {
  string_view name;  // Of a directive: without `v-`, argument and modifiers.
};

struct Attribute : NodeOf<NodeType::Attribute, Prop> {
  Span name_loc;
  bool has_value;
  Span value_loc;  // With its quotes.
  string_view value;
};

/// `(value, key, index) in source`
struct ForParts {
  Expression* source;
  Expression* value;
  Expression* key;
  Expression* index;
};

struct Function;

struct Directive : NodeOf<NodeType::Directive, Prop> {
  DirectiveKind which;
  Helper runtime;  // The built-in directive, such as `vShow`, that does its work at run time.
  string_view raw_name;
  Expression* exp;
  Expression* arg;
  List<Expression*> modifiers;
  ForParts* for_parts;      // Null unless this is a well-formed `v-for`.
  Function* slot_function;  // What a `v-slot` became.
};

struct Parent : Node {
  static constexpr bool covers(NodeType kind) {
    return EnumSet<NodeType>(NodeType::Root, NodeType::Element, NodeType::IfBranch, NodeType::For).has(kind);
  }

  Nodes children;
  Node* codegen;
};

struct Root : NodeOf<NodeType::Root, Parent> {
  string_view source;
};

struct Element : NodeOf<NodeType::Element, Parent> {
  string_view tag;
  List<Prop*> props;
  DirectiveSet directives;  // The kinds among `props`, so that most searches end before they begin.
  ElementType tag_type;
  html::Namespace ns;
  bool is_self_closing;
  bool has_bare_v_bind;  // These three also spare a search.
  bool has_style_attribute;
  bool has_is_attribute;
  bool is_block;      // At the top level of a .vue file.
  bool once_entered;  // `v-if` and `v-for` bring an element through the transforms again.
  bool memo_entered;
  bool has_constancy;  // Whether `constancy` has been worked out.
  Constancy constancy;
  Span inner_loc;  // The content of a block.
};

/// Neighbouring text and interpolations, which render as one DOM text node.
struct TextRun : NodeOf<NodeType::TextRun> {
  Nodes parts;
};

/// Text that needs a vnode of its own.
struct TextCall : NodeOf<NodeType::TextCall> {
  Node* content;
  Node* codegen;
};

struct If;

struct IfBranch : NodeOf<NodeType::IfBranch, Parent> {
  If* chain;
  Expression* condition;  // Null for `v-else`.
  Prop* user_key;
  uint32_t key;  // Its place among all the branches of its parent's children.
  bool is_template;
};

struct Conditional;

struct If : NodeOf<NodeType::If> {
  List<IfBranch*> branches;
  Node* codegen;
  Conditional* last_conditional;  // Where the next branch goes.
  NameSet keys;                   // Those that the user gave to all branches but the last.
  bool is_whole_template;         // Worked out only for the server.
};

struct For : NodeOf<NodeType::For, Parent> {
  ForParts parts;
  Element* element;  // The one that had the directive.
  Expression* key;
};

}  // namespace vueloce::templates
