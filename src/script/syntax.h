#pragma once

#include "base/list.h"
#include "base/text.h"
#include "js/ast.h"
#include "js/strip/patches.h"
#include "js/tokens.h"

// Small questions about a parsed script.
namespace vueloce::script {

/// A parsed block, with the text that its spans point into.
struct Module {
  string_view source;
  Span range;
  js::Program* program = nullptr;
  js::Patches patches;  // What strips its types, if they are to go.

  js::Nodes body() const { return program ? program->body : js::Nodes{}; }
  string_view text(const js::Node* node) const { return node->span.in(source); }

  /// Where the first token from `offset` on starts, or the end of the block.
  uint32_t next_token(uint32_t offset) const { return js::Tokens(source, range.end).next_token(offset); }
  /// The span of an item of a list, with the comma after it if there is one.
  Span with_comma(const js::Node* item) const { return js::Tokens(source, range.end).with_comma(item); }
};

/// Empty unless `node` is an identifier.
inline string_view name_of(const js::Node* node) {
  const auto* id = match<js::Identifier>(node);
  return id ? id->name : string_view{};
}

/// Empty unless `node` is a plain call of an identifier.
inline string_view called_name(const js::Node* node) {
  return node && node->kind == js::Kind::Call ? name_of(as<js::Call>(node).callee) : string_view{};
}

inline bool is_call_of(const js::Node* node, string_view name) {
  return !name.empty() && same_text(called_name(node), name);
}

/// Null if the call has no such argument.
inline js::Node* argument(const js::Call& call, size_t index) {
  return index < call.arguments.size() ? call.arguments[index] : nullptr;
}

/// Whether the statement is of a kind that only TypeScript has.
inline bool is_typescript_declaration(const js::Node* statement) {
  using js::Kind;
  return js::NodeOf<Kind::Interface, Kind::TypeAlias, Kind::Enum, Kind::ModuleDeclaration, Kind::DeclareFunction,
                    Kind::ImportEquals, Kind::ExportAssignment, Kind::NamespaceExport>::covers(statement->kind);
}

/// The `T` of `call<T>()`, or null.
const js::Node* type_argument(const js::Call& call);

/// The keys of an object literal that are known without running it, or the strings in an array literal.
List<string_view> declared_keys(Arena& arena, const js::Node* node);

}  // namespace vueloce::script
