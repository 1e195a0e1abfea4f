#pragma once

#include <cstdint>

namespace vueloce::vue2 {

enum class Error : uint16_t {
  // Markup
  UnclosedElement = 1700,
  UnfinishedTag = 1701,
  DuplicateAttribute = 1702,
  InvalidDynamicArgument = 1703,
  TextOutsideRoot = 1704,
  SeveralRoots = 1705,
  RootMayBeSeveral = 1706,
  SideEffectTag = 1707,
  TooDeep = 1708,
  // Directives
  InterpolatedAttribute = 1710,
  EmptyBinding = 1711,
  MalformedFor = 1712,
  ElseWithoutIf = 1713,
  TextBetweenBranches = 1714,
  MisplacedKey = 1715,
  OnceInUnkeyedFor = 1716,
  PassiveAndPrevent = 1717,
  ModelOnAlias = 1718,
  ModelOnFileInput = 1719,
  ModelBesideValue = 1720,
  InlineTemplateChildren = 1721,
  // Slots
  MixedSlotSyntax = 1730,
  MisplacedSlot = 1731,
  AmbiguousDefaultSlot = 1732,
  UnnamedSlotShorthand = 1733,
  // Expressions
  InvalidExpression = 1740,
  OperatorAsMethod = 1741,
  InvalidRenderCode = 1742,  // Where Vue's `compileTemplate` throws, instead of listing an error.
  // <script setup>
  TopLevelAwait = 1750,
  RefLabel = 1751,
  DefaultsNotLiteral = 1752,
  UnionOfEmits = 1753,
  // Tips
  IndexAsTransitionKey = 1780,
  ScopeAttribute = 1781,
  SlotScopeBesideFor = 1782,
  UnkeyedComponentList = 1783,
};

}  // namespace vueloce::vue2
