#pragma once

#include "template/context.h"

namespace vueloce::templates {

/// In the order of their bits.
inline constexpr string_view kPatchFlagNames[] = {
    "TEXT",
    "CLASS",
    "STYLE",
    "PROPS",
    "FULL_PROPS",
    "NEED_HYDRATION",
    "STABLE_FRAGMENT",
    "KEYED_FRAGMENT",
    "UNKEYED_FRAGMENT",
    "NEED_PATCH",
    "DYNAMIC_SLOTS",
    "DEV_ROOT_FRAGMENT",
};

/// Writes generated code, laid out as Vue lays it out.
class Printer {
 public:
  Printer(Output& out, Context& context) : out_(out), context_(context) {}

  void print(const Node* node);

  void newline();
  void indent();
  void outdent();

  bool marks_pure = false;  // Outside the render function, calls are marked so that a bundler may drop them.
  bool has_failed = false;

 private:
  void print_all(const Nodes& nodes, string_view separator);
  void print_lines(const Nodes& nodes, string_view separator);
  void print_array(const Nodes& nodes);
  void print_element(const Element& element);
  void print_vnode(const VNodeCall& vnode);
  void print_vnode_arguments(const VNodeCall& vnode);
  void print_patch_flag(int32_t flag);
  void print_object(const Object& object);
  void print_key(const Expression& key);
  void print_function(const Function& function);
  void print_conditional(const Conditional* conditional);
  void print_test(const Node* test);
  void print_cache(const Cache& cache);
  void print_template_literal(const TemplateLiteral& literal);
  void print_template_text(string_view text);
  void print_if(const IfStatement* statement);
  void print_braced(const Node* body);
  void open_call(Helper callee, Span loc);
  void map(Span loc);

  Output& out_;
  Context& context_;
  uint32_t depth_ = 0;
};

}  // namespace vueloce::templates
