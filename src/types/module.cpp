#include "types/module.h"

#include <algorithm>

#include "base/locator.h"
#include "js/literals.h"
#include "js/parse.h"
#include "types/files/paths.h"

namespace vueloce::types {
namespace {

using js::Kind;

constexpr size_t kRoutesPerBarrel = 1024;

/// Enters statements into one namespace.
class Indexer {
 public:
  Indexer(Arena& arena, Module& module, Namespace& scope) : arena_(arena), module_(module), scope_(scope) {}

  void add_all(js::Nodes statements) {
    for (const js::Node* statement : statements) add(statement);
  }

  /// For a file without imports and exports, in which Vue sees only what has `declare`.
  void add_script_globals(js::Nodes statements) {
    for (const js::Node* statement : statements) {
      hides_from_vue_ = !has_declare<js::Interface, js::TypeAlias, js::Enum, js::Class, js::Function,
                                     js::ModuleDeclaration, js::VariableDeclaration>(statement);
      add(statement);
    }
  }

 private:
  template <class... Nodes>
  static bool has_declare(const js::Node* node) {
    return ((match<Nodes>(node) && as<Nodes>(node).is_declare) || ...);
  }

  string_view name_of(const js::Node* node) const { return js::static_key(arena_, node, false).value_or(""); }
  string_view source_of(const js::ModuleItem& item) const { return item.source ? name_of(item.source) : ""; }

  void add(const js::Node* node) {
    switch (node->kind) {
      case Kind::ImportDeclaration: return add_imports(as<js::ModuleItem>(node));
      case Kind::ExportNamed: return add_exports(as<js::ModuleItem>(node));
      case Kind::ExportDefault: return add_default(as<js::ModuleItem>(node).declaration);
      case Kind::ExportAll: return add_star(source_of(as<js::ModuleItem>(node)));
      case Kind::Interface: return declare(Meaning::Type, as<js::Interface>(node).id, node);
      case Kind::TypeAlias: return declare(Meaning::Type, as<js::TypeAlias>(node).id, node);
      case Kind::Enum: return declare_type_and_value(as<js::Enum>(node).id, node);
      case Kind::ClassDeclaration: return declare_type_and_value(as<js::Class>(node).id, node);
      case Kind::DeclareFunction: return declare(Meaning::Value, as<js::Function>(node).id, node);
      case Kind::FunctionDeclaration: return declare(Meaning::Value, as<js::Function>(node).id, node, true);
      case Kind::VariableDeclaration: return add_variables(as<js::VariableDeclaration>(node));
      case Kind::ModuleDeclaration: return add_namespace(as<js::ModuleDeclaration>(node));
      default: return;
    }
  }

  Declaration& declaration_of(Meaning meaning, string_view name, bool beyond_vue) {
    if (exports_declarations_) scope_.exports.set(arena_, name, {.name = name});
    Declaration*& declaration = scope_.declarations[static_cast<size_t>(meaning)].at(arena_, name);
    if (!declaration) declaration = arena_.make<Declaration>(List<Declaration::Part>(), beyond_vue || hides_from_vue_);
    return *declaration;
  }

  void declare(Meaning meaning, const js::Node* id, const js::Node* node, bool beyond_vue = false) {
    const auto* name = match<js::Identifier>(id);
    if (name) declaration_of(meaning, name->name, beyond_vue).parts.push(arena_, {node, &scope_});
  }

  void declare_type_and_value(const js::Identifier* id, const js::Node* node) {
    declare(Meaning::Type, id, node);
    declare(Meaning::Value, id, node, true);
  }

  void add_variables(const js::VariableDeclaration& variables) {
    for (const js::Node* node : variables.declarators) {
      const auto& declarator = as<js::Declarator>(node);
      const auto* id = match<js::Identifier>(declarator.id);
      if (!id) continue;
      Declaration& declaration = declaration_of(Meaning::Value, id->name, !variables.is_declare || !declarator.type);
      declaration.parts.push(arena_, {node, &scope_});
      declaration.is_constant = variables.declares == js::DeclarationKind::Const;
    }
  }

  void add_namespace(const js::ModuleDeclaration& node) {
    if (node.is_global) return add_global_block(node);
    const auto* id = match<js::Identifier>(node.id);
    if (!id || !node.body) return;
    Declaration& declaration = declaration_of(Meaning::Namespace, id->name, false);
    if (declaration.parts.empty()) {
      declaration.parts.push(arena_, {&node, arena_.make<Namespace>(&module_, &scope_, node.is_declare)});
    }
    Indexer inside(arena_, module_, const_cast<Namespace&>(*declaration.parts[0].scope));
    if (const auto* block = match<js::Block>(node.body)) return inside.add_all(block->body);
    inside.exports_declarations_ = true;
    inside.add(node.body);
  }

  /// Its declarations belong to the file too, whether or not the file is among those that globals come from.
  void add_global_block(const js::ModuleDeclaration& node) {
    const auto* block = match<js::Block>(node.body);
    if (!block || &scope_ != module_.top) return;
    if (!module_.globals) module_.globals = arena_.make<Namespace>(&module_, module_.top, true);
    Indexer(arena_, module_, *module_.globals).add_all(block->body);
    for (const js::Node* statement : block->body) {
      const auto* item = match<js::ModuleItem>(statement);
      const js::Node* declaration = item ? item->declaration : statement;
      const auto* inner = match<js::ModuleDeclaration>(declaration);
      if (declaration && !(inner && inner->is_global)) add(declaration);
    }
  }

  void add_imports(const js::ModuleItem& item) {
    const string_view source = source_of(item);
    for (const js::Node* node : item.specifiers) {
      const auto& specifier = as<js::Specifier>(node);
      const string_view whole = node->kind == Kind::ImportNamespaceSpecifier ? "*" : "default";
      const Link link{source, specifier.external ? name_of(specifier.external) : whole};
      // Vue parses the two scripts of an imported component as one, in which an import may not be repeated.
      if (!scope_.imports.add(arena_, name_of(specifier.local), link)) module_.beyond_vue = true;
    }
  }

  void add_exports(const js::ModuleItem& item) {
    if (item.declaration) {
      Indexer exporter = *this;
      exporter.exports_declarations_ = true;
      exporter.add(item.declaration);
    }
    for (const js::Node* node : item.specifiers) {
      const auto& specifier = as<js::Specifier>(node);
      const Link link{source_of(item), specifier.local ? name_of(specifier.local) : "*", true};
      scope_.exports.set(arena_, name_of(specifier.external), link);
    }
  }

  void add_default(const js::Node* node) {
    if (const auto* name = match<js::Identifier>(node)) {
      return scope_.exports.set(arena_, "default", {.name = name->name, .is_listed = true});
    }
    scope_.exports.set(arena_, "default", {.name = "default"});
    if (node->kind == Kind::Interface || node->kind == Kind::ClassDeclaration) {
      declaration_of(Meaning::Type, "default", false).parts.push(arena_, {node, &scope_});
    }
    if (node->kind != Kind::Interface)
      declaration_of(Meaning::Value, "default", true).parts.push(arena_, {node, &scope_});
    // Vue knows such a declaration only as `default`, and not by its own name.
    Indexer by_own_name = *this;
    by_own_name.hides_from_vue_ = true;
    by_own_name.add(node);
  }

  void add_star(string_view source) {
    Stars& stars = scope_.stars;
    stars.sources.push(arena_, source);
    if (stars.sources.size() == 2) stars.routes = arena_.make_array<std::atomic<uint64_t>>(kRoutesPerBarrel);
  }

  Arena& arena_;
  Module& module_;
  Namespace& scope_;
  bool exports_declarations_ = false;
  bool hides_from_vue_ = false;
};

void add_reference(Arena& arena, Module& module, string_view comment) {
  if (!comment.starts_with("///") || !trim_start(comment.substr(3)).starts_with("<reference ")) return;
  for (const string_view attribute : {" path=", " types="}) {
    const size_t at = comment.find(attribute);
    if (at == string_view::npos || at + attribute.size() == comment.size()) continue;
    const string_view quoted = comment.substr(at + attribute.size());
    module.references.push(arena, {quoted.substr(1, quoted.find(quoted[0], 1) - 1), attribute == " types="});
  }
}

void read_comments(Arena& arena, Module& module, std::span<const Span> comments) {
  bool ignores = false;
  for (size_t i = 0; i < comments.size(); ++i) {
    const string_view comment = comments[i].in(module.source);
    add_reference(arena, module, comment);
    ignores = ignores || contains(comment, "@vue-ignore");
    if (!ignores) continue;
    const size_t next = module.source.size() - trim_start(module.source.substr(comments[i].end)).size();
    if (i + 1 < comments.size() && comments[i + 1].begin == next) continue;
    module.ignored.push(arena, static_cast<uint32_t>(next));
    ignores = false;
  }
}

void add_script_globals(Arena& arena, Module& module, const js::Program& program) {
  const auto is_module_item = [](const js::Node* node) { return js::ModuleItem::covers(node->kind); };
  if (program.body.empty() || std::ranges::any_of(program.body, is_module_item)) return;
  if (!module.globals) module.globals = arena.make<Namespace>(&module, module.top, true);
  Indexer(arena, module, *module.globals).add_script_globals(program.body);
}

}  // namespace

Module& index_module(Arena& arena, string_view path, string_view source, std::span<const js::Program* const> programs) {
  Module& module = *arena.make<Module>(path, source);
  module.top = arena.make<Namespace>(&module);
  module.self.parts.push(arena, {nullptr, module.top});
  for (const js::Program* program : programs) {
    if (!program) continue;
    Indexer(arena, module, *module.top).add_all(program->body);
    read_comments(arena, module, program->comments);
  }
  std::ranges::sort(module.ignored);
  return module;
}

const Module& parse_module(Arena& arena, string_view path, std::optional<string_view> source, const Options& options) {
  const string_view text = source.value_or("");
  const bool is_typescript = is_typescript_file(path);
  ScriptBlocks blocks;
  if (is_typescript) blocks = {.script = Span::all_of(text), .lang = extension_of(path).substr(1)};
  if (extension_of(path) == ".vue" && options.find_scripts) blocks = options.find_scripts(arena, text);

  const js::Dialect dialect{.typescript = is_one_of(blocks.lang, "ts", "tsx", "mts", "cts"),
                            .jsx = is_one_of(blocks.lang, "jsx", "tsx"),
                            .ambient = is_declaration_file(path)};
  Diagnostics diagnostics(arena);
  const auto parse = [&](Span range) -> const js::Program* {
    return range.empty() ? nullptr : js::parse_module({arena, diagnostics, text, range, dialect});
  };
  const std::array programs{parse(blocks.script), parse(blocks.script_setup)};
  Module& module = index_module(arena, path, text, programs);
  if (is_typescript && programs[0]) add_script_globals(arena, module, *programs[0]);
  if (programs[0] && programs[1] && blocks.script_setup.begin < blocks.script.begin) module.beyond_vue = true;

  if (!source) module.problem = "cannot be read";
  if (!diagnostics.errors.empty()) {
    const Problem& error = diagnostics.errors[0];
    const uint32_t line = Locator(arena, text).position(error.span.begin).line;
    const string_view message = error.message.substr(0, error.message.size() - error.message.ends_with('.'));
    module.problem = concat(arena, "has a syntax error on line ", line, ": ", message);
  }
  return module;
}

}  // namespace vueloce::types
