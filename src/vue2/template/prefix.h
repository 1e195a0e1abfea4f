#pragma once

#include "base/binding_metadata.h"
#include "js/parse.h"
#include "js/scope.h"
#include "vue2/report.h"
#include "vue2/template/code_writer.h"

namespace vueloce::vue2 {

struct PrefixOptions {
  const BindingMetadata* setup_bindings = nullptr;
  bool is_functional = false;  // `_c` and `_vm` are then parameters.
  bool is_typescript = false;
  bool strips_types = false;
};

/// A module cannot have `with(this)`. This removes it, and reads each name from `_vm` or `_setup` instead.
class Prefixer {
 public:
  Prefixer(Arena& arena, Report& report, const PrefixOptions& options);

  /// Says that the code around declares `name`.
  void declare(string_view name);
  /// Reports code that cannot be parsed.
  void write(const CodeWriter& code, Buffer& out);

 private:
  struct Parsed;

  string_view prefix_for(string_view name) const;
  void write_with_start(Buffer& out) const;
  void write_expression(const Mark& mark, string_view code, bool ends_object, Buffer& out);
  void write_parameters(const Mark& mark, string_view code, Buffer& out);
  bool declare_plain_parameters(string_view code);
  void leave_function();
  Parsed parse(string_view before, string_view code, string_view after);
  void write_parsed(const Mark& mark, const Parsed& parsed, Buffer& out);

  Arena& arena_;
  Report& report_;
  PrefixOptions options_;
  js::IdentifierWalker walker_;
  NameMap<uint32_t> locals_;        // How many open functions declare each name.
  List<string_view> declared_;      // In order.
  List<uint32_t> function_starts_;  // Where the names of each open function start in `declared_`.
};

}  // namespace vueloce::vue2
