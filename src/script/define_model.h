#pragma once

#include "base/name_map.h"
#include "js/ast.h"

namespace vueloce::script {

struct Context;

struct Model {
  const js::Node* type;
  string_view options;           // For the prop: without `get` and `set`, where those can be told apart.
  List<js::Node*> prop_options;  // The properties that have moved out of `setup`.
};

void define_model(Context& context, const js::Call& call);

/// Whether `span` lies in an option that has moved out of `setup`.
bool is_in_prop_options(const NameMap<Model>& models, Span span);

/// An object of the props that the models stand for, or nothing.
string_view model_props(Context& context);

/// Joins declared props or emits with those of the models. Either may be empty.
string_view merge_models(Context& context, string_view declared, string_view of_models);

}  // namespace vueloce::script
