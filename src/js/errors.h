#pragma once

#include <cstdint>

namespace vueloce::js {

enum class Error : uint16_t {
  UnexpectedToken = 1100,
  InvalidCharacter = 1101,
  Unterminated = 1102,
  InvalidLiteral = 1103,
  ReservedWord = 1104,
  InvalidTarget = 1105,
  Redeclaration = 1106,
  UndeclaredName = 1107,
  Misplaced = 1108,
  StrictMode = 1109,
  InvalidMember = 1110,
  InvalidDeclaration = 1111,
  InvalidModifier = 1112,
  InvalidType = 1113,
  InvalidJsx = 1114,
  TooDeep = 1115,
};

}  // namespace vueloce::js
