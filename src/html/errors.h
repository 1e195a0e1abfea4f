#pragma once

#include <cstdint>

namespace vueloce::html {

/// Malformed markup, under Vue's numbers.
enum class Error : uint16_t {
  CdataInHtmlContent = 1,
  DuplicateAttribute = 2,
  EofBeforeTagName = 5,
  EofInCdata = 6,
  EofInComment = 7,
  EofInTag = 9,
  MissingAttributeValue = 13,
  MissingEndTagName = 14,
  UnexpectedCharacterInAttributeName = 17,
  UnexpectedCharacterInUnquotedValue = 18,
  UnexpectedEqualsSignBeforeAttributeName = 19,
  UnexpectedQuestionMarkInsteadOfTagName = 21,
  UnexpectedSolidusInTag = 22,
  InvalidEndTag = 23,
  MissingEndTag = 24,
  MissingInterpolationEnd = 25,
};

}  // namespace vueloce::html
