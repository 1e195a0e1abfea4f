#pragma once

#include "script/context.h"

namespace vueloce::vue2 {

/// Compiles the types of `defineProps<T>()` and `defineEmits<T>()`.
///
/// Which props there are is the resolver's answer, since Vue 2 refuses imported types and overlooks inherited members.
/// A member that Vue 2 does see gets the runtime type that Vue 2 gives it, which is vaguer than the resolver's.
class TypedMacros {
 public:
  explicit TypedMacros(script::Context& context);

  /// The `props` option, or nothing.
  string_view runtime_props() const;
  /// The `emits` option, or nothing.
  string_view runtime_emits() const;

  /// The types that `setup` gives to its props and to `emit`.
  string_view props_type() const;
  string_view emits_type() const;

  std::span<const types::Prop> props() const { return props_; }
  /// Whether all the props are written out in the component, as Vue 2 itself requires.
  bool are_props_local() const { return are_props_local_; }

 private:
  const js::Node* written_type(const js::Node* type) const;
  void record_declared_types();
  types::RuntimeTypes runtime_types(const js::Node* type) const;
  void resolve_props();
  void write_prop(const types::Prop& prop, Buffer& out) const;
  string_view default_of(string_view prop) const;
  string_view source_text(Span span) const { return span.in(context_.setup.source); }

  script::Context& context_;
  Arena& arena_;
  NameMap<types::RuntimeTypes> declared_types_;
  const js::TypeList* written_props_ = nullptr;
  List<types::Prop> props_;
  bool are_props_local_ = true;
  bool has_static_defaults_ = false;
  NameMap<const js::Property*> defaults_;
};

}  // namespace vueloce::vue2
