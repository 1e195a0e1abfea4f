#pragma once

#include <cstdint>

namespace vueloce::sfc {

enum class Error : uint16_t {
  SourceTooLarge = 1600,
  NoTemplateOrScript = 1601,
  DuplicateBlock = 1602,
  FunctionalTemplate = 1603,
  StyleVars = 1604,
  ScriptSetupWithSrc = 1605,
  ScriptSrcBesideSetup = 1606,
  ScriptLanguage = 1607,
  TemplateNotCompiled = 1608,
  StyleNotAttached = 1609,
  UnreadableSrc = 1610,
  Preprocessor = 1611,
  NeedsBundler = 1612,
};

}  // namespace vueloce::sfc
