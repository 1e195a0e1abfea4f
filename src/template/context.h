#pragma once

#include <array>

#include "base/diagnostics.h"
#include "js/scope.h"
#include "template/errors.h"
#include "template/expression_text.h"
#include "template/node_factory.h"
#include "template/options.h"
#include "template/scope.h"

namespace vueloce::templates {

class Context;

/// What a directive adds to its element.
class DirectiveProps {
 public:
  DirectiveProps() = default;
  DirectiveProps(Property property) { add(property); }

  void add(Property property) { items_[size_++] = property; }
  bool empty() const { return size_ == 0; }
  const Property* begin() const { return items_.data(); }
  const Property* end() const { return items_.data() + size_; }

  Node* markup = nullptr;  // On the server, an expression for attributes that are already written out.

 private:
  std::array<Property, 3> items_;
  uint32_t size_ = 0;
};

using DirectiveTransform = DirectiveProps (*)(Directive&, Element&, Context&);

/// What a template is compiled for: the client or the server.
struct Target {
  /// Runs the node transforms over a node and all inside it. Gives what now stands in its place, or null.
  Node* (*traverse)(Node*, Context&);
  DirectiveTransform (*directive_transform)(DirectiveKind);
  bool makes_vnodes;
};

/// The progress through the children of one parent. The list shrinks in place: it holds the `kept` children that are
/// done, a gap of nulls, the current child, and from `next` on those that wait.
struct Siblings {
  uint32_t kept = 0;
  uint32_t next = 0;
  uint32_t branches = 0;  // Of all the `v-if` chains so far.
};

/// The state of one template's transformation.
class Context : public NodeFactory {
 public:
  Context(Arena& arena, Diagnostics& diagnostics, Root& root, const CompilerOptions& options, const Target& target)
      : NodeFactory(arena),
        diagnostics(diagnostics),
        root(root),
        options(options),
        target(&target),
        in_ssr(!target.makes_vnodes),
        scope(arena),
        identifiers(arena),
        prefixed(arena, 256, options.source_map) {}

  /// Imports a helper, and gives its local name.
  string_view use(Helper helper) {
    helpers.add(helper);
    return alias_of(helper);
  }

  Call* call(Helper callee, Nodes arguments, Span loc = {}) {
    if (callee < Helper::Push) helpers.add(callee);
    auto* node = make<Call>(loc);
    node->callee = callee;
    node->arguments = arguments;
    return node;
  }
  Call* call(Helper callee, std::initializer_list<Node*> arguments, Span loc = {}) {
    return call(callee, nodes(arguments), loc);
  }

  /// Takes text and expressions.
  template <class... Parts>
  Expression* compose(const Parts&... parts) const {
    Composer composer(arena, root.source, options.source_map, (Composer::size_of(parts) + ...));
    (composer.add(parts), ...);
    return composer.finish();
  }

  /// Moves `value` out of the render function, and gives the name of its constant.
  Expression* hoist(Node* value, Constancy constancy = Constancy::CanCache) {
    hoists.push(arena, value);
    return code(join("_hoisted_", hoists.size()), constancy);
  }

  Cache* cache(Node* value) {
    auto* node = make<Cache>();
    node->index = cache_size++;
    node->value = value;
    return node;
  }

  void replace_current(Node* node) { parent->children[siblings->next - 1] = current = node; }
  void remove_current() { replace_current(nullptr); }

  BindingType binding_type(string_view name) const {
    return options.bindings ? options.bindings->types.get(name) : BindingType::None;
  }

  /// The parameter of a generated event handler.
  string_view event_parameter() const { return options.is_ts ? "($event: any)" : "$event"; }

  template <class Code, class... Parts>
  void error(Code code, Span span, const Parts&... message) {
    diagnostics.error(code, span, message...);
  }

  Diagnostics& diagnostics;
  Root& root;
  const CompilerOptions& options;
  const Target* target;  // The server turns to the client's for the vnode branches of slots.
  const bool in_ssr;

  // What the render function needs around it.
  HelperSet helpers;
  NameMap<bool> components;  // The value says whether it may be the component itself.
  string_view own_name;      // Known once there are any.
  NameSet directives;
  NameMap<uint32_t> imports;  // From the path of an asset to its number.
  NameMap<const Expression*> hoisted_urls;
  Nodes hoists;
  uint32_t cache_size = 0;
  uint32_t temps = 0;
  size_t repeated_bytes = 0;  // Of the source, which the server compiles once more for each component around it.
  /// Whether Vue's count of uses would drop the import of `createElementVNode` while code still calls it.
  bool owes_vnode_helper = false;

  // Where the traversal is. The parents hold only while a node is being entered.
  Node* current = nullptr;
  Parent* parent = nullptr;
  Parent* grandparent = nullptr;
  Siblings* siblings = nullptr;
  Scope scope;
  uint32_t v_for_depth = 0;
  bool in_v_once = false;
  uint32_t v_slot_depth = 0;

  // Each serves all expressions or all elements in turn, so that its room is allocated once.
  js::IdentifierWalker identifiers;
  Output prefixed;
  NameMap<uint32_t> places_of_props;
};

}  // namespace vueloce::templates
