#include "types/library.h"

#include "base/word_set.h"
#include "js/parse.h"

namespace vueloce::types {
namespace {

constexpr string_view kUtilities = R"ts(
  type Record<Keys, Item> = { [Key in Keys]: Item }
  type NonNullable<It> = It extends null | undefined ? never : It
  type NoInfer<It> = It
  type ThisType<It> = {}
  type PropertyKey = keyof any
  type Parameters<Fn> = Fn extends (...all: infer All) => unknown ? All : never
  type ReturnType<Fn> = Fn extends (...all: never) => infer Result ? Result : never
  type ConstructorParameters<Class> = Class extends new (...all: infer All) => unknown ? All : never
  type InstanceType<Class> = Class extends new (...all: never) => infer Instance ? Instance : never
  type ThisParameterType<Fn> = Fn extends (this: infer Self, ...all: never) => unknown ? Self : unknown
  type OmitThisParameter<Fn> = Fn extends (...all: infer All) => infer Result ? (...all: All) => Result : Fn
  type Awaited<It> = It extends PromiseLike<infer Inner> ? Awaited<Inner> : It
)ts";

/// The resolver has a rule for each of these.
constexpr WordSet kIntrinsics(
    "Partial Required Readonly Pick Omit Exclude Extract Uppercase Lowercase Capitalize Uncapitalize Array "
    "ReadonlyArray");

constexpr WordSet kLibraryObjects(
    "Object Function String Number Boolean Symbol BigInt Date RegExp Error Promise PromiseLike Map Set WeakMap WeakSet "
    "WeakRef ReadonlyMap ReadonlySet ArrayLike Iterable Iterator AsyncIterable Generator ArrayBuffer DataView "
    "SharedArrayBuffer Int8Array Int16Array Int32Array Uint8Array Uint8ClampedArray Uint16Array Uint32Array "
    "Float32Array Float64Array BigInt64Array BigUint64Array IterableIterator AsyncGenerator CallableFunction "
    "NewableFunction TypeError StringConstructor NumberConstructor BooleanConstructor ObjectConstructor "
    "ArrayConstructor "
    "FunctionConstructor DateConstructor SymbolConstructor Window Document Node Element SVGElement ShadowRoot "
    "EventTarget DOMRect File FileList Blob FormData URL URLSearchParams AbortSignal Request Response Headers Event "
    "UIEvent MouseEvent KeyboardEvent PointerEvent TouchEvent FocusEvent InputEvent WheelEvent DragEvent CustomEvent "
    "ClipboardEvent CompositionEvent SubmitEvent AnimationEvent TransitionEvent");

const Module& parse_utilities(Arena& arena) {
  Diagnostics ignored(arena);
  const js::Program* program =
      js::parse_module({arena, ignored, kUtilities, Span::all_of(kUtilities), {.typescript = true}});
  return index_module(arena, "", kUtilities, {&program, 1});
}

}  // namespace

bool is_built_in(string_view name, Meaning meaning) {
  return meaning == Meaning::Type && (kIntrinsics.contains(name) || is_library_object(name) || find_utility(name));
}

const Declaration* find_utility(string_view name) {
  struct Parsed {
    Arena arena;
    const Module& module = parse_utilities(arena);
  };
  // Never destroyed, since other threads may still be compiling when the process exits.
  static const Parsed& utilities = *new Parsed;
  return utilities.module.top->find(name, Meaning::Type);
}

bool is_library_object(string_view name) {
  return kLibraryObjects.contains(name) || (name.starts_with("HTML") && name.ends_with("Element"));
}

bool is_kind_of(string_view name, string_view base) {
  if (name == base || (base.starts_with("Readonly") && base.substr(8) == name)) return true;
  if (base == "PromiseLike") return name == "Promise";
  if (base == "Iterable") return is_one_of(name, "Set", "ReadonlySet", "Generator");
  if (base == "HTMLElement") return name.starts_with("HTML");
  if (base == "MouseEvent") return is_one_of(name, "PointerEvent", "WheelEvent", "DragEvent");
  if (is_one_of(base, "Element", "Node", "EventTarget")) return name.ends_with("Element");
  if (base == "Function") return name.ends_with("Constructor");
  return (base == "Event" && name.ends_with("Event")) || (base == "Blob" && name == "File");
}

}  // namespace vueloce::types
