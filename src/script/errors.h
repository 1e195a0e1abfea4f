#pragma once

#include <cstdint>

namespace vueloce::script {

enum class Error : uint16_t {
  NoScript = 1300,
  DifferentLanguages = 1301,
  ExportInSetup = 1302,
  ConflictingImports = 1303,
  RenamedMacro = 1304,
  RepeatedMacro = 1305,
  TypeAndRuntimeArguments = 1306,
  LocalInHoistedArgument = 1307,
  DefaultsWithoutProps = 1308,
  DefaultsForRuntimeProps = 1309,
  MissingDefaults = 1310,
  DestructureForbidden = 1311,
  ComputedPropKey = 1312,
  NestedPropPattern = 1313,
  DefaultOfWrongType = 1314,
  AssignmentToProp = 1315,
  PropPassedByValue = 1316,
  PropInModelOptions = 1317,
  RepeatedModel = 1318,
  SlotsWithArguments = 1319,
  OptionsWithTypeArguments = 1320,
  OptionsAssigned = 1321,
  OptionHasOwnMacro = 1322,

  // Warnings
  ImportedMacro = 1350,
  MisplacedMacro = 1351,
  DefaultsWithDestructure = 1352,
  ConstantModelTarget = 1353,
};

}  // namespace vueloce::script
