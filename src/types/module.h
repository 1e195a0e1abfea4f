#pragma once

#include <array>
#include <atomic>
#include <optional>
#include <span>

#include "base/name_map.h"
#include "js/type_ast.h"
#include "types/options.h"

// What one file declares, imports and exports. It refers to other files only by specifier, so it never goes stale.
namespace vueloce::types {

struct Module;
struct Namespace;

/// One name may stand for one of each.
enum class Meaning : uint8_t { Type, Value, Namespace };

/// An interface, an enum, a namespace or a function may be declared in several parts.
struct Declaration {
  struct Part {
    const js::Node* node;
    const Namespace* scope;  // Where its names are looked up. For a namespace, its own inside.
  };

  List<Part> parts;
  bool beyond_vue;  // The official compiler does not see it.
  bool is_constant;
};

/// A name in another module, which may be `*`, or in this one if there is no source.
struct Link {
  string_view source;
  string_view name;
  bool is_listed = false;  // In `export { }`.
};

/// The `export * from` statements of a module. A barrel has hundreds, and looking into each would cost as many system
/// calls, so threads share what they have learnt. It is only a guide to where to look first.
struct Stars {
  static constexpr uint32_t kUnchecked = UINT32_MAX;
  static constexpr uint32_t kIntact = UINT32_MAX - 1;

  List<string_view> sources;
  mutable std::atomic<uint32_t> broken = kUnchecked;  // The index of a source that could not be read.
  std::span<std::atomic<uint64_t>> routes;            // A name's hash, above the index of the source that had it.
};

/// The top level of a file, the inside of a namespace, or what a file adds to the global scope.
struct Namespace {
  const Module* module;
  const Namespace* parent;
  bool is_declared;  // With `declare`.
  std::array<NameMap<Declaration*>, 3> declarations;
  NameMap<Link> imports;
  NameMap<Link> exports;
  Stars stars;

  const Declaration* find(string_view name, Meaning meaning) const {
    return declarations[static_cast<size_t>(meaning)].get(name);
  }
};

struct Module {
  /// `/// <reference path="…" />` or `/// <reference types="…" />`.
  struct Reference {
    string_view target;
    bool is_package;
  };

  string_view path;
  string_view source;
  string_view problem;      // Why the file could not be read or parsed.
  bool beyond_vue = false;  // The official compiler fails on it.
  Namespace* top = nullptr;
  Namespace* globals = nullptr;
  Declaration self{};  // What `import * as` gives.
  List<Reference> references;
  List<uint32_t> ignored;  // Where the code after each `@vue-ignore` comment starts.
};

/// From the programs of one file, of which any may be null.
Module& index_module(Arena& arena, string_view path, string_view source, std::span<const js::Program* const> programs);

/// Borrows `path` and `source`. A file that is neither TypeScript nor a component gives an empty module.
const Module& parse_module(Arena& arena, string_view path, std::optional<string_view> source, const Options& options);

}  // namespace vueloce::types
