#pragma once

#include "template/traverse.h"

// The transforms that a target may put in its list. Each group is in the file that its comment names.
namespace vueloce::templates {

// expression.cpp
bool prefix_expressions(Node* node, Context& context);
inline constexpr NodeTransform kExpressions{{NodeType::Element, NodeType::Interpolation}, {}, prefix_expressions};

// v_bind.cpp
bool expand_v_bind_shorthand(Node* node, Context& context);
inline constexpr NodeTransform kVBindShorthand{NodeType::Element, DirectiveKind::Bind, expand_v_bind_shorthand};
DirectiveProps transform_v_bind(Directive& directive, Element& element, Context& context);

// v_if.cpp
bool enter_v_if(Node* node, Context& context);
void generate_branch(Node* node, Context& context);
void report_lone_else(Span loc, Context& context);
inline constexpr DirectiveSet kIfDirectives{DirectiveKind::If, DirectiveKind::ElseIf, DirectiveKind::Else};
inline constexpr NodeTransform kVIf{NodeType::Element, kIfDirectives, enter_v_if};
inline constexpr NodeTransform kBranchVNode{NodeType::IfBranch, {}, nullptr, generate_branch};

// v_for.cpp
bool enter_v_for(Node* node, Context& context);
void exit_v_for(Node* node, Context& context);
bool begin_list(Node* node, Context& context);
void finish_list(Node* node, Context& context);
inline constexpr NodeTransform kVFor{NodeType::Element, DirectiveKind::For, enter_v_for, exit_v_for};
inline constexpr NodeTransform kListVNode{NodeType::For, {}, begin_list, finish_list};
/// The parameters of the function that renders one item. `last`, if given, comes after all three of `parts`.
Nodes loop_params(const ForParts& parts, Context& context, Node* last = nullptr);
void report_malformed_v_for(const Directive& directive, Context& context);

// v_once.cpp
bool enter_v_once(Node* node, Context& context);
void exit_v_once(Node* node, Context& context);
inline constexpr NodeTransform kVOnce{NodeType::Element, DirectiveKind::Once, enter_v_once, exit_v_once};

// v_memo.cpp
bool enter_v_memo(Node* node, Context& context);
void exit_v_memo(Node* node, Context& context);
inline constexpr NodeTransform kVMemo{NodeType::Element, DirectiveKind::Memo, enter_v_memo, exit_v_memo};

// slot_scopes.cpp
bool enter_slot_loop(Node* node, Context& context);
void exit_slot_loop(Node* node, Context& context);
bool enter_slot_scope(Node* node, Context& context);
void exit_slot_scope(Node* node, Context& context);
inline constexpr NodeTransform kSlotLoopScope{NodeType::Element, DirectiveKind::Slot, enter_slot_loop, exit_slot_loop};
inline constexpr NodeTransform kSlotScope{NodeType::Element, DirectiveKind::Slot, enter_slot_scope, exit_slot_scope};

// slot_outlet.cpp
struct SlotOutlet {
  Node* name;
  Node* props;  // Null if there are none.
};
SlotOutlet read_slot_outlet(Element& element, Context& context);
bool generate_slot_outlet(Node* node, Context& context);
inline constexpr NodeTransform kSlotOutlet{NodeType::Element, {}, generate_slot_outlet};

// element.cpp
void generate_element(Node* node, Context& context);
inline constexpr NodeTransform kElement{NodeType::Element, {}, nullptr, generate_element};

// text.cpp
void merge_text(Node* node, Context& context);
bool import_leaf_helper(Node* node, Context& context);
inline constexpr NodeTransform kText{
    {NodeType::Root, NodeType::Element, NodeType::For, NodeType::IfBranch}, {}, nullptr, merge_text};
inline constexpr NodeTransform kLeafHelpers{{NodeType::Comment, NodeType::Interpolation}, {}, import_leaf_helper};

// html_rules.cpp
bool drop_side_effect_tag(Node* node, Context& context);
bool check_html_nesting(Node* node, Context& context);
bool bind_static_style(Node* node, Context& context);
inline constexpr NodeTransform kSideEffectTags{NodeType::Element, {}, drop_side_effect_tag};
inline constexpr NodeTransform kHtmlNesting{NodeType::Element, {}, check_html_nesting};
inline constexpr NodeTransform kStaticStyle{NodeType::Element, {}, bind_static_style};

// transition.cpp
void check_transition(Node* node, Context& context);
inline constexpr NodeTransform kTransition{NodeType::Element, {}, nullptr, check_transition};

// asset_urls.cpp
bool import_asset_urls(Node* node, Context& context);
inline constexpr NodeTransform kAssetUrls{NodeType::Element, {}, import_asset_urls};

// v_on.cpp
DirectiveProps transform_v_on(Directive& directive, Element& element, Context& context);
/// Leaves out what modifiers do, which needs a DOM event.
DirectiveProps transform_bare_v_on(Directive& directive, Element& element, Context& context);

// v_model.cpp
DirectiveProps transform_v_model(Directive& directive, Element& element, Context& context);
void report_v_model_error(Error error, Span loc, Context& context);

// content_directives.cpp
DirectiveProps transform_v_html(Directive& directive, Element& element, Context& context);
DirectiveProps transform_v_text(Directive& directive, Element& element, Context& context);
DirectiveProps transform_v_show(Directive& directive, Element& element, Context& context);
inline DirectiveProps add_no_props(Directive& /*directive*/, Element& /*element*/, Context& /*context*/) { return {}; }

inline void report_missing_expression(const Directive& directive, Error error, Context& context) {
  context.error(error, directive.loc, "v-", directive.name, " needs a value.");
}

/// Reports a directive that has no value, and says whether it has one.
inline bool require_expression(const Directive& directive, Error error, Context& context) {
  if (!directive.exp) report_missing_expression(directive, error, context);
  return directive.exp != nullptr;
}

/// The value of an attribute or of a `v-bind`.
inline Expression* value_of(const Prop& prop, const Context& context) {
  const auto* attribute = match<Attribute>(&prop);
  return attribute ? context.string(attribute->value) : as<Directive>(&prop).exp;
}

}  // namespace vueloce::templates
