#pragma once

#include "base/edits.h"
#include "script/compile_script.h"
#include "script/syntax.h"

namespace vueloce::script {

/// Whether what `setup` returns has to include an import. TypeScript drops an import that is used only as a type, so
/// there it must not return what the template does not need.
bool template_may_use(Template& template_block, bool is_typescript, string_view local);

/// Turns a component's TypeScript into JavaScript. The two blocks become one module, so they share their imports.
class Stripping {
 public:
  Stripping(Arena& arena, const Component& component, const Options& options)
      : arena_(arena), component_(component), options_(options), is_verbatim_(options.verbatim_module_syntax) {}

  /// Gives each block its `patches`. If the blocks have to stay TypeScript, says no and changes nothing.
  bool strip(Module& script, Module& setup);
  bool has_jsx() const { return has_jsx_; }

  /// Records all the changes to a `<script>`.
  void edit_script(const Module& script, Edits& edits);
  /// Leaves of an import declaration those of the `specifiers` that are needed at run time.
  void edit_import(const Module& module, const js::ModuleItem& declaration, List<const js::Node*> specifiers,
                   Edits& edits);

 private:
  void note_imports(const Module& module);
  bool is_needed(const js::Specifier& specifier);
  bool is_verbatim();

  Arena& arena_;
  const Component& component_;
  const Options& options_;
  NameMap<bool> imports_;            // Whether a block reads each as a value.
  std::optional<bool> is_verbatim_;  // Looked up only once an import would be dropped.
  bool has_jsx_ = false;
};

}  // namespace vueloce::script
