// The data object of a vnode.
#include "vue2/template/generator.h"
#include "vue2/template/slots.h"
#include "vue2/template/v_model.h"
#include "vue2/template/v_on.h"

namespace vueloce::vue2 {
namespace {

class DataWriter {
 public:
  DataWriter(Generator& generator, Element& element)
      : generator_(generator), context_(generator.context), out_(generator.out), element_(element) {}

  void write() {
    for (const Directive& directive : element_.directives) {
      if (needs_runtime(directive)) runtime_directives_.push(context_.arena, &directive);
    }
    if (spread_listeners_) out_.helper("_g(");
    if (spread_props_) out_.helper("_b(");
    if (!element_.dynamic_attrs.empty()) out_.helper("_b(");
    out_.append('{');
    write_identity();
    write_bindings();
    write_content();
    out_.append('}');
    close_spreads();
  }

 private:
  /// Compiles a built-in directive into the rest of the data.
  bool needs_runtime(const Directive& directive) {
    if (directive.name == "model") {
      if (apply_model(context_, element_, directive)) return true;
      model_ = &directive;
    } else if (directive.name == "bind") {
      spread_props_ = &directive;
    } else if (directive.name == "on") {
      spread_listeners_ = &directive;
    } else if (!is_one_of(directive.name, "text", "html")) {
      return directive.name != "cloak";
    } else if (!directive.value.empty()) {
      element_.dom_props.push(context_.arena, {directive.name == "text" ? "textContent" : "innerHTML",
                                               concat(context_.arena, "_s(", directive.value, ')')});
    }
    return false;
  }

  void member(string_view name) { out_.append(comma_(), name); }

  void value_member(string_view name, string_view code) {
    if (code.empty()) return;
    member(name);
    out_.value(code);
  }

  void json_member(string_view name, string_view json) {
    if (!json.empty()) out_.append(comma_(), name, json);
  }

  void props_member(string_view name, const List<Prop>& props) {
    if (props.empty()) return;
    member(name);
    write_props(out_, props);
  }

  void events_member(string_view name, const Events& events) {
    if (events.empty()) return;
    member(name);
    write_listeners(out_, events);
  }

  void write_identity() {
    if (!runtime_directives_.empty()) {
      member("directives:[");
      Separator comma(",");
      for (const Directive* directive : runtime_directives_) {
        out_.append(comma());
        write_directive(*directive);
      }
      out_.append(']');
    }
    value_member("key:", element_.key);
    value_member("ref:", element_.ref);
    if (element_.is_ref_in_for) member("refInFor:true");
    if (element_.is_pre) member("pre:true");
    if (!element_.component.empty()) out_.append(comma_(), "tag:\"", element_.tag, '"');
  }

  void write_directive(const Directive& directive) {
    out_.append("{name:", Quoted{directive.name}, ",rawName:", Quoted{directive.raw_name});
    if (!directive.value.empty()) {
      out_.append(",value:(");
      out_.expression(directive.value);
      out_.append("),expression:", Quoted{directive.value});
    }
    if (!directive.argument.empty()) {
      out_.append(",arg:");
      directive.has_dynamic_argument ? out_.value(directive.argument) : out_.append(Quoted{directive.argument});
    }
    if (!directive.modifiers.empty()) {
      out_.append(",modifiers:{");
      Separator comma(",");
      for (const auto& modifier : directive.modifiers) out_.append(comma(), Quoted{modifier.name}, ":true");
      out_.append('}');
    }
    out_.append('}');
  }

  void write_bindings() {
    json_member("staticClass:", element_.static_class);
    value_member("class:", element_.class_binding);
    json_member("staticStyle:", element_.static_style);
    if (!element_.style_binding.empty()) {
      member("style:(");
      out_.expression(element_.style_binding);
      out_.append(')');
    }
    props_member("attrs:", element_.attrs);
    props_member("domProps:", element_.dom_props);
    events_member("on:", element_.events);
    events_member("nativeOn:", element_.native_events);
  }

  void write_content() {
    if (element_.slot_scope.empty()) value_member("slot:", element_.slot_target);
    if (!element_.scoped_slots.empty()) {
      member("");
      write_scoped_slots(generator_, element_);
      out_.origin = element_.place.span;
    }
    if (model_) value_member("model:", component_model(context_.arena, *model_));
    if (element_.is_inline_template) write_inline_template();
  }

  void write_inline_template() {
    Element* root = element_.children.empty() ? nullptr : match<Element>(element_.children.front());
    if (!root || element_.children.size() > 1) {
      context_.report.error(Error::InlineTemplateChildren, element_.start(),
                            "An inline template has to be one element, with nothing beside it.");
    }
    if (!root) return;
    const RenderBodies bodies = generate(context_, root, 256);
    member("inlineTemplate:{render:function(){");
    out_.include(bodies.render);
    out_.append("},staticRenderFns:[");
    Separator comma(",");
    for (const CodeWriter& body : bodies.static_functions) {
      out_.append(comma(), "function(){");
      out_.include(body);
      out_.append('}');
    }
    out_.append("]}");
  }

  void close_spreads() {
    if (!element_.dynamic_attrs.empty()) {
      out_.append(",\"", element_.tag, "\",");
      write_props(out_, element_.dynamic_attrs);
      out_.append(')');
    }
    if (spread_props_) {
      const Modifiers& modifiers = spread_props_->modifiers;
      out_.append(",'", element_.tag, "',");
      out_.expression(spread_props_->value);
      out_.append(modifiers.contains("prop") ? ",true" : ",false", modifiers.contains("sync") ? ",true)" : ")");
    }
    if (spread_listeners_) {
      out_.append(',');
      out_.arguments(spread_listeners_->value);
      out_.append(')');
    }
  }

  Generator& generator_;
  Context& context_;
  CodeWriter& out_;
  Element& element_;
  Separator comma_{","};
  List<const Directive*> runtime_directives_;
  const Directive* model_ = nullptr;             // Of a component.
  const Directive* spread_props_ = nullptr;      // `v-bind="object"`
  const Directive* spread_listeners_ = nullptr;  // `v-on="object"`
};

}  // namespace

void Generator::data(Element& element) { DataWriter(*this, element).write(); }

}  // namespace vueloce::vue2
