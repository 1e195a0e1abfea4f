#include "vue2/template/v_model.h"

#include "vue2/template/attributes.h"
#include "vue2/template/v_on.h"

namespace vueloce::vue2 {
namespace {

constexpr Bindable kType{"v-bind:type"};
constexpr Bindable kValue{"v-bind:value"};

/// The name under which the attribute has a value, or nothing.
string_view bound_name(const Element& element, Bindable attribute) {
  if (!element.attributes.value(attribute.longhand).empty()) return attribute.longhand;
  return element.attributes.value(attribute.shorthand()).empty() ? "" : attribute.shorthand();
}

string_view take_dynamic_type(Arena& arena, Element& input) {
  const string_view bound = bound_name(input, kType).empty() ? "" : take_binding(arena, input, kType);
  const string_view spread = input.attributes.value("v-bind");
  if (!bound.empty() || spread.empty() || !input.attributes.value("type").empty()) return bound;
  return concat(arena, '(', spread, ").type");
}

/// A copy with the attributes that are not yet taken, and with `type`.
Element& make_variant(Context& context, const Element& input, const Attribute& type) {
  Element& variant = make_element(context.arena, input.tag, input.parent, Place::untold(input.place.span));
  variant.is_input_variant = true;
  for (const Attribute& attribute : input.attributes) {
    if (!attribute.is_taken) variant.attributes.add(context.arena, attribute);
  }
  if (context.report.is_wanted()) check_duplicates(context, variant);
  variant.attributes.add(context.arena, type);
  read_for(context, variant);
  read_attributes(context, variant);
  return variant;
}

class ControlModel {
 public:
  ControlModel(Context& context, Element& element, const Directive& model)
      : arena_(context.arena),
        report_(context.report),
        element_(element),
        target_(model.value),
        modifiers_(model.modifiers) {}

  void checkbox() {
    const string_view value = binding_or(kValue, "null");
    const string_view on = binding_or({"v-bind:true-value"}, "true");
    const string_view off = binding_or({"v-bind:false-value"}, "false");
    const string_view is_on = on == "true" ? join('(', target_, ')') : join("_q(", target_, ',', on, ')');
    set_property("checked", join("Array.isArray(", target_, ")?_i(", target_, ',', value, ")>-1:", is_on));
    listen_first("change",
                 join("var $$a=", target_, ",$$el=$event.target,$$c=$$el.checked?(", on, "):(", off,
                      ");if(Array.isArray($$a)){var $$v=", converted(value),
                      ",$$i=_i($$a,$$v);if($$el.checked){$$i<0&&(", assign("$$a.concat([$$v])"), ")}else{$$i>-1&&(",
                      assign("$$a.slice(0,$$i).concat($$a.slice($$i+1))"), ")}}else{", assign("$$c"), '}'));
  }

  void radio() {
    const string_view value = converted(binding_or(kValue, "null"));
    set_property("checked", join("_q(", target_, ',', value, ')'));
    listen_first("change", assign(value));
  }

  void select() {
    listen_first("change",
                 join("var $$selectedVal = Array.prototype.filter.call($event.target.options,function(o){return "
                      "o.selected}).map(function(o){var val = \"_value\" in o ? o._value : o.value;return ",
                      converted("val"), "}); ", assign("$event.target.multiple ? $$selectedVal : $$selectedVal[0]")));
  }

  void text(bool is_range) {
    if (const string_view name = bound_name(element_, kValue); !name.empty() && bound_name(element_, kType).empty()) {
      report_.error(Error::ModelBesideValue, element_.place_of(name), "v-model sets the value itself. Remove ", name,
                    '.');
    }
    const bool is_lazy = modifiers_.contains("lazy");
    const bool trims = modifiers_.contains("trim");
    const string_view code = assign(converted(trims ? "$event.target.value.trim()" : "$event.target.value"));
    set_property("value", join('(', target_, ')'));
    if (is_lazy || is_range) {
      // The runtime picks the event for `__r`, because Internet Explorer sends a range no `input`.
      listen_first(is_lazy ? "change" : "__r", code);
    } else {
      listen_first("input", join("if($event.target.composing)return;", code));
    }
    if (trims || modifiers_.contains("number")) add_handler(arena_, element_, "blur", {"$forceUpdate()"});
  }

 private:
  template <class... Parts>
  string_view join(const Parts&... parts) const {
    return concat(arena_, parts...);
  }
  string_view assign(string_view value) const { return assignment_code(arena_, target_, value); }
  string_view converted(string_view value) const {
    return modifiers_.contains("number") ? join("_n(", value, ')') : value;
  }
  void set_property(string_view name, string_view value) { element_.dom_props.push(arena_, {name, value}); }

  string_view binding_or(Bindable attribute, string_view otherwise) const {
    const string_view code = take_binding_or_static(arena_, element_, attribute);
    return code.empty() ? otherwise : code;
  }

  /// The user's own listeners are to see the new value.
  void listen_first(string_view event, string_view code) {
    element_.events.at(arena_, event).insert(arena_, 0, {trim(code)});
  }

  Arena& arena_;
  Report& report_;
  Element& element_;
  string_view target_;
  const Modifiers& modifiers_;
};

}  // namespace

Element& expand_dynamic_input(Context& context, Element& input) {
  Arena& arena = context.arena;
  const string_view type = input.attributes.value("v-model").empty() ? "" : take_dynamic_type(arena, input);
  if (type.empty()) return input;
  const string_view condition = input.attributes.take_value("v-if");
  const bool is_else = input.attributes.take("v-else") != nullptr;
  const string_view else_condition = input.attributes.take_value("v-else-if");
  const string_view also = condition.empty() ? "" : concat(arena, "&&(", condition, ')');

  Element& first = make_variant(context, input, {"type", "checkbox"});
  first.condition = concat(arena, '(', type, ")==='checkbox'", also);
  first.is_else = is_else;
  if (!is_else) first.else_condition = else_condition;
  input.attributes.take("v-for");  // The first variant's loop goes around them all.
  first.branches = {arena,
                    {{first.condition, &first},
                     {concat(arena, '(', type, ")==='radio'", also), &make_variant(context, input, {"type", "radio"})},
                     {condition, &make_variant(context, input, {":type", type})}}};
  return first;
}

bool apply_model(Context& context, Element& element, const Directive& model) {
  const string_view type = element.attributes.value("type");
  const bool is_input = element.tag == "input";
  if (is_input && type == "file") {
    context.report.error(Error::ModelOnFileInput, element.place_of("v-model"),
                         "A script cannot set a file input, so v-model cannot work. Listen for `change`.");
  }
  if (!element.component.empty() || !is_one_of(element.tag, "input", "select", "textarea")) return false;

  ControlModel control(context, element, model);
  if (element.tag == "select") {
    control.select();
  } else if (is_input && type == "checkbox") {
    control.checkbox();
  } else if (is_input && type == "radio") {
    control.radio();
  } else {
    control.text(type == "range");
  }
  return true;
}

string_view component_model(Arena& arena, const Directive& model) {
  string_view value = model.modifiers.contains("trim") ? "(typeof $$v === 'string'? $$v.trim(): $$v)" : "$$v";
  if (model.modifiers.contains("number")) value = concat(arena, "_n(", value, ')');
  return concat(arena, "{value:(", model.value, "),callback:function ($$v) {",
                assignment_code(arena, model.value, value), "},expression:", Quoted{model.value}, '}');
}

}  // namespace vueloce::vue2
