#pragma once

#include <optional>

#include "base/binding_metadata.h"
#include "base/output.h"

namespace vueloce::script {

struct InlineRender {
  Code preamble;  // Imports and hoisted constants.
  Code function;
  bool imports_unref;
};

/// What a script needs to know of its component's template. Each question is asked only when its answer matters.
class Template {
 public:
  enum class Presence : uint8_t {
    Absent,
    External,      // `<template src>`
    Preprocessed,  // `<template lang>`
    Html,
  };

  virtual Presence presence() const = 0;

  /// Whether the template names `identifier` in an expression, or as a component, a directive or a ref.
  virtual bool uses(string_view identifier) = 0;
  /// Whether a `v-bind()` of the styles names it.
  virtual bool styles_use(string_view identifier) = 0;
  /// Whether the template has `v-model="identifier"`.
  virtual bool is_model_target(string_view identifier) = 0;

  /// The render function that `setup` returns. Gives nothing if it reported errors.
  virtual std::optional<InlineRender> compile_inline(const BindingMetadata& bindings, bool is_typescript) = 0;

  /// The call of `_useCssVars` for the `v-bind()` variables of the styles. It reads names as an inlined template does,
  /// or without `bindings` from `_ctx`. It reports an error if a variable is no expression.
  virtual string_view use_css_vars(const BindingMetadata* bindings) = 0;

 protected:
  ~Template() = default;
};

}  // namespace vueloce::script
