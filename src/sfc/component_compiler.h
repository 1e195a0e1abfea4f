#pragma once

#include "sfc/compile_styles.h"
#include "sfc/component.h"

namespace vueloce::sfc {

// The names are those of @vitejs/plugin-vue, because other plugins look for them in the output.
constexpr string_view kMain = "_sfc_main";
constexpr string_view kFunctionPrefix = "_sfc_";

/// The steps of `compile_component`. Another version of Vue overrides those that it takes differently.
class ComponentCompiler {
 public:
  ComponentCompiler(Arena& arena, Diagnostics& diagnostics, const ComponentOptions& options);
  virtual ~ComponentCompiler() = default;

  Component compile(string_view source);

 protected:
  virtual Descriptor parse_blocks(string_view source);
  virtual script::Result compile_script_blocks(const script::Options& options);
  /// Sets `render_`.
  virtual void compile_render_function();
  /// The members of an object literal that give the component its render function.
  virtual string_view render_members() const;

  string_view id() const { return template_options_.id; }

  Arena& arena_;
  Diagnostics& diagnostics_;
  const ComponentOptions& options_;
  TemplateOptions template_options_;
  Descriptor descriptor_;
  script::Result script_;
  std::optional<templates::RenderFunction> render_;
  CompileCss compile_css_ = css::compile_style;
  string_view scope_id_member_ = "__scopeId";
  string_view options_of_sfc_ = "sfc.__vccOpts || sfc";  // A class is not its own options.

 private:
  string_view name() const { return options_.display_name.empty() ? options_.filename : options_.display_name; }
  bool read_blocks(string_view source);
  bool has_html_template();
  void compile_script();
  void compile_external_template(Span content);
  void link();
  string_view attachments() const;
  Code write_module() const;

  bool can_render_ = false;
  Component component_;
};

}  // namespace vueloce::sfc
