#include "template/transforms/props.h"

#include "base/word_set.h"
#include "template/element_rules.h"
#include "template/queries.h"
#include "template/transforms/transforms.h"

namespace vueloce::templates {
namespace {

bool is_handler_name(string_view name) { return name.size() > 2 && has_prefix(name, "on") && !is_lower(name[2]); }

bool is_vnode_hook(string_view name) {
  static constexpr WordSet kHooks(
      "onVnodeBeforeMount onVnodeMounted onVnodeBeforeUpdate onVnodeUpdated onVnodeBeforeUnmount onVnodeUnmounted");
  return has_prefix(name, "onVnode") && kHooks.contains(name);
}

/// Of props with one name, classes, styles and handlers are gathered in an array. Of others, the first counts.
void merge_duplicates(List<Property>& properties, Context& context) {
  if (properties.size() < 2) return;
  NameMap<uint32_t>& places = context.places_of_props;
  places.clear();
  uint32_t kept = 0;
  for (const Property property : properties) {
    const string_view name = property.key->content;
    if (!property.key->is_static || places.add(context.arena, name, kept)) {
      properties[kept++] = property;
    } else if (name == "class" || name == "style" || is_handler_name(name)) {
      context.merge_as_array(properties[places.get(name)].value, property.value);
    }
  }
  properties.truncate(kept);
}

/// Works out the patch flag from the props that directives add.
class PatchAnalysis {
 public:
  PatchAnalysis(Arena& arena, PropsOwner owner, BuiltProps& built) : arena_(arena), owner_(owner), built_(built) {}

  void note(const Property& property) {
    if (!property.key->is_static) {
      has_dynamic_keys = true;
      return;
    }
    const string_view name = property.key->content;
    const Node* value = property.value;
    has_ref_or_hook |= name == "ref";
    if (is_handler_name(name)) {
      note_handler(name);
      if (const auto* guard = match<Call>(value)) value = guard->arguments[0];
    }
    const auto* expression = match<Expression>(value);
    if (value->kind == NodeType::Cache || (expression && expression->constancy > Constancy::NotConstant)) return;
    note_changing(name);
  }

  void finish() {
    int32_t& flag = built_.patch_flag;
    if (has_dynamic_keys) {
      flag |= PatchFlag::FullProps;
    } else {
      if (has_class_binding_ && !owner_.is_component) flag |= PatchFlag::Class;
      if (has_style_binding && !owner_.is_component) flag |= PatchFlag::Style;
      if (!built_.dynamic_names.empty()) flag |= PatchFlag::Props;
      if (has_handler_to_hydrate_) flag |= PatchFlag::NeedHydration;
    }
    // Refs, hooks and directives run when a vnode is patched, so it must be even if no prop changes.
    built_.needs_patch = (flag & ~PatchFlag::NeedHydration) == 0 && (has_ref_or_hook || !built_.directives.empty());
    if (built_.needs_patch && !built_.wants_block) flag |= PatchFlag::NeedPatch;
  }

  bool has_dynamic_keys = false;
  bool has_ref_or_hook = false;
  bool has_style_binding = false;

 private:
  void note_handler(string_view name) {
    if (is_vnode_hook(name)) {
      has_ref_or_hook = true;
    } else if (!owner_.is_component || owner_.is_dynamic_component) {
      // Hydration attaches these two by other means.
      has_handler_to_hydrate_ |= !equals_ignoring_case(name, "onclick") && name != "onUpdate:modelValue";
    }
  }

  void note_changing(string_view name) {
    if (name == "ref" || name == "key") return;
    has_class_binding_ |= name == "class";
    has_style_binding |= name == "style";
    if (owner_.is_component || (name != "class" && name != "style")) built_.dynamic_names.add(arena_, name);
  }

  Arena& arena_;
  PropsOwner owner_;
  BuiltProps& built_;
  bool has_class_binding_ = false;
  bool has_handler_to_hydrate_ = false;
};

class PropsBuilder {
 public:
  PropsBuilder(Element& element, Context& context, PropsOwner owner, BuiltProps& built)
      : element_(element),
        context_(context),
        owner_(owner),
        built_(built),
        analysis_(context.arena, owner, built),
        has_children_(!element.children.empty()) {}

  void build(const List<Prop*>& props) {
    properties_.reserve(context_.arena, props.size());
    for (Prop* prop : props) {
      if (const auto* attribute = match<Attribute>(prop)) {
        add_attribute(*attribute);
      } else {
        add_directive(as<Directive>(prop));
      }
    }
    built_.props = merged_props();
    analysis_.finish();
    if (built_.props && !context_.in_ssr) built_.props = normalized(built_.props);
  }

 private:
  void add(Property property) { properties_.push(context_.arena, property); }

  void add_attribute(const Attribute& attribute) {
    if (attribute.name == "is" && (is_component_tag(element_.tag) || is_vue_cast(attribute))) return;
    Expression* value = context_.string(attribute.value, attribute.has_value ? attribute.value_loc : attribute.loc);
    if (attribute.name == "ref") note_static_ref(*value);
    add({context_.string(attribute.name, attribute.name_loc), value});
  }

  /// An inlined template hands over the script's variable itself, since `setup` returns no object to look it up in.
  void note_static_ref(Expression& value) {
    analysis_.has_ref_or_hook = true;
    mark_ref_in_list();
    if (!context_.options.is_inline || !may_be_ref(context_.binding_type(value.content))) return;
    add(context_.property("ref_key", context_.copy(value)));
    value.is_static = false;
    value.constancy = Constancy::NotConstant;
  }

  void mark_ref_in_list() {
    if (context_.v_for_depth > 0) add(context_.property("ref_for", context_.code("true")));
  }

  void add_directive(Directive& directive) {
    switch (directive.which) {
      case DirectiveKind::Bind: return add_v_bind(directive);
      case DirectiveKind::On: return add_v_on(directive);
      case DirectiveKind::Slot: return owner_.is_component ? void() : report_misplaced_v_slot(directive, context_);
      case DirectiveKind::Custom:
        if (directive.name == "is") return;
        built_.directives.push(context_.arena, &directive);
        return require_block_for_children();
      default: return add_transformed(directive);
    }
  }

  /// What runs before an update must run before the children's too, and only a block of its own ensures that.
  void require_block_for_children() {
    if (has_children_) built_.wants_block = built_.must_be_block = true;
  }

  void add_v_bind(Directive& directive) {
    if (!directive.arg) return add_spread(directive);
    if (is_static_named(directive.arg, "is") && is_component_tag(element_.tag)) return;
    built_.wants_block |= is_static_named(directive.arg, "key");
    if (is_static_named(directive.arg, "ref")) mark_ref_in_list();
    if (has_modifier(directive, "prop")) built_.patch_flag |= PatchFlag::NeedHydration;
    add_transformed(directive);
  }

  void add_v_on(Directive& directive) {
    if (owner_.is_markup) return;
    if (!directive.arg) return add_spread(directive);
    if (directive.arg->is_static) {
      const string_view event = directive.arg->content;
      if (has_prefix(event, "vue:") && camelize(context_.arena, event) == "vue:beforeUpdate")
        require_block_for_children();
      return add_transformed(directive);
    }
    // A handler with a dynamic name gets an object of its own, so that it is merged with any other for that event.
    end_object();
    add_transformed(directive);
    end_object();
  }

  /// `v-bind="object"` or `v-on="object"`.
  void add_spread(const Directive& directive) {
    analysis_.has_dynamic_keys = true;
    const bool is_bind = directive.which == DirectiveKind::Bind;
    if (!require_expression(directive, is_bind ? Error::VBindNoExpression : Error::VOnNoExpression, context_)) return;
    end_object();
    if (is_bind) {
      mark_ref_in_list();
      end_object();
      return sources_.push(context_.arena, directive.exp);
    }
    Call* handlers = context_.call(Helper::ToHandlers, {directive.exp}, directive.loc);
    if (!owner_.is_component) handlers->arguments.push(context_.arena, context_.raw("true"));
    sources_.push(context_.arena, handlers);
  }

  void add_transformed(Directive& directive) {
    const DirectiveTransform transform = context_.target->directive_transform(directive.which);
    if (!transform) return;
    for (const Property& property : transform(directive, element_, context_)) {
      analysis_.note(property);
      add(property);
    }
    if (directive.runtime != Helper::None) built_.directives.push(context_.arena, &directive);
  }

  Object* take_object() {
    Object* object = context_.object(std::exchange(properties_, {}));
    merge_duplicates(object->properties, context_);
    return object;
  }

  void end_object() {
    if (!properties_.empty()) sources_.push(context_.arena, take_object());
  }

  Node* merged_props() {
    if (sources_.empty()) return properties_.empty() ? nullptr : take_object();
    end_object();
    return sources_.size() == 1 ? sources_[0] : context_.call(Helper::MergeProps, sources_, element_.loc);
  }

  /// Elements are made by a helper that takes `class` as a string and `style` as one object.
  Node* normalized(Node* props) {
    if (props->kind == NodeType::Call) return props;
    auto* object = match<Object>(props);
    if (!object) return context_.call(Helper::NormalizeProps, {guarded(props)});
    Node** class_value = nullptr;
    Node** style_value = nullptr;
    for (Property& property : object->properties) {
      if (!property.key->is_static && !property.is_handler) return context_.call(Helper::NormalizeProps, {props});
      if (is_static_named(property.key, "class")) class_value = &property.value;
      if (is_static_named(property.key, "style")) style_value = &property.value;
    }
    if (class_value && !is_static_string(*class_value)) {
      *class_value = context_.call(Helper::NormalizeClass, {*class_value});
    }
    if (style_value && (analysis_.has_style_binding || is_array(*style_value))) {
      *style_value = context_.call(Helper::NormalizeStyle, {*style_value});
    }
    return props;
  }

  Call* guarded(Node* props) {
    context_.helpers.add(Helper::NormalizeProps);  // It comes first in the import.
    return context_.call(Helper::GuardReactiveProps, {props});
  }

  static bool is_static_string(const Node* value) {
    return value->kind == NodeType::Expression && as<Expression>(value).is_static;
  }

  static bool is_array(const Node* value) {
    const auto* expression = match<Expression>(value);
    if (!expression) return value->kind == NodeType::Array;
    return !expression->is_compound && trim_start(expression->content).starts_with('[');
  }

  Element& element_;
  Context& context_;
  PropsOwner owner_;
  BuiltProps& built_;
  PatchAnalysis analysis_;
  const bool has_children_;
  List<Property> properties_;  // Since the last spread.
  Nodes sources_;              // The arguments of `mergeProps`.
};

}  // namespace

BuiltProps build_props(Element& element, const List<Prop*>& props, Context& context, PropsOwner owner) {
  BuiltProps built;
  if (!props.empty()) PropsBuilder(element, context, owner, built).build(props);
  return built;
}

void report_misplaced_v_slot(const Directive& directive, Context& context) {
  context.error(Error::VSlotMisplaced, directive.loc, "v-slot belongs on a component, or on a <template> inside one.");
}

}  // namespace vueloce::templates
