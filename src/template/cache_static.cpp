#include "template/cache_static.h"

#include <algorithm>

#include "template/constancy.h"
#include "template/queries.h"
#include "template/stringify_static.h"

namespace vueloce::templates {
namespace {

/// The slots object of a component that has no slots under `v-if` or `v-for`.
Object* fixed_slots(const Node* node) {
  const auto* vnode =
      is_element_of(node, ElementType::Component) ? match<VNodeCall>(as<Element>(node).codegen) : nullptr;
  return vnode ? match<Object>(vnode->children) : nullptr;
}

/// Where the code holds all the children of `node` as one array, which can then be cached as a whole.
Node** children_array(Parent& node, const Parent* parent) {
  if (is_element_of(&node, ElementType::Element)) {
    auto* vnode = match<VNodeCall>(node.codegen);
    return vnode && match<Children>(vnode->children) ? &vnode->children : nullptr;
  }
  if (const Object* slots = fixed_slots(&node)) {
    for (const Property& slot : slots->properties) {
      if (slot.key->content == "default") return &as<Function>(slot.value).returns;
    }
  } else if (is_slot_template(&node) && fixed_slots(parent)) {
    Function* slot = find_directive(as<Element>(&node), DirectiveKind::Slot, Empty::Allow)->slot_function;
    if (slot) return &slot->returns;
  }
  return nullptr;
}

class StaticCacher {
 public:
  explicit StaticCacher(Context& context) : context_(context) {}

  /// The only child of a root, a branch or a list is a block or takes attributes from outside, so it is not cached.
  void visit(Parent& node, const Parent* parent, bool has_block_child) {
    const uint32_t first = pending_.size();
    for (Node* child : node.children) {
      if (Node** codegen = mark_if_static(child, has_block_child)) {
        pending_.push(context_.arena, codegen);
      } else {
        descend(child, node);
      }
    }
    const uint32_t count = pending_.size() - first;
    if (Node** array = count == node.children.size() ? children_array(node, parent) : nullptr) {
      Cache* cache = context_.cache(*array);
      cache->is_spread = true;
      *array = cache;
      if (component_depth_ == 0) stringify_static(node.children, true, context_);
    } else if (count > 0) {
      cache_one_by_one(node, pending_.from(first));
    }
    pending_.truncate(first);
  }

 private:
  /// Gives the place of the child's code if that is to be cached.
  Node** mark_if_static(Node* child, bool is_block) {
    auto* text = match<TextCall>(child);
    if (!text && !is_element_of(child, ElementType::Element)) return nullptr;
    const Constancy constancy = is_block ? Constancy::NotConstant : constancy_of(child, context_);
    if (constancy == Constancy::NotConstant && !text) hoist_props(as<Element>(child));
    if (constancy < Constancy::CanCache) return nullptr;
    if (!text) {
      as<VNodeCall>(as<Element>(child).codegen).patch_flag = PatchFlag::Cached;
      return &as<Element>(child).codegen;
    }
    Raw* flag = context_.raw(context_.options.production ? "-1" : "-1 /* CACHED */");
    as<Call>(text->codegen).arguments = context_.nodes({text->content, flag});
    return &text->codegen;
  }

  void hoist_props(const Element& element) {
    auto* vnode = match<VNodeCall>(element.codegen);
    if (!vnode) return;
    const int32_t flag = vnode->patch_flag;
    const bool props_are_fixed = flag == 0 || flag == PatchFlag::NeedPatch || flag == PatchFlag::Text;
    if (vnode->props && props_are_fixed && constancy_of_props(*vnode) >= Constancy::CanCache) {
      vnode->props = context_.hoist(vnode->props);
    }
    if (vnode->dynamic_props) vnode->dynamic_props = context_.hoist(vnode->dynamic_props);
  }

  void descend(Node* child, const Parent& parent) {
    if (auto* element = match<Element>(child)) {
      const bool is_component = element->tag_type == ElementType::Component;
      component_depth_ += is_component;
      visit(*element, &parent, false);
      component_depth_ -= is_component;
    } else if (auto* loop = match<For>(child)) {
      visit(*loop, &parent, loop->children.size() == 1);
    } else if (const auto* chain = match<If>(child)) {
      for (IfBranch* branch : chain->branches) visit(*branch, &parent, branch->children.size() == 1);
    }
  }

  /// Places in the cache are handed out last, since stringifying makes one node of several.
  void cache_one_by_one(Parent& node, std::span<Node**> places) {
    for (Node** codegen : places) {
      auto* cache = context_.make<Cache>();
      cache->index = Cache::kUnnumbered;
      cache->value = std::exchange(*codegen, cache);
    }
    if (component_depth_ == 0) stringify_static(node.children, false, context_);
    for (const Node* child : node.children) {
      Cache* cache = cache_of(child);
      if (cache && cache->index == Cache::kUnnumbered) cache->index = context_.cache_size++;
    }
  }

  Context& context_;
  List<Node**> pending_;
  uint32_t component_depth_ = 0;  // A component may look into its slots' vnodes, so those never become strings.
};

}  // namespace

Element* single_root_element(const Root& root) {
  if (count_non_comments(root.children) != 1) return nullptr;
  Node* const* found = std::find_if(root.children.begin(), root.children.end(), [](const Node* child) {
    return child->kind == NodeType::Element && !is_element_of(child, ElementType::Slot);
  });
  return found == root.children.end() ? nullptr : &as<Element>(*found);
}

void cache_static(Context& context) {
  StaticCacher(context).visit(context.root, nullptr, single_root_element(context.root) != nullptr);
}

}  // namespace vueloce::templates
