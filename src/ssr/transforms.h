#pragma once

#include "ssr/plan.h"
#include "template/transforms/props.h"
#include "template/transforms/transforms.h"

// The server's own transforms. Each group is in the file that its comment names.
namespace vueloce::ssr {

// element.cpp
void plan_element(Node* node, Context& context);
inline constexpr NodeTransform kElementPlan{NodeType::Element, {}, nullptr, plan_element};
/// One expression for the props and for what directives add to them, or null if there is neither.
Node* props_with_directives(const BuiltProps& built, Context& context);

// component.cpp
bool begin_component(Node* node, Context& context);
void plan_component(Node* node, Context& context);
bool bind_component_style(Node* node, Context& context);
inline constexpr NodeTransform kComponentPlan{NodeType::Element, {}, begin_component, plan_component};
inline constexpr NodeTransform kComponentStyle{NodeType::Element, {}, bind_component_style};

// slot_outlet.cpp
bool plan_slot_outlet(Node* node, Context& context);
inline constexpr NodeTransform kSlotOutletPlan{NodeType::Element, {}, plan_slot_outlet};

// root_props.cpp
bool inject_attrs(Node* node, Context& context);
bool inject_css_vars(Node* node, Context& context);
inline constexpr NodeTransform kAttrs{{NodeType::Root, NodeType::Element, NodeType::IfBranch}, {}, inject_attrs};
inline constexpr NodeTransform kCssVars{
    {NodeType::Root, NodeType::Element, NodeType::IfBranch, NodeType::For}, {}, inject_css_vars};

// directives.cpp
DirectiveProps render_v_model(Directive& directive, Element& element, Context& context);
DirectiveProps render_v_show(Directive& directive, Element& element, Context& context);
/// Makes `value` the element's only content, as text.
void set_text_content(Element& element, Expression* value, Context& context);
/// ` name` if `value` switches a boolean attribute on.
Node* boolean_attribute(string_view name, Node* value, Context& context);

}  // namespace vueloce::ssr
