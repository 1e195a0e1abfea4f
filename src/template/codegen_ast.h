#pragma once

#include <cstdint>

#include "template/ast.h"

// The JavaScript that transforms hang on the template tree, and that the generator writes out.
namespace vueloce::templates {

/// What the runtime has to compare when it patches a vnode.
struct PatchFlag {
  enum : int32_t {
    Cached = -1,
    Text = 1 << 0,
    Class = 1 << 1,
    Style = 1 << 2,
    Props = 1 << 3,
    FullProps = 1 << 4,
    NeedHydration = 1 << 5,
    StableFragment = 1 << 6,
    KeyedFragment = 1 << 7,
    UnkeyedFragment = 1 << 8,
    NeedPatch = 1 << 9,
    DynamicSlots = 1 << 10,
    DevRootFragment = 1 << 11,
  };
};

/// Code that is written as it stands.
struct Raw : NodeOf<NodeType::Raw> {
  string_view code;
};

struct Call : NodeOf<NodeType::Call> {
  Helper callee;
  Nodes arguments;
};

struct Property {
  Expression* key;
  Node* value;
  bool is_handler = false;
};

struct Object : NodeOf<NodeType::Object> {
  List<Property> properties;
};

struct Array : NodeOf<NodeType::Array> {
  Nodes elements;
};

/// An array of whatever children `parent` has by the time code is generated.
struct Children : NodeOf<NodeType::Children> {
  const Parent* parent;
};

/// An arrow function, with either a value to return or a body of statements.
struct Function : NodeOf<NodeType::Function> {
  bool is_slot;
  Nodes params;
  Node* returns;
  Node* body;
};

struct Conditional : NodeOf<NodeType::Conditional> {
  bool is_multiline;
  Node* test;
  Node* consequent;
  Node* alternate;
};

/// A value that is made on the first render and then read from `_cache`.
struct Cache : NodeOf<NodeType::Cache> {
  static constexpr uint32_t kUnnumbered = UINT32_MAX;

  bool is_v_once;
  bool is_spread;  // A cached array is copied for each render, because mounting writes to it.
  uint32_t index;
  Node* value;
};

struct VNodeCall : NodeOf<NodeType::VNodeCall> {
  bool is_component;
  bool is_block;
  bool disables_tracking;
  bool must_be_block;  // Even in a `v-for` over a constant, where other items stop being blocks.
  bool needs_patch;    // Whether it needs `PatchFlag::NeedPatch` if it stops being a block.
  int32_t patch_flag;
  Node* tag;
  Node* props;
  Node* children;
  Node* dynamic_props;
  Array* directives;
};

/// The helper that makes the vnode. Slots that are compiled for the server use the general ones for elements too.
constexpr Helper vnode_helper(bool is_block, bool is_general) {
  if (is_block) return is_general ? Helper::CreateBlock : Helper::CreateElementBlock;
  return is_general ? Helper::CreateVNode : Helper::CreateElementVNode;
}

struct Block : NodeOf<NodeType::Block> {
  Nodes statements;
};

struct TemplateLiteral : NodeOf<NodeType::TemplateLiteral> {
  /// Text, or else a substitution.
  struct Part {
    string_view text;
    Node* value;
  };

  List<Part> parts;
};

struct IfStatement : NodeOf<NodeType::IfStatement> {
  Node* test;
  Node* consequent;
  Node* alternate;
};

struct Assignment : NodeOf<NodeType::Assignment> {
  string_view target;
  Node* value;
};

struct Sequence : NodeOf<NodeType::Sequence> {
  Nodes expressions;
};

struct Return : NodeOf<NodeType::Return> {
  Node* value;
};

}  // namespace vueloce::templates
