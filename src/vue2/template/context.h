#pragma once

#include "vue2/report.h"
#include "vue2/template/ast.h"
#include "vue2/template/options.h"

namespace vueloce::vue2 {

/// What the stages that compile one template share.
struct Context {
  Arena& arena;
  Report& report;
  const TemplateOptions& options;
  NameMap<string_view> asset_imports;  // From a path to its variable.
};

}  // namespace vueloce::vue2
