// Exports of types, and `import a = b`.
#include <algorithm>

#include "js/strip/stripper.h"

namespace vueloce::js {
namespace {

bool declares_type(Node* statement, string_view name) {
  const auto is_named = [&](const Node* id) { return same_text(as<Identifier>(id).name, name); };
  const Node* declaration = without_export(statement);
  if (const auto* alias = match<TypeAlias>(declaration)) return is_named(alias->id);
  if (const auto* interface = match<Interface>(declaration)) return is_named(interface->id);
  if (statement->kind != Kind::ImportDeclaration) return false;
  const Nodes specifiers = as<ModuleItem>(statement).specifiers;
  return std::any_of(specifiers.begin(), specifiers.end(),
                     [&](const Node* each) { return is_named(as<Specifier>(each).local); });
}

}  // namespace

/// Says whether there is a declaration left to strip.
bool Stripper::strip_export(const ModuleItem& item) {
  if (!item.declaration) return strip_export_list(item);
  const auto ancestors = walker_.ancestors();
  if (ancestors.size() > 1) compile_namespace_export(item, ancestors[ancestors.size() - 2]);
  const auto* id = match<Identifier>(item.declaration);
  if (!id || is_value(id->name)) return true;
  const Nodes body = statements_of(root_);
  if (std::any_of(body.begin(), body.end(), [&](Node* each) { return declares_type(each, id->name); }))
    erase_statement(&item);
  return false;
}

bool Stripper::strip_export_list(const ModuleItem& item) {
  List<const Node*> types;
  for (const Node* node : item.specifiers) {
    const auto& specifier = as<Specifier>(node);
    if (specifier.type_only || (!item.source && !is_value(as<Identifier>(specifier.local).name)))
      types.push(arena_, node);
  }
  for (const Node* type : types) erase(with_comma(type));
  return false;
}

/// Whether a name is that of a variable or of an import that may be a value. Asking counts as a use.
bool Stripper::is_value(string_view name) {
  read_variable(name);
  return imports_.contains(name) || scopes_.find(name);
}

/// Like an import, an alias may name a type, and stays only if it is used as a value.
void Stripper::note_aliases(Nodes statements) {
  for (const Node* statement : statements) {
    const auto* alias = match<ImportEquals>(statement);
    if (!alias || alias->is_export || alias->type_only) continue;
    imports_.add(arena_, alias->id->name);
    aliases_.push(arena_, alias);
  }
}

void Stripper::compile_alias(const ImportEquals& alias) {
  const bool is_member = alias.is_export && walker_.parent() != root_;
  if (alias.reference->kind == Kind::StringLiteral) result_.needs_typescript = true;
  const Span keywords{alias.span.begin, alias.id->span.begin};
  if (is_member) {
    replace(keywords, object_of(scopes_.container_parts()[0]), '.');
  } else {
    replace(keywords, alias.is_export ? "export var " : "var ");
  }
  if (source_[alias.span.end - 1] != ';') insert(alias.span.end, ';');
}

// The last comes first, because one alias may be all that uses an earlier one.
void Stripper::compile_used_aliases() {
  while (!aliases_.empty()) {
    const ImportEquals& alias = *aliases_.pop();
    if (!imports_.get(alias.id->name)) {
      replace(alias.span, ';');
      continue;
    }
    compile_alias(alias);
    const Node* first = alias.reference;
    while (const auto* qualified = match<QualifiedName>(first)) first = qualified->left;
    if (const auto* id = match<Identifier>(first)) read_variable(id->name);
  }
}

}  // namespace vueloce::js
