#pragma once

#include <cstdint>

namespace vueloce::css {

enum class Error : uint16_t {
  UnclosedBlock = 1500,
  UnclosedBracket = 1501,
  UnclosedString = 1502,
  UnclosedComment = 1503,
  UnexpectedBrace = 1504,
  UnknownWord = 1505,
  MissingSemicolon = 1506,
  DoubleColon = 1507,
  UnnamedAtRule = 1508,
  TooDeep = 1509,

  InvalidSelector = 1520,
  EmptySelector = 1521,
  MissingPseudoArgument = 1522,

  // Warnings.
  DeprecatedDeepCombinator = 1550,
  DeprecatedBareDeep = 1551,
};

}  // namespace vueloce::css
