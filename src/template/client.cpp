#include "template/client.h"

#include "template/transforms/transforms.h"

namespace vueloce::templates {
namespace {

// The order shows in the output, where helpers are imported in the order of their first use.
constexpr NodeTransform kNodeTransforms[] = {
    kVBindShorthand,
    // These restructure the tree, the outermost first.
    kVOnce,
    kVIf,
    kBranchVNode,
    kVMemo,
    kVFor,
    kListVNode,
    kSlotLoopScope,
    kExpressions,
    kSlotOutlet,
    // An element's code is made on the way out, so all that follows is done by then.
    kElement,
    kSlotScope,
    kText,
    kSideEffectTags,
    kStaticStyle,
    kTransition,
    kHtmlNesting,
    kAssetUrls,
    kLeafHelpers,
};

DirectiveTransform directive_transform(DirectiveKind kind) {
  switch (kind) {
    case DirectiveKind::Bind: return transform_v_bind;
    case DirectiveKind::On: return transform_v_on;
    case DirectiveKind::Model: return transform_v_model;
    case DirectiveKind::Show: return transform_v_show;
    case DirectiveKind::Html: return transform_v_html;
    case DirectiveKind::Text: return transform_v_text;
    case DirectiveKind::Cloak: return add_no_props;
    default: return nullptr;
  }
}

}  // namespace

const Target kClient{Traversal<kNodeTransforms>::visit, directive_transform, true};

}  // namespace vueloce::templates
