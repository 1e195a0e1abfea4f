#include "vue2/script/script_setup.h"

#include "js/walk.h"
#include "script/companion_script.h"
#include "script/definition.h"
#include "script/options_bindings.h"
#include "script/script_setup.h"
#include "script/setup_bindings.h"
#include "script/setup_statements.h"
#include "script/template.h"
#include "vue2/errors.h"
#include "vue2/script/typed_macros.h"

namespace vueloce::vue2 {
namespace {

using js::Kind;
using script::Macro;

bool is_refused_import(string_view name) { return is_one_of(name, "defineProps", "defineEmits", "defineExpose"); }

/// Vue 2 does not look through `as`, knows only `ref` to make a ref, and trusts these names without an import.
BindingType type_of_constant(const js::Node* init, const script::VueAliases& aliases) {
  const Macro macro = script::called_macro(init);
  const string_view reactive = aliases.reactive.empty() ? "reactive" : aliases.reactive;
  if (macro == Macro::Props || script::is_call_of(init, reactive)) return BindingType::SetupReactiveConst;
  if (macro == Macro::Emits || macro == Macro::WithDefaults || script::can_never_be_ref(init, reactive)) {
    return BindingType::SetupConst;
  }
  return script::is_call_of(init, aliases.ref.empty() ? "ref" : aliases.ref) ? BindingType::SetupRef
                                                                             : BindingType::SetupMaybeRef;
}

Code trimmed(Arena& arena, const Code& code) {
  const auto skipped = static_cast<uint32_t>(code.text.size() - trim_start(code.text).size());
  const string_view text = trim(code.text);
  List<Mapping> mappings;
  for (const auto& [generated, original, copied] : code.mappings) {
    const uint32_t begin = std::max(generated, skipped);
    const uint32_t end = std::min(generated + copied, skipped + Span::all_of(text).end);
    if (begin <= end) mappings.push(arena, {begin - skipped, original + (begin - generated), end - begin});
  }
  return {text, mappings};
}

class SetupCompiler {
 public:
  explicit SetupCompiler(script::Context& context) : context_(context), arena_(context.arena), edits_(context.edits) {}

  bool compile(script::Result& result) {
    const List<Problem>& errors = context_.diagnostics.errors;
    const uint32_t errors_before = errors.size();
    analyze();
    if (errors.size() > errors_before) return false;

    const TypedMacros typed(context_);
    script::arrange_blocks(context_);
    gather_bindings(typed);
    define_component(typed);
    if (errors.size() > errors_before) return false;

    Output out(arena_, edits_.size_bound(), context_.options.source_map);
    edits_.render(out);
    result.code = trimmed(arena_, out.code());
    if (!typed.are_props_local()) result.deps.push_all(arena_, context_.resolver.deps());
    return true;
  }

 private:
  void analyze() {
    context_.script_declarations.constant_rule = context_.setup_declarations.constant_rule = type_of_constant;
    script::apply_stripping(context_);
    script::read_script_imports(arena_, context_.script, context_.imports);
    // Vue 2 takes a namespace in this block for a default import.
    for (auto& [local, import] : context_.imports) {
      if (import.imported == "*") import.imported = "default";
    }
    context_.vue_aliases = script::VueAliases(context_.imports);
    script::compile_companion_script(context_);

    const js::Nodes body = context_.setup.body();
    for (const js::Node* statement : body) {
      if (statement->kind != Kind::ImportDeclaration) continue;
      script::compile_import(context_, as<js::ModuleItem>(statement), is_refused_import);
    }
    context_.vue_aliases = script::VueAliases(context_.imports);
    for (size_t i = 0; i < body.size(); ++i) {
      if (compile_statement(body[i])) script::hoist_statement(context_, i);
    }
    script::check_hoisted_arguments(context_);
  }

  /// Says whether the statement is to be hoisted.
  bool compile_statement(js::Node* statement) {
    if (statement->kind == Kind::ImportDeclaration) return true;
    if (!script::check_not_exported(context_, statement)) return false;
    if (script::is_type_only(statement)) return true;
    refuse_unsupported(statement);
    if (statement->kind == Kind::ExpressionStatement) compile_expression_statement(as<js::Operand>(statement));
    if (const auto* variables = match<js::VariableDeclaration>(statement)) compile_declarators(*variables);
    if (statement->kind == Kind::Enum || !script::is_ambient(statement)) {
      context_.setup_declarations.read(statement, props_pattern_);
    }
    return statement->kind == Kind::Enum;
  }

  void refuse_unsupported(js::Node* statement) {
    if (statement->kind == Kind::Labeled && as<js::Labeled>(statement).label->name == "ref") {
      context_.diagnostics.error(Error::RefLabel, statement->span,
                                 "`ref:` declares nothing. Write const name = ref(value).");
    }
    if (!contains(context_.setup.text(statement), "await")) return;
    js::Walker(arena_).walk(statement, [&](const js::Node* node) {
      if (node->kind == Kind::Await) {
        context_.diagnostics.error(Error::TopLevelAwait, node->span,
                                   "In Vue 2, setup() cannot wait. Move this `await` into an async function.");
      }
      return !match<js::Function>(node);
    });
  }

  /// Says whether the expression is a macro that declares an option, and so leaves `setup`.
  bool compile_macro(const js::Node* expression, const js::Declarator* declarator) {
    const Macro macro = script::called_macro(expression);
    if (macro == Macro::Emits) {
      script::define_emits(context_, as<js::Call>(expression), false);
      emit_variable_ = declarator;
      if (const js::Node* type = context_.emits.type; type && type->kind == Kind::UnionType) {
        context_.diagnostics.error(Error::UnionOfEmits, type->span,
                                   "A union of functions cannot be called. List the events as call signatures in { }.");
      }
      return true;
    }
    if (macro != Macro::Props && macro != Macro::WithDefaults) return false;
    script::define_props(context_, as<js::Call>(expression), nullptr);
    props_variable_ = declarator;
    // The template reads these from the props, which stay reactive.
    if (declarator && macro == Macro::Props) props_pattern_ = declarator->id;
    if (const js::Node* defaults = context_.props.defaults; defaults && defaults->kind != Kind::ObjectExpression) {
      context_.diagnostics.error(Error::DefaultsNotLiteral, defaults->span,
                                 "In Vue 2 the defaults have to be an object literal, which may spread another.");
    }
    return true;
  }

  void compile_expression_statement(const js::Operand& statement) {
    if (compile_macro(statement.argument, nullptr)) return edits_.remove(statement.span);
    if (script::called_macro(statement.argument) != Macro::Expose) return;
    const auto& call = as<js::Call>(statement.argument);
    if (context_.claim(Macro::Expose, call)) edits_.replace(call.callee->span, "expose");
  }

  void compile_declarators(const js::VariableDeclaration& declaration) {
    const js::Nodes all = declaration.declarators;
    bool has_kept = false;
    for (size_t i = 0; i < all.size(); ++i) {
      const auto& declarator = as<js::Declarator>(all[i]);
      if (!compile_macro(declarator.init, &declarator)) {
        has_kept = true;
      } else if (has_kept) {
        edits_.remove({all[i - 1]->span.end, declarator.span.end});
      } else {
        edits_.remove(i + 1 < all.size() ? Span{declarator.span.begin, all[i + 1]->span.begin} : declaration.span);
      }
    }
  }

  void gather_bindings(const TypedMacros& typed) {
    NameMap<BindingType>& types = context_.bindings.types;
    script::add_options_bindings(arena_, context_.script.body(), types);
    for (const string_view key : script::declared_keys(arena_, context_.props.runtime))
      types.set(arena_, key, BindingType::Props);
    for (const types::Prop& prop : typed.props()) types.set(arena_, prop.name, BindingType::Props);
    script::add_declared_bindings(context_);
    for (auto& [name, type] : types) {
      if (type == BindingType::LiteralConst) type = BindingType::SetupConst;  // An enum.
    }
    for (auto& [local, import] : context_.imports) {
      import.is_used_in_template = script::template_may_use(context_.component.template_block, true, local);
    }
  }

  string_view returned_bindings() const {
    NameSet names;
    for (const auto& binding : context_.script_declarations.bindings) names.add(arena_, binding.name);
    for (const auto& binding : context_.setup_declarations.bindings) names.add(arena_, binding.name);
    for (const auto& [local, import] : context_.imports) {
      if (!import.is_type && import.is_used_in_template) names.add(arena_, local);
    }
    Buffer out(arena_);
    Separator comma(", ");
    for (const auto& entry : names) out.append(comma(), entry.name);
    return out.view();
  }

  /// The pattern of a declarator, with its type.
  string_view target_of(const js::Declarator& declarator) const {
    return context_.text(
        Span{declarator.id->span.begin, (declarator.type ? declarator.type : declarator.id)->span.end});
  }

  void write_options(const TypedMacros& typed, Buffer& out) const {
    script::write_name(context_, out);
    const js::Node* props = context_.props.runtime;
    const string_view props_option = props ? context_.text(props) : typed.runtime_props();
    if (!props_option.empty()) out.append("\n  props: ", props_option, ',');
    const js::Node* emits = context_.emits.runtime;
    const string_view emits_option = emits ? context_.text(emits) : context_.emits.type ? typed.runtime_emits() : "";
    if (!emits_option.empty()) out.append("\n  emits: ", emits_option, ',');
  }

  void write_setup_start(const TypedMacros& typed, Buffer& out) const {
    const bool types_props = context_.writes_types() && context_.props.type;
    const bool exposes = context_.has_called(Macro::Expose);
    out.append("\n  setup(__props", types_props ? ": any" : "");
    if (exposes || emit_variable_) {
      out.append(", { ", exposes ? "expose" : "");
      if (emit_variable_) {
        const string_view name = context_.text(emit_variable_->id);
        out.append(exposes ? ", " : "", name == "emit" ? "" : "emit: ", name);
      }
      out.append(" }");
      if (context_.writes_types() && context_.emits.type) {
        out.append(": { emit: (", typed.emits_type(), "), expose: any, slots: any, attrs: any }");
      }
    }
    out.append(") {\n");
    if (!props_variable_) return;
    out.append("\nconst ", target_of(*props_variable_), " = __props");
    if (types_props) out.append(" as ", typed.props_type());
    out.append(";\n");
  }

  void define_component(const TypedMacros& typed) {
    const bool has_css_vars = context_.component.has_css_vars;
    if (has_css_vars) context_.helper("_useCssVars");
    Buffer options(arena_, 256);
    write_options(typed, options);

    Buffer out(arena_, options.size() + 256);
    const string_view name = context_.options.gen_default_as;
    name.empty() ? out.append("\nexport default ") : out.append("\nconst ", name, " = ");
    const bool merges = context_.default_export.exists;
    if (context_.is_typescript) {
      out.append("/*#__PURE__*/", context_.helper("_defineComponent"), "({", merges ? "\n  ...__default__," : "");
    } else {
      out.append(merges ? "/*#__PURE__*/Object.assign(__default__, {" : "{");
    }
    out.append(options.view());
    write_setup_start(typed, out);
    if (has_css_vars) out.append('\n', context_.component.template_block.use_css_vars(&context_.bindings), '\n');

    edits_.append_left(context_.setup.range.begin, out.view());
    edits_.append_right(context_.setup.range.end, concat(arena_, "\nreturn { __sfc: true,", returned_bindings(),
                                                         " }\n}\n\n", context_.is_typescript || merges ? "})" : "}"));
    script::import_helpers(context_);
  }

  script::Context& context_;
  Arena& arena_;
  Edits& edits_;
  const js::Declarator* props_variable_ = nullptr;
  const js::Declarator* emit_variable_ = nullptr;
  const js::Node* props_pattern_ = nullptr;
};

}  // namespace

bool compile_script_setup(script::Context& context, script::Result& result) {
  return SetupCompiler(context).compile(result);
}

}  // namespace vueloce::vue2
