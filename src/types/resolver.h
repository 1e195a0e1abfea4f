#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "base/diagnostics.h"
#include "js/ast.h"
#include "types/options.h"
#include "types/runtime_types.h"

// Works out runtime props and emits from TypeScript types, following imports into other files.
namespace vueloce::types {

/// The component whose types are asked about. Spans in its programs count from the start of `source`.
struct Component {
  string_view filename;
  string_view source;
  const js::Program* script = nullptr;
  const js::Program* script_setup = nullptr;
};

struct Prop {
  string_view name;
  bool optional;
  RuntimeTypes types;
};

class Context;
struct Type;

/// Answers for one component. It does nothing until it is asked, so a component without types pays nothing.
/// Each `type` is a node of the component. What is returned lives in the arena, and outlives the resolver.
class Resolver {
 public:
  Resolver(Arena& arena, Diagnostics& diagnostics, const Component& component, const Options& options);
  ~Resolver();
  Resolver(const Resolver&) = delete;
  Resolver& operator=(const Resolver&) = delete;

  /// The members of `defineProps<type>()`, in the order of the output. Reports an error if they cannot be known.
  std::optional<std::span<const Prop>> props(const js::Node* type);

  /// The events of `defineEmits<type>()`, each once, from its properties or from the first parameter of its call
  /// signatures. Reports an error if they cannot be known, or if the type has both.
  std::optional<std::span<const string_view>> emits(const js::Node* type);

  /// The runtime types of `defineModel<type>()`. What cannot be worked out is `Unknown`, and no error.
  RuntimeTypes runtime_types(const js::Node* type);

  /// The other files that the answers so far came from.
  std::span<const string_view> deps() const;

 private:
  Context& context();
  Type* type_at(const js::Node* node);
  std::nullopt_t report_failure(const js::Node* type);

  Arena& arena_;
  Diagnostics& diagnostics_;
  Component component_;
  Options options_;
  std::unique_ptr<Context> context_;
};

}  // namespace vueloce::types
