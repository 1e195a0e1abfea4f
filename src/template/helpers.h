#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "base/span.h"

namespace vueloce::templates {

// clang-format off
/// What generated code imports from Vue's runtime.
enum class Helper : uint8_t {
  None,
  Fragment, Teleport, Suspense, KeepAlive, BaseTransition, Transition, TransitionGroup,
  OpenBlock, CreateBlock, CreateElementBlock, CreateVNode, CreateElementVNode, CreateComment, CreateText, CreateStatic,
  ResolveComponent, ResolveDynamicComponent, ResolveDirective, ResolveFilter, WithDirectives,
  RenderList, RenderSlot, CreateSlots, WithCtx, ToDisplayString,
  MergeProps, NormalizeClass, NormalizeStyle, NormalizeProps, GuardReactiveProps, ToHandlers, Camelize, ToHandlerKey,
  SetBlockTracking, Unref, IsRef, WithMemo, IsMemoSame,
  VModelRadio, VModelCheckbox, VModelText, VModelSelect, VModelDynamic, WithModifiers, WithKeys, VShow,
  // From `vue/server-renderer`.
  SsrInterpolate, SsrRenderVNode, SsrRenderComponent, SsrRenderSlot, SsrRenderSlotInner, SsrRenderClass, SsrRenderStyle,
  SsrRenderAttrs, SsrRenderAttr, SsrRenderDynamicAttr, SsrRenderList, SsrIncludeBooleanAttr, SsrLooseEqual,
  SsrLooseContain, SsrRenderDynamicModel, SsrGetDynamicModelProps, SsrRenderTeleport, SsrRenderSuspense,
  SsrGetDirectiveProps,
  // Called like helpers, but never imported.
  Push, IsArray,
};

/// The local names of the helpers, in the order of the enum. Vue exports each without the underscore.
inline constexpr string_view kHelperAliases[] = {
  "",
  "_Fragment", "_Teleport", "_Suspense", "_KeepAlive", "_BaseTransition", "_Transition", "_TransitionGroup",
  "_openBlock", "_createBlock", "_createElementBlock", "_createVNode", "_createElementVNode", "_createCommentVNode",
  "_createTextVNode", "_createStaticVNode",
  "_resolveComponent", "_resolveDynamicComponent", "_resolveDirective", "_resolveFilter", "_withDirectives",
  "_renderList", "_renderSlot", "_createSlots", "_withCtx", "_toDisplayString",
  "_mergeProps", "_normalizeClass", "_normalizeStyle", "_normalizeProps", "_guardReactiveProps", "_toHandlers",
  "_camelize", "_toHandlerKey",
  "_setBlockTracking", "_unref", "_isRef", "_withMemo", "_isMemoSame",
  "_vModelRadio", "_vModelCheckbox", "_vModelText", "_vModelSelect", "_vModelDynamic", "_withModifiers", "_withKeys",
  "_vShow",
  "_ssrInterpolate", "_ssrRenderVNode", "_ssrRenderComponent", "_ssrRenderSlot", "_ssrRenderSlotInner",
  "_ssrRenderClass", "_ssrRenderStyle", "_ssrRenderAttrs", "_ssrRenderAttr", "_ssrRenderDynamicAttr", "_ssrRenderList",
  "_ssrIncludeBooleanAttr", "_ssrLooseEqual", "_ssrLooseContain", "_ssrRenderDynamicModel", "_ssrGetDynamicModelProps",
  "_ssrRenderTeleport", "_ssrRenderSuspense", "_ssrGetDirectiveProps",
  "_push", "Array.isArray",
};
// clang-format on

constexpr size_t kHelperCount = static_cast<size_t>(Helper::IsArray) + 1;
static_assert(std::size(kHelperAliases) == kHelperCount);

constexpr string_view alias_of(Helper helper) { return kHelperAliases[static_cast<size_t>(helper)]; }
constexpr string_view export_name_of(Helper helper) { return alias_of(helper).substr(1); }
constexpr bool is_server_helper(Helper helper) { return helper >= Helper::SsrInterpolate; }

/// The helpers in use, in order of first use, which is the order of the import. Uses are counted because a later
/// transform may take one back, as when a vnode turns into a block.
class HelperSet {
 public:
  bool has(Helper helper) const { return uses_[static_cast<size_t>(helper)] > 0; }
  std::span<const Helper> in_order() const { return {order_.data(), size_}; }

  void add(Helper helper) {
    if (uses_[static_cast<size_t>(helper)]++ == 0) order_[size_++] = helper;
  }

  void remove(Helper helper) {
    if (!has(helper) || --uses_[static_cast<size_t>(helper)] > 0) return;
    size_t kept = 0;
    for (const Helper other : in_order()) {
      if (other != helper) order_[kept++] = other;
    }
    size_ = kept;
  }

 private:
  std::array<uint32_t, kHelperCount> uses_{};
  std::array<Helper, kHelperCount> order_{};
  size_t size_ = 0;
};

}  // namespace vueloce::templates
