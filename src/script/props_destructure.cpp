#include "script/props_destructure.h"

#include "js/identifier.h"
#include "js/literals.h"
#include "js/scope.h"
#include "script/context.h"
#include "script/prop_scopes.h"

namespace vueloce::script {
namespace {

using js::Kind;

void read_property(Context& context, const js::Property& property) {
  const string_view key = js::static_key(context.arena, property.key, property.computed).value_or("");
  if (key.empty()) {
    return context.error(Error::ComputedPropKey, property.key,
                         "The name of a destructured prop has to be known when compiling. Write it out.");
  }
  const auto* with_default = match<js::Binary>(property.value);
  const js::Node* target = with_default ? with_default->left : property.value;
  const auto* local = match<js::Identifier>(target);
  if (!local) {
    return context.error(Error::NestedPropPattern, target,
                         "Props can be destructured only one level deep. Take the whole prop, and read from that.");
  }
  context.props.destructured.set(context.arena, key, {local, with_default ? with_default->right : nullptr});
  if (local->name == key) return;
  context.bindings.types.set(context.arena, local->name, BindingType::PropsAliased);
  context.bindings.props_aliases.set(context.arena, local->name, key);
}

class Rewriter {
 public:
  explicit Rewriter(Context& context) : context_(context), walker_(context.arena), scopes_(context) {}

  void rewrite(js::Node* statement) {
    walker_.walk(statement, [&](js::Node* node) { return enter(node); }, [&](js::Node* node) { scopes_.leave(node); });
  }

 private:
  bool enter(js::Node* node) {
    if (const auto* id = match<js::Identifier>(node)) {
      const string_view key = scopes_.key_of(id);
      if (!key.empty() && js::is_referenced(id, walker_.ancestors())) rewrite_reference(id, key);
      return false;
    }
    if (node->kind == Kind::ImportDeclaration || is_typescript_declaration(node)) return false;
    if (node->kind == Kind::Call) check_argument(as<js::Call>(node));
    scopes_.enter(node, walker_.parent());
    return true;
  }

  /// `watch(size)` would be handed the value, and never fire.
  void check_argument(const js::Call& call) {
    const auto calls = [&](string_view alias, string_view name) {
      return is_call_of(&call, alias.empty() ? name : alias);
    };
    if (!calls(context_.vue_aliases.watch, "watch") && !calls(context_.vue_aliases.to_ref, "toRef")) return;
    const auto* id = match<js::Identifier>(js::unwrap_types(argument(call, 0)));
    if (!id || scopes_.key_of(id).empty()) return;
    context_.error(Error::PropPassedByValue, id, called_name(&call),
                   "() would get only the present value of the prop `", id->name, "`. Pass a getter: () => ", id->name,
                   ".");
  }

  void rewrite_reference(const js::Identifier* id, string_view key) {
    if (is_in_prop_options(context_.models, id->span)) {
      return context_.error(Error::PropInModelOptions, id,
                            "The options of defineModel() are moved out of setup(), where `", id->name,
                            "` does not exist. A `default` function is given the props as its argument.");
    }
    const js::Node* parent = walker_.parent();
    if (parent->kind == Kind::Update || (parent->kind == Kind::Assignment && as<js::Binary>(parent).left == id)) {
      return context_.error(Error::AssignmentToProp, id, "`", id->name,
                            "` is a prop, and props are read-only. Emit an event, or use defineModel().");
    }
    const string_view access = js::is_simple_identifier(key) ? concat(context_.arena, "__props.", key)
                                                             : concat(context_.arena, "__props[", Quoted{key}, ']');
    const auto* property = match<js::Property>(parent);
    if (property && property->shorthand) {
      context_.edits.append_left(id->span.end, concat(context_.arena, ": ", access));
    } else {
      context_.edits.update(id->span, access);
    }
  }

  Context& context_;
  js::Walker walker_;
  PropScopes scopes_;
};

}  // namespace

void read_props_pattern(Context& context, js::Object& pattern) {
  if (context.options.props_destructure == PropsDestructure::Plain) return;
  if (context.options.props_destructure == PropsDestructure::Forbidden) {
    return context.error(Error::DestructureForbidden, &pattern,
                         "The propsDestructure option forbids destructuring props. Write const props = defineProps().");
  }
  context.props.pattern = &pattern;
  for (const js::Node* member : pattern.properties) {
    if (const auto* property = match<js::Property>(member)) {
      read_property(context, *property);
    } else {
      context.props.rest = name_of(as<js::Spread>(member).argument);
      context.bindings.types.set(context.arena, context.props.rest, BindingType::SetupReactiveConst);
      context.setup_declarations.bindings.set(context.arena, context.props.rest, BindingType::SetupReactiveConst);
    }
  }
}

void rewrite_destructured_props(Context& context) {
  if (context.props.destructured.empty()) return;
  Rewriter rewriter(context);
  for (js::Node* statement : context.setup.body()) rewriter.rewrite(statement);
}

}  // namespace vueloce::script
