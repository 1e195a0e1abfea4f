#include "types/lookup.h"

#include <algorithm>

#include "js/literals.h"
#include "types/files/global_files.h"
#include "types/files/imports.h"
#include "types/library.h"

namespace vueloce::types {
namespace {

/// One search for one meaning of a name.
class Lookup {
 public:
  Lookup(Context& context, Meaning meaning) : context_(context), meaning_(meaning) {}

  Found in_scope(const Namespace& innermost, string_view name) {
    bool is_hidden = false;  // From a global declaration, Vue sees only the imports of the file around it.
    for (const Namespace* scope = &innermost; scope; scope = scope->parent) {
      const Link* link = scope->imports.find(name);
      if (const Declaration* imported = link ? imported_by(*scope, *link) : nullptr) return {imported};
      if (const Declaration* own = visible(scope->find(name, meaning_), is_hidden || link)) return {own};
      if (link) return {};
      is_hidden = is_hidden || scope == scope->module->globals;
    }
    if (const Declaration* global = in_global_type_files(name)) return {global};
    if (is_built_in(name, meaning_)) return {.is_built_in = true};
    if (const Declaration* global = in_project(name)) return {global};
    return {context_.fail(Error::UnknownName, '`', name, "` is not declared or imported")};
  }

  /// `import('source').name`, in which Vue looks among the file's own names and not its exports.
  const Declaration* in_import_type(const Namespace& scope, string_view source, string_view name) {
    const Module* module = load(scope, source);
    if (!module) return nullptr;
    const Namespace& top = *module->top;
    const Link* link = top.exports.find(name);
    const bool is_own_name = link && (!link->source.empty() || link->name == name);
    if (!is_own_name) {
      if (const Declaration* own = link ? nullptr : visible(top.find(name, meaning_))) return own;
      if (!top.imports.contains(name) && !context_.go_beyond_vue()) return nullptr;
    }
    return exported_by(*module, name);
  }

  const Declaration* inside(const Namespace& scope, string_view name) {
    if (&scope == scope.module->top) return exported_by(*scope.module, name);
    if (const Declaration* exported = in_exports(scope, name, false)) return exported;
    if (const Declaration* own = visible(scope.find(name, meaning_), !scope.is_declared)) return own;
    return context_.fail(Error::MissingExport, "the namespace has no `", name, '`');
  }

  const Module* load(const Namespace& importer, string_view source) {
    Files& files = context_.files();
    const Finding& finding = resolve_import(files, importer.module->path, source);
    if (finding.beyond_vue && !context_.go_beyond_vue()) return nullptr;
    if (finding.files.empty()) {
      return context_.fail(Error::UnresolvedImport, "no file is found for the import ", Quoted{source});
    }
    context_.add_dep(path_of(*finding.files.front()));
    const Module& module = files.module(*finding.files.back());
    if (!module.problem.empty()) return context_.fail(Error::UnreadableImport, module.path, ' ', module.problem);
    return module.beyond_vue && !context_.go_beyond_vue() ? nullptr : &module;
  }

 private:
  struct Place {
    const Namespace* scope;
    string_view name;

    bool operator==(const Place&) const = default;
  };

  const Declaration* visible(const Declaration* declaration, bool beyond_vue = false) {
    if (declaration && (beyond_vue || declaration->beyond_vue) && !context_.go_beyond_vue()) return nullptr;
    return declaration;
  }

  /// Nobody edits or watches an installed package's barrels, so like Vue, we list only those that the component names.
  const Declaration* imported_by(const Namespace& scope, const Link& link) {
    List<string_view>& deps = context_.deps;
    const uint32_t first = deps.size();
    const Declaration* found = through(scope, link);
    if (!found || found->parts.empty() || scope.module == &context_.component) return found;
    const string_view owner = found->parts.front().scope->module->path;
    const auto only_passes_on = [&](string_view path) { return path != owner && contains(path, "/node_modules/"); };
    deps.truncate(std::remove_if(deps.begin() + first, deps.end(), only_passes_on) - deps.begin());
    return found;
  }

  const Declaration* through(const Namespace& scope, const Link& link) {
    const Module* module = load(scope, link.source);
    if (module && link.name != "*") return exported_by(*module, link.name);
    if (module && meaning_ != Meaning::Namespace) context_.fail(Error::MissingExport, "a whole module is no type");
    return module && meaning_ == Meaning::Namespace ? visible(&module->self, true) : nullptr;
  }

  const Declaration* exported_by(const Module& module, string_view name) {
    const Step step(context_, nullptr, module.top);
    if (!step || (context_.reach == Reach::WithinVue && !stars_are_intact(*module.top))) return nullptr;
    const char* earlier_failure = context_.failure().message.data();
    if (const Declaration* found = in_exports(*module.top, name, false)) return found;
    // A failure on the way, such as an import that leads nowhere, is the better explanation.
    if (context_.failure().message.data() != earlier_failure) return nullptr;
    return context_.fail(Error::MissingExport, module.path, " exports no ",
                         meaning_ == Meaning::Value ? "value" : "type", " named `", name, '`');
  }

  const Declaration* in_exports(const Namespace& scope, string_view name, bool through_star) {
    const Place place{&scope, name};
    if (!context_.spend(searched_.size() / 16) || searched_.contains(place)) return nullptr;
    const Link* link = scope.exports.find(name);
    if (link || !scope.stars.sources.empty()) searched_.push(context_.arena, place);
    if (const Declaration* found = link ? through_export(scope, name, *link, through_star) : nullptr) return found;
    if (name == "default" || (meaning_ == Meaning::Value && !context_.go_beyond_vue())) return nullptr;
    return in_stars(scope, name);
  }

  const Declaration* through_export(const Namespace& scope, string_view name, const Link& link, bool through_star) {
    if (!link.source.empty()) return through(scope, link);
    if (const Declaration* own = scope.find(link.name, meaning_)) {
      return visible(own, link.is_listed && meaning_ == Meaning::Value);
    }
    // Vue finds `import { A } from 'a'; export { A }` only by that name, and only in the first file that it looks into.
    const Link* import = scope.module->top->imports.find(link.name);
    if (!import || ((through_star || link.name != name) && !context_.go_beyond_vue())) return nullptr;
    return through(scope, *import);
  }

  const Declaration* in_stars(const Namespace& scope, string_view name) {
    const Stars& stars = scope.stars;
    const uint32_t count = stars.sources.size();
    const uint64_t hash = (hash_name(name) + static_cast<uint32_t>(meaning_)) | 1U << 31;
    std::atomic<uint64_t>* route = stars.routes.empty() ? nullptr : &stars.routes[hash % stars.routes.size()];
    const uint64_t known = route ? route->load(std::memory_order_relaxed) : 0;
    const uint32_t first = known >> 32 == hash ? static_cast<uint32_t>(known) : count - 1;
    const uint32_t deps_before = context_.deps.size();
    List<string_view> passed;
    // Backwards, because Vue lets a later star win.
    for (uint32_t tried = 0; tried < count; ++tried) {
      const uint32_t index = (first + count - tried) % count;
      const uint32_t steps_before = context_.steps_beyond_vue;
      if (const Declaration* found = in_star(scope, stars.sources[index], name)) {
        if (route && (tried > 0 || known == 0)) route->store(hash << 32 | index, std::memory_order_relaxed);
        return found;
      }
      context_.steps_beyond_vue = steps_before;
      passed.push_all(context_.arena, context_.deps.from(deps_before));
      context_.deps.truncate(deps_before);
    }
    // Any of these files may be given the name one day.
    context_.deps.push_all(context_.arena, passed);
    return nullptr;
  }

  const Declaration* in_star(const Namespace& scope, string_view source, string_view name) {
    const Module* module = load(scope, source);
    const Step step(context_, nullptr, module ? module->top : nullptr);
    return module && step ? in_exports(*module->top, name, true) : nullptr;
  }

  /// Vue reads all that a barrel leads to as soon as it opens it, and finds nothing there if one file is amiss.
  bool stars_are_intact(const Namespace& scope) {
    const Stars& stars = scope.stars;
    const uint32_t broken = stars.broken.load(std::memory_order_relaxed);
    if (stars.sources.empty() || broken == Stars::kIntact || searched_.contains({&scope, "*"})) return true;
    searched_.push(context_.arena, {&scope, "*"});
    const auto is_intact = [&](uint32_t index) {
      const uint32_t deps_before = context_.deps.size();
      const Module* module = load(scope, stars.sources[index]);
      const Step step(context_, nullptr, nullptr);
      if (!module || !step || !stars_are_intact(*module->top)) return false;
      context_.deps.truncate(deps_before);
      return true;
    };
    if (broken != Stars::kUnchecked && !is_intact(broken)) return false;
    uint32_t index = 0;
    while (index < stars.sources.size() && is_intact(index)) ++index;
    stars.broken.store(index < stars.sources.size() ? index : Stars::kIntact, std::memory_order_relaxed);
    return index == stars.sources.size();
  }

  const Declaration* in_globals(const Module& module, string_view name) {
    if (!module.globals) return nullptr;
    const Declaration* found = visible(module.globals->find(name, meaning_));
    if (!found) found = in_exports(*module.globals, name, true);
    if (found) context_.add_dep(module.path);
    return found;
  }

  const Declaration* in_global_type_files(string_view name) {
    const Declaration* all = nullptr;
    for (const Module* module : context_.global_type_modules()) all = merged(all, in_globals(*module, name));
    return all;
  }

  const Declaration* in_project(string_view name) {
    if (!context_.go_beyond_vue()) return nullptr;
    Files& files = context_.files();
    const Declaration* all = nullptr;
    for (File* file : find_global_files(files, context_.component.path).files) {
      all = merged(all, in_globals(files.module(*file), name));
    }
    return all;
  }

  /// Global interfaces and namespaces are open to every file.
  const Declaration* merged(const Declaration* earlier, const Declaration* later) {
    if (!earlier || !later || earlier == later) return earlier ? earlier : later;
    Declaration* both = context_.arena.make<Declaration>(earlier->parts.clone(context_.arena));
    both->parts.push_all(context_.arena, later->parts);
    return both;
  }

  Context& context_;
  Meaning meaning_;
  List<Place> searched_;
};

/// Walks `a.b.c` from the left. `find_first(name, meaning)` finds `a`.
template <class FindFirst>
const Declaration* find_qualified(Context& context, const js::Node* name, Meaning meaning, FindFirst find_first) {
  List<string_view> rest;
  for (; name->kind == js::Kind::QualifiedName; name = as<js::QualifiedName>(name).left) {
    rest.push(context.arena, as<js::QualifiedName>(name).right->name);
  }
  const auto next_meaning = [&] { return rest.empty() ? meaning : Meaning::Namespace; };
  const Declaration* found = find_first(as<js::Identifier>(name).name, next_meaning());
  while (found && !rest.empty()) {
    const string_view inner = rest.pop();
    found = find_inside(context, *found, inner, next_meaning());
  }
  return found;
}

}  // namespace

Found find_declaration(Context& context, const Namespace& scope, const js::Node* name, Meaning meaning) {
  if (const auto* simple = match<js::Identifier>(name)) return Lookup(context, meaning).in_scope(scope, simple->name);
  return {find_qualified(context, name, meaning, [&](string_view first, Meaning first_meaning) {
    return Lookup(context, first_meaning).in_scope(scope, first).declaration;
  })};
}

const Declaration* find_imported(Context& context, const Namespace& scope, const js::ImportType& type,
                                 Meaning meaning) {
  const string_view source = js::string_value(context.arena, type.source);
  const auto find_first = [&](string_view name, Meaning first_meaning) {
    return Lookup(context, first_meaning).in_import_type(scope, source, name);
  };
  return type.qualifier ? find_qualified(context, type.qualifier, meaning, find_first) : find_first("default", meaning);
}

const Declaration* find_inside(Context& context, const Declaration& outer, string_view name, Meaning meaning) {
  for (const Declaration::Part& part : outer.parts) {
    if (const Declaration* found = Lookup(context, meaning).inside(*part.scope, name)) return found;
  }
  return nullptr;
}

}  // namespace vueloce::types
