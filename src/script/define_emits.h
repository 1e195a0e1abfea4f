#pragma once

#include "js/ast.h"

namespace vueloce::script {

struct Context;

struct Emits {
  js::Node* runtime = nullptr;
  const js::Node* type = nullptr;
  bool is_assigned = false;
};

void define_emits(Context& context, const js::Call& call, bool is_assigned);

/// The component's `emits` option, with the events of its models, or nothing.
string_view runtime_emits(Context& context);

}  // namespace vueloce::script
