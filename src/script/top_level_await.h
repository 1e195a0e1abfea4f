#pragma once

#include "js/walk.h"

namespace vueloce::script {

struct Context;

/// Wraps each `await` outside functions, so that the component is the current one again when `setup` goes on.
class TopLevelAwait {
 public:
  explicit TopLevelAwait(Context& context);

  /// Takes the top-level statements in order.
  void compile(js::Node* statement);

 private:
  bool follows_statement(const js::Node* statement) const;
  void wrap(const js::Operand& await, bool needs_semicolon);
  uint32_t find_keyword(uint32_t from) const;

  Context& context_;
  js::Walker walker_;
  uint32_t next_keyword_;  // No statement that ends before this needs a walk.
};

}  // namespace vueloce::script
