#pragma once

#include "base/span.h"

// What the template gets to see of `<script setup>`.
namespace vueloce::script {

struct Context;

/// Completes the binding metadata with the imports and the declarations of both blocks.
void gather_bindings(Context& context);

/// The last step of that: the imports, and then what the blocks declare.
void add_declared_bindings(Context& context);

/// The object that `setup` returns to a template that is compiled on its own.
string_view returned_bindings(Context& context);

}  // namespace vueloce::script
