#include "vue2/template/attributes.h"

#include "base/object_keys.h"
#include "html/inline_style.h"
#include "vue2/template/slots.h"
#include "vue2/template/tags.h"
#include "vue2/template/v_on.h"

namespace vueloce::vue2 {
namespace {

constexpr Bindable kKey{"v-bind:key"};

/// Vue 2 keeps comments, and reads a value only to the end of its first line.
string_view style_as_json(Arena& arena, string_view style) {
  html::Declarations declarations;
  for (const string_view text : html::split_inline_style(arena, style)) {
    size_t colon = text.find(':');
    while (colon != string_view::npos && colon + 1 < text.size() && contains("\r\n", text[colon + 1])) {
      colon = text.find(':', colon + 1);
    }
    if (colon == string_view::npos || colon + 1 == text.size()) continue;
    const string_view value = text.substr(colon + 1);
    declarations.set(arena, trim(text.substr(0, colon)), trim(value.substr(0, value.find_first_of("\r\n"))));
  }
  return html::declarations_as_json(arena, in_object_order(arena, declarations));
}

/// Takes the modifiers off `name`. A dot inside `[]` starts none.
Modifiers take_modifiers(Arena& arena, string_view& name) {
  Modifiers modifiers;
  if (!contains_any<'.'>(name)) return modifiers;
  const size_t first = name.find('.', name.rfind(']') + 1);
  if (first == string_view::npos) return modifiers;
  size_t stray_dots = 0;  // They stay in the name.
  for (string_view rest = std::exchange(name, name.substr(0, first)).substr(first); !rest.empty();) {
    const string_view modifier = rest.substr(1, rest.find('.', 1) - 1);
    if (modifier.empty()) {
      ++stray_dots;
    } else {
      modifiers.add(arena, modifier, true);
    }
    rest.remove_prefix(modifier.size() + 1);
  }
  if (stray_dots > 0) {
    Buffer dotted(arena);
    dotted.append(name);
    dotted.repeat('.', stray_dots);
    name = dotted.view();
  }
  return in_object_order(arena, modifiers);
}

class AttributeReader {
 public:
  AttributeReader(Context& context, Element& element)
      : context_(context),
        arena_(context.arena),
        report_(context.report),
        element_(element),
        type_(element.attributes.value("type")) {}

  void read() {
    Element& element = element_;
    read_key();
    element.is_plain = element.key.empty() && element.scoped_slots.empty() && element.attributes.are_all_taken();
    if (element.attributes.begin() == element.attributes.end()) return;
    read_ref();
    read_slot_content(context_, element);
    if (element.tag == "slot") read_slot_outlet();
    element.component = take_binding_or_static(arena_, element, {"v-bind:is"});
    element.is_inline_template = element.attributes.take("inline-template") != nullptr;
    read_class_and_style();
    for (const Attribute& attribute : element.attributes) {
      if (!attribute.is_taken) read_other(attribute);
    }
  }

 private:
  void read_key() {
    element_.key = take_binding_or_static(arena_, element_, kKey);
    if (element_.key.empty() || !report_.is_wanted()) return;
    if (element_.tag == "template") {
      report_.error(Error::MisplacedKey, element_.place_of(kKey),
                    "In Vue 2 a <template> takes no key. Put it on the elements inside.");
    }
    if (!element_.has_for() || !element_.parent || element_.parent->tag != "transition-group") return;
    const Loop& loop = *element_.loop;
    if ((loop.second_iterator.value_or("").empty() ? loop.iterator : loop.second_iterator) == element_.key) {
      report_.tip(Error::IndexAsTransitionKey, element_.place_of(kKey),
                  "With its index as the key, <transition-group> cannot tell that an item has moved.");
    }
  }

  void read_ref() {
    element_.ref = take_binding_or_static(arena_, element_, {"v-bind:ref"});
    if (element_.ref.empty()) return;
    for (const Element* around = &element_; around; around = around->parent) element_.is_ref_in_for |= !!around->loop;
  }

  void read_slot_outlet() {
    element_.slot_name = take_binding_or_static(arena_, element_, {"v-bind:name"});
    if (element_.key.empty()) return;
    report_.error(Error::MisplacedKey, element_.place_of(kKey),
                  "A <slot> may render several nodes, so it takes no key. Put it on an element around the slot.");
  }

  void check_not_interpolated(string_view name, string_view value, Place place) {
    if (!report_.is_wanted() || split_interpolations(arena_, value, context_.options.delimiters).empty()) return;
    report_.error(Error::InterpolatedAttribute, place, "Interpolation does not work in an attribute. Bind it: :", name,
                  "=\"value\".");
  }

  string_view take_static(string_view name) {
    const string_view value = element_.attributes.take_value(name);
    if (!value.empty() && report_.is_wanted()) check_not_interpolated(name, value, element_.place_of(name));
    return value;
  }

  void read_class_and_style() {
    if (const string_view classes = take_static("class"); !classes.empty()) {
      element_.static_class = quote(arena_, normalize_class(arena_, classes));
    }
    element_.class_binding = take_binding(arena_, element_, {"v-bind:class"});
    if (const string_view style = take_static("style"); !style.empty()) {
      element_.static_style = style_as_json(arena_, style);
    }
    element_.style_binding = take_binding(arena_, element_, {"v-bind:style"});
  }

  /// The attributes that are made up for an input's variants have no span.
  Place place_of(const Attribute& attribute) const {
    return attribute.span.empty() ? Place::untold(element_.place.span) : Place::whole(attribute.span);
  }

  bool is_dom_prop(string_view name) const {
    return element_.is_reserved && element_.component.empty() && must_use_prop(element_.tag, type_, name);
  }

  void read_other(const Attribute& attribute) {
    string_view name = attribute.name;
    if (!is_directive_name(name)) return read_static(attribute);
    element_.is_dynamic = true;
    const Modifiers modifiers = take_modifiers(arena_, name);
    if (is_binding_name(name)) return read_binding(attribute, name.substr(name.find(':') + 1), modifiers);
    if (!is_listener_name(name)) return read_directive(attribute, name.substr(name[0] == '#' ? 1 : 2), modifiers);

    name.remove_prefix(name[0] == '@' ? 1 : name.find(':') + 1);
    if (modifiers.contains("prevent") && modifiers.contains("passive")) {
      report_.error(Error::PassiveAndPrevent, place_of(attribute),
                    "A .passive listener promises not to prevent the default, so it cannot have .prevent.");
    }
    const bool has_dynamic_name = unwrap_dynamic_name(name);
    const string_view code = without_closing_comment(arena_, trim(attribute.value));
    add_handler(arena_, element_, name, {code, modifiers, has_dynamic_name});
  }

  void read_static(const Attribute& attribute) {
    check_not_interpolated(attribute.name, attribute.value, place_of(attribute));
    element_.attrs.push(arena_, {attribute.name, quote(arena_, attribute.value)});
    // Firefox ignores the attribute on a video that a script has made.
    if (attribute.name == "muted" && is_dom_prop("muted")) element_.dom_props.push(arena_, {"muted", "true"});
  }

  void read_binding(const Attribute& attribute, string_view name, const Modifiers& modifiers) {
    const bool has_dynamic_name = unwrap_dynamic_name(name);
    const string_view value = apply_filters(arena_, attribute.value);
    if (value.empty()) {
      report_.error(Error::EmptyBinding, Place::untold(attribute.span), attribute.name, " needs an expression.");
    }
    const bool asks_for_prop = modifiers.contains("prop");
    if (!has_dynamic_name && (asks_for_prop || modifiers.contains("camel"))) {
      name = camelize(arena_, name);
      if (asks_for_prop && name == "innerHtml") name = "innerHTML";
    }
    const Prop prop{name, value, has_dynamic_name};
    if (modifiers.contains("sync")) listen_for_updates(prop);
    const bool is_prop = asks_for_prop || is_dom_prop(name);
    (is_prop ? element_.dom_props : has_dynamic_name ? element_.dynamic_attrs : element_.attrs).push(arena_, prop);
  }

  void listen_for_updates(const Prop& prop) {
    const Handler handler{assignment_code(arena_, prop.value, "$event"), {}, prop.has_dynamic_name};
    if (prop.has_dynamic_name) {
      return add_handler(arena_, element_, concat(arena_, "\"update:\"+(", prop.name, ')'), handler);
    }
    const string_view camel = camelize(arena_, prop.name);
    const string_view hyphenated = hyphenate(arena_, prop.name);
    add_handler(arena_, element_, concat(arena_, "update:", camel), handler);
    if (hyphenated != camel) add_handler(arena_, element_, concat(arena_, "update:", hyphenated), handler);
  }

  void read_directive(const Attribute& attribute, string_view name, const Modifiers& modifiers) {
    Directive directive{.name = name, .raw_name = attribute.name, .value = attribute.value, .modifiers = modifiers};
    if (const size_t colon = name.find(':'); colon != string_view::npos && colon + 1 < name.size()) {
      directive.name = name.substr(0, colon);
      directive.argument = name.substr(colon + 1);
      directive.has_dynamic_argument = unwrap_dynamic_name(directive.argument);
    }
    element_.directives.push(arena_, directive);
    if (directive.name == "model" && report_.is_wanted()) check_model_target(directive.value);
  }

  void check_model_target(string_view target) {
    for (const Element* around = &element_; around; around = around->parent) {
      if (!around->has_for() || around->loop->alias != target) continue;
      report_.error(Error::ModelOnAlias, element_.place_of("v-model"), "`", target,
                    "` is a variable of v-for, so v-model would not change the list. Bind to a property of the item.");
    }
  }

  Context& context_;
  Arena& arena_;
  Report& report_;
  Element& element_;
  string_view type_;
};

}  // namespace

bool unwrap_dynamic_name(string_view& name) {
  if (!name.starts_with('[') || !name.ends_with(']')) return false;
  name = name.substr(1, name.size() - 2);
  return true;
}

void check_duplicates(Context& context, const Element& element) {
  if (element.attributes.end() - element.attributes.begin() < 2) return;
  NameMap<bool> has_value;
  for (const Attribute& attribute : element.attributes) {
    if (!std::exchange(has_value.at(context.arena, attribute.name), !attribute.value.empty())) continue;
    context.report.error(Error::DuplicateAttribute, Place::whole(attribute.span), "This element has `", attribute.name,
                         "` already.");
  }
}

void read_for(Context& context, Element& element) {
  const string_view text = element.attributes.take_value("v-for");
  if (text.empty()) return;
  if (const std::optional<Loop> loop = parse_loop(context.arena, text)) {
    element.loop = context.arena.make<Loop>(*loop);
  } else {
    context.report.error(Error::MalformedFor, element.place_of("v-for"), "v-for takes the form `item in items`.");
  }
}

void read_structure(Context& context, Element& element) {
  read_for(context, element);
  element.condition = element.attributes.take_value("v-if");
  if (element.has_if()) {
    element.branches.push(context.arena, {element.condition, &element});
  } else {
    element.is_else = element.attributes.take("v-else") != nullptr;
    element.else_condition = element.attributes.take_value("v-else-if");
  }
  element.is_once = element.attributes.take("v-once") != nullptr;
}

void read_attributes(Context& context, Element& element) {
  // Vue notes on every <template> whether it is a scoped slot, and takes the note itself for something dynamic.
  element.is_dynamic |= element.tag == "template";
  AttributeReader(context, element).read();
}

void read_raw_attributes(Arena& arena, Element& element) {
  if (element.attributes.are_all_taken()) {
    element.is_plain |= !element.is_pre;
    return;
  }
  element.attrs.clear();
  for (const Attribute& attribute : element.attributes) {
    if (!attribute.is_taken) element.attrs.push(arena, {attribute.name, quote(arena, attribute.value)});
  }
}

}  // namespace vueloce::vue2
