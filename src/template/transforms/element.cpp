#include "template/constancy.h"
#include "template/queries.h"
#include "template/transforms/props.h"
#include "template/transforms/resolve.h"
#include "template/transforms/transforms.h"
#include "template/transforms/v_slot.h"
#include "template/vnode.h"

namespace vueloce::templates {
namespace {

Node* names_as_array(const NameSet& names, Context& context) {
  Buffer out(context.arena);
  Separator comma(", ");
  out.append('[');
  for (const auto& entry : names) out.append(comma(), Quoted{entry.name});
  out.append(']');
  return context.raw(out.view());
}

void add_props(VNodeCall& vnode, Element& element, PropsOwner owner, Context& context) {
  const BuiltProps built = build_props(element, element.props, context, owner);
  vnode.props = built.props;
  vnode.patch_flag = built.patch_flag;
  vnode.is_block |= built.wants_block;
  vnode.must_be_block |= built.must_be_block;
  vnode.needs_patch = built.needs_patch;
  if (!built.dynamic_names.empty()) vnode.dynamic_props = names_as_array(built.dynamic_names, context);
  if (built.directives.empty()) return;
  vnode.directives = context.array({});
  for (const Directive* directive : built.directives) {
    vnode.directives->elements.push(context.arena, context.array(directive_arguments(*directive, context)));
  }
}

void add_slots(VNodeCall& vnode, const Element& component, Context& context) {
  const Slots slots = build_slots(component, context, [&context](const SlotContent& content) {
    Function* function =
        context.function(content.params ? context.nodes({content.params}) : Nodes(), context.array(content.children));
    function->is_slot = true;
    return function;
  });
  vnode.children = slots.code;
  if (slots.is_dynamic) vnode.patch_flag |= PatchFlag::DynamicSlots;
}

/// `<KeepAlive>` takes its child as a vnode, and must look at it again on each render.
void prepare_keep_alive(VNodeCall& vnode, const Element& element, Context& context) {
  vnode.is_block = true;
  vnode.patch_flag |= PatchFlag::DynamicSlots;
  if (element.children.size() == 1 || context.options.production) return;
  context.error(Error::KeepAliveInvalidChildren, span_of_all(element.children),
                "<KeepAlive> takes one child. To switch between several, use v-if and v-else or <component :is>.");
}

void add_children(VNodeCall& vnode, const Element& element, Helper built_in, Context& context) {
  if (built_in == Helper::KeepAlive) {
    prepare_keep_alive(vnode, element, context);
  } else if (vnode.is_component && built_in != Helper::Teleport) {
    return add_slots(vnode, element, context);
  }
  Node* first = element.children.front();
  if (element.children.size() > 1 || !is_text_or_run(first)) {
    vnode.children = context.children_of(element);
    return;
  }
  vnode.children = first;
  if (constancy_of_text(first) == Constancy::NotConstant) vnode.patch_flag |= PatchFlag::Text;
}

}  // namespace

void generate_element(Node* node, Context& context) {
  auto& element = as<Element>(node);
  if (element.tag_type != ElementType::Element && element.tag_type != ElementType::Component) return;
  auto& vnode = *context.make<VNodeCall>(element.loc);
  vnode.is_component = element.tag_type == ElementType::Component;

  ComponentType type;
  if (vnode.is_component) {
    type = resolve_component(element, context);
    vnode.tag = type.code ? type.code : context.raw(context.use(type.built_in));
    vnode.is_block = type.is_dynamic() || type.built_in == Helper::Teleport || type.built_in == Helper::Suspense;
  } else {
    vnode.tag = context.string(element.tag);
    vnode.is_block = vnode.must_be_block = changes_namespace(element.tag);
  }
  if (!element.props.empty()) add_props(vnode, element, {vnode.is_component, type.is_dynamic()}, context);
  if (!element.children.empty()) add_children(vnode, element, type.built_in, context);
  vnode.needs_patch &= (vnode.patch_flag & ~PatchFlag::NeedHydration) == 0;

  use_vnode_helpers(vnode, context);
  if (vnode.directives) context.helpers.add(Helper::WithDirectives);
  element.codegen = &vnode;
}

}  // namespace vueloce::templates
