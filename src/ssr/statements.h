#pragma once

#include "ssr/plan.h"

namespace vueloce::ssr {

/// The second pass: turns the planned tree into the body of `ssrRender`. Neighbouring markup is joined into one
/// template literal, which ends wherever a statement has to come. `first` is a statement to start with, or null.
Block* render_statements(Context& context, Node* first);

}  // namespace vueloce::ssr
