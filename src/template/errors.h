#pragma once

#include <cstdint>

namespace vueloce::templates {

enum class Error : uint16_t {
  // Under Vue's numbers. Those for malformed markup are in `html/errors.h`, and the server's in `ssr/errors.h`.
  MissingDirectiveName = 26,
  MissingDynamicArgumentEnd = 27,
  VIfNoExpression = 28,
  VIfSameKey = 29,
  VElseNoAdjacentIf = 30,
  VForNoExpression = 31,
  VForMalformedExpression = 32,
  VForTemplateKeyPlacement = 33,
  VBindNoExpression = 34,
  VOnNoExpression = 35,
  DirectiveOnSlotOutlet = 36,
  VSlotMixedUsage = 37,
  VSlotDuplicateName = 38,
  VSlotExtraneousDefaultChildren = 39,
  VSlotMisplaced = 40,
  VModelNoExpression = 41,
  VModelMalformedExpression = 42,
  VModelOnScopeVariable = 43,
  VModelOnProps = 44,
  VModelOnConst = 45,
  InvalidExpression = 46,
  KeepAliveInvalidChildren = 47,
  CacheHandlersNotSupported = 50,  // This and the next are about options, and have no place in the source.
  ScopeIdNotSupported = 51,
  VNodeHooks = 52,
  VBindInvalidSameNameArgument = 53,
  VHtmlNoExpression = 54,
  VHtmlWithChildren = 55,
  VTextNoExpression = 56,
  VTextWithChildren = 57,
  VModelOnInvalidElement = 58,
  VModelArgumentOnElement = 59,
  VModelOnFileInput = 60,
  VModelUnnecessaryValue = 61,
  VShowNoExpression = 62,
  TransitionInvalidChildren = 63,
  IgnoredSideEffectTag = 64,

  NestingTooDeep = 1000,
  MisplacedTemplate = 1001,
  InvalidHtmlNesting = 1002,  // A warning.
};

}  // namespace vueloce::templates
