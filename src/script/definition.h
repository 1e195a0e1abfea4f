#pragma once

#include "base/buffer.h"

namespace vueloce::script {

struct Context;

/// The generated parts of a component. Each may be empty.
struct Definition {
  string_view props;
  string_view emits;
  string_view css_vars;
  bool has_ssr_render = false;
};

/// The `__name` option, from the file's name, unless the component has a name of its own.
void write_name(const Context& context, Buffer& out);

void import_helpers(Context& context);

/// Wraps what is left of `<script setup>` into the `setup` method of a component, and imports the helpers.
/// The `return` statement has to be in place already.
void define_component(Context& context, const Definition& definition);

}  // namespace vueloce::script
