#pragma once

#include "base/name_map.h"
#include "js/ast.h"

namespace vueloce::script {

struct Context;

struct DestructuredProp {
  const js::Identifier* local;
  const js::Node* default_value;
};

struct Props {
  const js::Call* call = nullptr;  // Of `withDefaults`, if that wraps `defineProps`.
  const js::Declarator* declarator = nullptr;
  js::Node* runtime = nullptr;
  const js::Node* type = nullptr;
  js::Node* defaults = nullptr;

  // For reactive destructuring.
  js::Node* pattern = nullptr;
  NameMap<DestructuredProp> destructured;  // By key.
  string_view rest;
};

/// For `defineProps` and `withDefaults`. `declarator` is null where the call is a statement of its own.
void define_props(Context& context, const js::Call& call, const js::Declarator* declarator);

/// Replaces the call, if its value is kept, with what `setup` is given.
void replace_props_call(Context& context);

}  // namespace vueloce::script
