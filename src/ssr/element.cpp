#include <algorithm>

#include "html/entities.h"
#include "html/inline_style.h"
#include "ssr/errors.h"
#include "ssr/transforms.h"
#include "template/element_rules.h"
#include "template/queries.h"

namespace vueloce::ssr {
namespace {

/// The attribute behind a DOM property whose name differs from it. Empty for any other name.
string_view attribute_of_property(string_view name) {
  if (name == "className") return "class";
  if (name == "htmlFor") return "for";
  if (name == "httpEquiv") return "http-equiv";
  return name == "acceptCharset" ? "accept-charset" : "";
}

/// Whether this element has such a property, so that the client would set the attribute behind it.
bool has_property(const Element& element, string_view name) {
  if (name == "className") return element.ns != html::Namespace::Svg;
  if (element.ns != html::Namespace::Html) return false;
  if (name == "htmlFor") return is_one_of(element.tag, "label", "output", "script");
  return element.tag == (name == "httpEquiv" ? "meta" : "form");
}

/// These only tell `v-model` what to assign.
bool is_checkbox_value(const Prop* prop) {
  const auto* directive = match<Directive>(prop);
  if (!directive) return is_one_of(prop->name, "true-value", "false-value");
  return is_bind_of(*directive, "true-value") || is_bind_of(*directive, "false-value");
}

/// Works out the start tag of one element. Where the names of its attributes are all known, each is written in
/// place. Otherwise they are merged into one object, which the runtime writes.
class ElementPlanner {
 public:
  ElementPlanner(Element& element, Context& context)
      : element_(element),
        context_(context),
        plan_(*context.make<ElementPlan>()),
        is_merged_(element.directives.has(DirectiveKind::Custom) || has_dynamic_key_v_bind(element)) {}

  ElementPlan* plan() {
    plan_.start_tag.reserve(context_.arena, element_.props.size() + 3);
    add(context_.join('<', element_.tag));
    // `v-show` comes last, so that its `display` wins.
    if (Directive* v_show = take_directive(element_, DirectiveKind::Show)) element_.props.push(context_.arena, v_show);
    if (is_merged_) add_merged_attributes();
    for (Prop* prop : element_.props) {
      if (element_.tag == "input" && is_checkbox_value(prop)) continue;
      prop->kind == NodeType::Attribute ? add_attribute(as<Attribute>(prop)) : add_directive(as<Directive>(prop));
    }
    if (class_call_ && static_class_) merge_static_class();
    if (!context_.options.scope_id.empty()) add(context_.join(' ', context_.options.scope_id));
    return &plan_;
  }

 private:
  void add(string_view text) { plan_.start_tag.push(context_.arena, {text}); }
  void add(Node* value) { plan_.start_tag.push(context_.arena, {{}, value}); }
  string_view escaped(string_view text) const { return html::escape_html(context_.arena, text); }

  void add_merged_attributes() {
    bind_static_style(&element_, context_);
    const BuiltProps built = build_props(element_, element_.props, context_, {.is_markup = true});
    Node* props = props_with_directives(built, context_);
    if (!props) return;
    Call* attributes = context_.call(Helper::SsrRenderAttrs, {props});
    Node*& argument = attributes->arguments[0];
    const bool has_own_content = find_directive(element_, {DirectiveKind::Text, DirectiveKind::Html}) != nullptr;
    if (element_.tag == "textarea") {
      if (!has_own_content) take_textarea_value(argument);
    } else {
      merge_v_model(argument);
      const bool directives_may_fill =
          !built.directives.empty() && element_.children.empty() && element_.tag != "input";
      if (directives_may_fill && !has_own_content) take_directive_content(argument);
    }
    if (runtime_needs_tag()) attributes->arguments.push(context_.arena, context_.string(element_.tag));
    add(attributes);
  }

  /// On these, the runtime treats the names of attributes differently.
  bool runtime_needs_tag() const {
    const string_view tag = element_.tag;
    if (tag == "textarea" || contains(tag, '-')) return true;
    return html::is_svg_tag(tag) && (element_.ns == html::Namespace::Svg || !html::is_html_tag(tag));
  }

  /// Keeps the merged props in a variable, for the element's content to read.
  void keep_in_temp(Node*& props) {
    if (!temp_.empty()) return;
    temp_ = context_.join("_temp", context_.temps++);
    props = context_.assignment(temp_, props);
  }

  void take_textarea_value(Node*& props) {
    const Node* first = element_.children.empty() ? nullptr : element_.children[0];
    if (match<Interpolation>(first)) return;
    keep_in_temp(props);
    const auto* text = match<Text>(first);
    Node* value =
        context_.conditional(context_.raw(context_.join("\"value\" in ", temp_)),
                             context_.raw(context_.join(temp_, ".value")), context_.string(text ? text->content : ""));
    plan_.content.value = context_.call(Helper::SsrInterpolate, {value});
  }

  /// What `v-model` adds depends on the `type` among the merged props.
  void merge_v_model(Node*& props) {
    const Directive* v_model = find_directive(element_, DirectiveKind::Model);
    if (!v_model || (element_.tag != "input" && !is_custom_element(element_.tag, context_.options))) return;
    keep_in_temp(props);
    Raw* temp = context_.raw(temp_);
    Call* merged = context_.call(Helper::MergeProps, {temp, nullptr});
    merged->arguments[1] = context_.call(Helper::SsrGetDynamicModelProps, {temp, v_model->exp});
    auto* sequence = context_.make<Sequence>();
    sequence->expressions = context_.nodes({props, merged});
    props = sequence;
  }

  void take_directive_content(Node*& props) {
    keep_in_temp(props);
    plan_.content.value = context_.conditional(
        context_.raw(context_.join("\"textContent\" in ", temp_)),
        context_.call(Helper::SsrInterpolate, {context_.raw(context_.join(temp_, ".textContent"))}),
        context_.raw(context_.join(temp_, ".innerHTML ?? ''")));
  }

  void add_attribute(const Attribute& attribute) {
    const string_view name = attribute.name;
    if (name == "value" && element_.tag == "textarea" && attribute.has_value) {
      plan_.content = {escaped(attribute.value)};
      return;
    }
    if (is_merged_ || name == "key" || name == "ref") return;
    if (!attribute.has_value) return add(context_.join(' ', name_in_markup(name)));
    if (name == "style") return add_static_style(attribute.value);
    add(context_.join(' ', name_in_markup(name), "=\"", escaped(attribute.value), '"'));
    if (name != "class") return;
    static_class_ = &attribute;
    static_class_text_ = plan_.start_tag.back().text.data();
  }

  string_view name_in_markup(string_view name) const {
    const string_view attribute = attribute_of_property(name);
    const bool is_property =
        !attribute.empty() && has_property(element_, name) && !is_custom_element(element_.tag, context_.options);
    return is_property && !find_prop(element_, attribute, Empty::Allow) ? attribute : name;
  }

  void merge_static_class() {
    context_.merge_as_array(class_call_->arguments[0], context_.string(static_class_->value));
    if (static_class_->value.empty()) return;
    plan_.start_tag.erase_if([&](const TemplateLiteral::Part& part) { return part.text.data() == static_class_text_; });
  }

  Node* style_object(string_view style) const {
    return context_.raw(html::inline_style_as_json(context_.arena, style));
  }

  void add_static_style(string_view style) {
    if (style_call_) return context_.merge_as_array(style_call_->arguments[0], style_object(style));
    static_style_ = style;
    static_style_index_ = plan_.start_tag.size();
    html::Declarations declarations;
    html::parse_inline_style(context_.arena, style, declarations);
    Buffer text(context_.arena, style.size() + 8);
    for (const auto& [property, value] : declarations) html::append_declaration(text, property, value);
    add(context_.join(" style=\"", escaped(text.view()), '"'));
  }

  void add_bound_style(Node* value) {
    if (style_call_) return context_.merge_as_array(style_call_->arguments[0], value);
    Markup& tag = plan_.start_tag;
    const uint32_t index = static_style_ ? static_style_index_ : tag.size();
    if (static_style_) {
      value = context_.array(context_.nodes({style_object(*static_style_), value}));
      tag.erase(index);
    }
    style_call_ = context_.call(Helper::SsrRenderStyle, {value});
    tag.insert(context_.arena, index, {" style=\""});
    tag.insert(context_.arena, index + 1, {{}, style_call_});
    tag.insert(context_.arena, index + 2, {"\""});
  }

  void add_directive(Directive& directive) {
    const bool is_textarea_value = element_.tag == "textarea" && is_bind_of(directive, "value");
    if (directive.which == DirectiveKind::Slot) {
      report_misplaced_v_slot(directive, context_);
    } else if (directive.exp && directive.which == DirectiveKind::Html) {
      plan_.content = {{}, context_.compose("(", directive.exp, ") ?? ''")};
    } else if (directive.exp && (directive.which == DirectiveKind::Text || (is_textarea_value && !is_merged_))) {
      set_text_content(element_, directive.exp, context_);
    } else if (!is_merged_ && directive.which != DirectiveKind::On) {
      add_transformed(directive);
    }
  }

  void add_transformed(Directive& directive) {
    const DirectiveTransform transform = context_.target->directive_transform(directive.which);
    if (!transform) return;
    const DirectiveProps props = transform(directive, element_, context_);
    if (props.markup) add(props.markup);
    for (const Property& property : props) add_binding(property.key, property.value);
  }

  void add_binding(Expression* key, Node* value) {
    string_view name = key->content;
    if (name == "key" || name == "ref") return;
    if (name == "style") return add_bound_style(value);
    if (name == "class") {
      add(" class=\"");
      add(class_call_ = context_.call(Helper::SsrRenderClass, {value}));
      return add("\"");
    }
    if (!contains(element_.tag, '-')) {
      const string_view attribute = attribute_of_property(name);
      name = attribute.empty() ? lowercase(context_.arena, name) : attribute;
    }
    if (html::is_boolean_attribute(name)) return add(boolean_attribute(name, value, context_));
    if (name.find_first_of(">/=\"'\t\n\f\r ") != string_view::npos) {
      return context_.error(Error::UnsafeAttributeName, key->loc, "An attribute named ", Quoted{name},
                            " would break the markup around it.");
    }
    // `hidden` is boolean or not by its value.
    add(context_.call(name == "hidden" ? Helper::SsrRenderDynamicAttr : Helper::SsrRenderAttr, {key, value}));
  }

  Element& element_;
  Context& context_;
  ElementPlan& plan_;
  const bool is_merged_;
  string_view temp_;
  Call* class_call_ = nullptr;
  const Attribute* static_class_ = nullptr;
  const char* static_class_text_ = nullptr;
  Call* style_call_ = nullptr;
  std::optional<string_view> static_style_;
  uint32_t static_style_index_ = 0;
};

}  // namespace

void plan_element(Node* node, Context& context) {
  auto& element = as<Element>(node);
  if (element.tag_type == ElementType::Element) element.codegen = ElementPlanner(element, context).plan();
}

Node* props_with_directives(const BuiltProps& built, Context& context) {
  Nodes sources;
  if (const auto* merge = match<Call>(built.props)) {
    sources = merge->arguments;
  } else if (built.props) {
    sources = context.nodes({built.props});
  }
  for (const Directive* directive : built.directives) {
    Call* directive_props = context.call(Helper::SsrGetDirectiveProps, {context.raw("_ctx")});
    directive_props->arguments.push_all(context.arena, directive_arguments(*directive, context));
    sources.push(context.arena, directive_props);
  }
  if (sources.size() > 1) return context.call(Helper::MergeProps, sources);
  return sources.empty() ? nullptr : sources[0];
}

}  // namespace vueloce::ssr
