#include "template/generate.h"

#include <algorithm>

#include "template/printer.h"
#include "template/transforms/resolve.h"

namespace vueloce::templates {
namespace {

using Helpers = List<Helper>;

Helpers helpers_in_use(const Context& context, bool of_server) {
  const std::span<const Helper> all = context.helpers.in_order();
  Helpers helpers(context.arena.copy(all.data(), all.size()));
  helpers.erase_if([&](Helper helper) { return is_server_helper(helper) != of_server; });
  return helpers;
}

class Generator {
 public:
  Generator(Context& context, size_t capacity)
      : context_(context),
        options_(context.options),
        runtime_helpers_(helpers_in_use(context, false)),
        server_helpers_(helpers_in_use(context, true)),
        out_(context.arena, capacity, context.options.source_map),
        printer_(out_, context) {}

  std::optional<RenderFunction> generate() {
    options_.mode == Mode::Module ? write_module_preamble() : write_function_preamble();
    RenderFunction result{.imports_unref = context_.helpers.has(Helper::Unref)};
    if (options_.is_inline) result.preamble = out_.take().text;
    write_function();
    result.code = out_.code();
    return printer_.has_failed ? std::nullopt : std::optional(result);
  }

 private:
  /// `{ name: _name }` or `{ name as _name }`.
  void write_aliases(const Helpers& helpers, string_view link) {
    out_.append("{ ");
    Separator comma(", ");
    for (const Helper helper : helpers) out_.append(comma(), export_name_of(helper), link, alias_of(helper));
    out_.append(" }");
  }

  template <class... Source>
  void write_destructuring(const Helpers& helpers, const Source&... source) {
    out_.append("const ");
    write_aliases(helpers, ": ");
    out_.append(" = ", source..., '\n');
  }

  void write_import(const Helpers& helpers, string_view module) {
    if (helpers.empty()) return;
    out_.append("import ");
    write_aliases(helpers, " as ");
    out_.append(" from ", Quoted{module}, '\n');
  }

  /// Across chunks, webpack makes each call of an import a slower member access. A local constant avoids that.
  void write_import_with_constants() {
    Buffer constants(context_.arena);
    Separator comma(", ");
    out_.append("import { ");
    for (const Helper helper : runtime_helpers_) {
      const string_view separator = comma();
      out_.append(separator, export_name_of(helper));
      constants.append(separator, alias_of(helper), " = ", export_name_of(helper));
    }
    out_.append(" } from ", Quoted{options_.runtime_module_name}, '\n');
    out_.append("\n// Binding optimization for webpack code-split\nconst ", constants.view(), '\n');
  }

  void write_module_preamble() {
    if (options_.optimize_imports && !runtime_helpers_.empty()) {
      write_import_with_constants();
    } else {
      write_import(runtime_helpers_, options_.runtime_module_name);
    }
    write_import(server_helpers_, options_.ssr_runtime_module_name);
    for (const auto& [path, number] : context_.imports) {
      out_.append("import _imports_", number, " from ");
      append_single_quoted(out_, path);
      out_.append('\n');
    }
    if (!context_.imports.empty()) out_.append('\n');
    write_hoists();
    if (!options_.is_inline && options_.function_prefix.empty()) out_.append("export ");
  }

  void write_function_preamble() {
    if (!runtime_helpers_.empty()) write_runtime_access();
    if (!server_helpers_.empty()) {
      write_destructuring(server_helpers_, "require(", Quoted{options_.ssr_runtime_module_name}, ')');
    }
    write_hoists();
    out_.append("return ");
  }

  void write_runtime_access() {
    const string_view runtime = context_.in_ssr ? context_.join("require(", Quoted{options_.runtime_module_name}, ')')
                                                : options_.runtime_global_name;
    if (options_.prefix_identifiers) return write_destructuring(runtime_helpers_, runtime);
    // The helpers are declared inside the `with` block, which keeps them from being looked up on the component.
    out_.append("const _Vue = ", runtime, '\n');
    if (context_.hoists.empty()) return;
    Helpers for_hoists(context_.arena, {Helper::CreateVNode, Helper::CreateElementVNode, Helper::CreateComment,
                                        Helper::CreateText, Helper::CreateStatic});
    for_hoists.erase_if([&](Helper helper) { return !context_.helpers.has(helper); });
    write_destructuring(for_hoists, "_Vue");
  }

  void write_hoists() {
    if (!context_.hoists.empty()) out_.append('\n');
    printer_.marks_pure = true;
    uint32_t number = 0;
    for (const Node* value : context_.hoists) {
      out_.append("const _hoisted_", ++number, " = ");
      printer_.print(value);
      out_.append('\n');
    }
    printer_.marks_pure = false;
    out_.append('\n');
  }

  void write_signature() {
    if (!options_.is_inline)
      out_.append("function ", options_.function_prefix, context_.in_ssr ? "ssrRender" : "render");
    out_.append('(');
    Separator comma(options_.is_ts ? "," : ", ");
    const auto write_parameters = [&](std::initializer_list<string_view> names) {
      for (const string_view name : names) out_.append(comma(), name, options_.is_ts ? ": any" : "");
    };
    context_.in_ssr ? write_parameters({"_ctx", "_push", "_parent", "_attrs"}) : write_parameters({"_ctx", "_cache"});
    if (options_.bindings && !options_.is_inline) write_parameters({"$props", "$setup", "$data", "$options"});
    out_.append(options_.is_inline ? ") => " : ") ");
  }

  void write_function() {
    write_signature();
    out_.append('{');
    printer_.indent();
    if (options_.prefix_identifiers) {
      write_body();
    } else {
      write_with_block();
    }
    printer_.outdent();
    out_.append('}');
  }

  void write_with_block() {
    out_.append("with (_ctx) {");
    printer_.indent();
    if (!runtime_helpers_.empty()) {
      write_destructuring(runtime_helpers_, "_Vue");
      printer_.newline();
    }
    write_body();
    printer_.outdent();
    out_.append('}');
  }

  void write_body() {
    write_locals();
    if (!context_.in_ssr) out_.append("return ");
    context_.root.codegen ? printer_.print(context_.root.codegen) : out_.append("null");
  }

  void write_locals() {
    bool has_any = false;
    const auto start_line = [&] {
      if (std::exchange(has_any, true)) printer_.newline();
    };
    for (const auto& [name, may_be_self] : context_.components) {
      start_line();
      write_lookup("component", Helper::ResolveComponent, name, may_be_self);
    }
    for (const auto& directive : context_.directives) {
      start_line();
      write_lookup("directive", Helper::ResolveDirective, directive.name, false);
    }
    if (context_.temps > 0) start_line();
    for (uint32_t i = 0; i < context_.temps; ++i) out_.append(i == 0 ? "let _temp" : ", _temp", i);
    if (!has_any) return;
    out_.append('\n');
    printer_.newline();
  }

  void write_lookup(string_view type, Helper resolve, string_view name, bool may_be_self) {
    out_.append("const ");
    append_asset_id(out_, type, name);
    out_.append(" = ", alias_of(resolve), '(', Quoted{name}, may_be_self ? ", true)" : ")", options_.is_ts ? "!" : "");
  }

  Context& context_;
  const CompilerOptions& options_;
  Helpers runtime_helpers_;
  Helpers server_helpers_;
  Output out_;  // Allocated last, so that it can grow in place.
  Printer printer_;
};

}  // namespace

std::optional<RenderFunction> generate(Context& context) {
  const Helper plain_vnode = vnode_helper(false, context.in_ssr);
  if (context.owes_vnode_helper) context.helpers.add(plain_vnode);
  // Seldom too little, and memory that is not written to costs nothing.
  const size_t capacity = std::min<size_t>(context.root.source.size(), 1 << 16) * 3 + 1024;
  return Generator(context, capacity).generate();
}

}  // namespace vueloce::templates
