#include "vue2/template/server.h"

#include "js/literals.h"
#include "vue2/template/tags.h"
#include "vue2/template/v_model.h"

namespace vueloce::vue2 {
namespace {

/// Writes a sum of strings, with neighbouring pieces of HTML joined into one.
class HtmlSum {
 public:
  explicit HtmlSum(CodeWriter& out) : out_(out), html_(out.arena()) {}

  template <class... Parts>
  void html(const Parts&... parts) {
    html_.append(parts...);
  }

  void text(string_view text) {
    for (const char c : text) {
      const string_view escape = c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '"' ? "&quot;" : c == '&' ? "&amp;" : "";
      escape.empty() ? html_.append(c) : html_.append(escape);
    }
  }

  /// `write` writes an expression whose value is HTML.
  template <class Write>
  void term(Write write) {
    flush();
    out_.append(plus_(), '(');
    write();
    out_.append(')');
  }

  template <class... Parts>
  void code(const Parts&... parts) {
    term([&] { out_.expression(concat(out_.arena(), parts...)); });
  }

  void escaped_code(string_view code) {
    flush();
    out_.append(plus_());
    out_.helper("_ssrEscape(");
    out_.expression(code);
    out_.append(')');
  }

  void flush() {
    if (!html_.empty()) out_.append(plus_(), Quoted{html_.view()});
    html_.truncate(0);
  }

 private:
  CodeWriter& out_;
  Buffer html_;
  Separator plus_{"+"};
};

/// What is between the quotes, if `code` is one string literal that could stand in double quotes.
std::optional<string_view> string_content(string_view code) {
  if (code.size() < 2 || (code[0] != '"' && code[0] != '\'') || code.back() != code[0]) return std::nullopt;
  const string_view content = code.substr(1, code.size() - 2);
  size_t at = 0;
  for (; at < content.size(); at += content[at] == '\\' ? 2 : 1) {
    if (content[at] == code[0] || content[at] == '"') return std::nullopt;
  }
  return at == content.size() ? std::optional(content) : std::nullopt;
}

string_view attribute_for_property(Arena& arena, string_view name) {
  if (name == "className") return "class";
  if (name == "htmlFor") return "for";
  return is_one_of(name, "acceptCharset", "httpEquiv") ? hyphenate(arena, name) : lowercase(arena, name);
}

string_view or_null(string_view code) { return code.empty() ? "null" : code; }

class ServerGenerator {
 public:
  ServerGenerator(Context& context, size_t size)
      : context_(context), arena_(context.arena), generator_(context, size), out_(generator_.out) {}

  RenderBodies generate(Element& root) {
    out_.with_this([&] { element(root); });
    return generator_.finish();
  }

 private:
  void element(Element& element) {
    const auto again = [&](Element& inner) { this->element(inner); };
    out_.origin = element.place.span;
    if (element.has_for() && !element.for_entered) return generator_.loop(element, again);
    if (element.has_if() && !element.if_entered) return generator_.branches(element, again);
    if (element.tag == "template" && element.slot_target.empty()) {
      const bool is_string = element.stringifiable == Stringifiable::All;
      if (!element.children.empty()) return is_string ? children_as_string(element) : children(element, false);
      // For an empty string Vue writes nothing, which is valid only as what a loop returns.
      return out_.append(is_string && element.has_for() && !element.has_if() ? "" : "void 0");
    }
    switch (element.stringifiable) {
      case Stringifiable::Nothing: return generator_.element(element);
      case Stringifiable::All: return string_node(element);
      case Stringifiable::Tags: return string_node_with_children(element);
      default: return vnode(element);
    }
  }

  void children(Element& parent, bool for_vnode) {
    if (parent.children.empty()) return;
    if (for_vnode) out_.append(',');
    generator_.children(parent, for_vnode, [&](Node& child) {
      child.kind == NodeKind::Element ? element(as<Element>(&child)) : generator_.text(as<Text>(&child));
    });
  }

  void vnode(Element& element) {
    out_.append("_c('", element.tag, '\'');
    if (!element.is_plain) {
      out_.append(',');
      generator_.data(element);
    }
    if (element.stringifiable == Stringifiable::Children) {
      out_.append(",[");
      if (!element.children.empty()) children_as_string(element);
      out_.append(']');
    } else {
      children(element, true);
    }
    out_.append(')');
  }

  template <class AddTerms>
  void sum(AddTerms add_terms) {
    HtmlSum terms(out_);
    add_terms(terms);
    terms.flush();
  }

  void children_as_string(Element& parent) {
    out_.helper("_ssrNode(");
    sum([&](HtmlSum& terms) { add_content(terms, parent); });
    out_.append(')');
  }

  void string_node(Element& element) {
    out_.helper("_ssrNode(");
    as_string(element);
    out_.append(')');
  }

  void string_node_with_children(Element& element) {
    out_.helper("_ssrNode(");
    sum([&](HtmlSum& terms) { add_start_tag(terms, element); });
    out_.append(",\"</", element.tag, ">\"");
    children(element, true);
    out_.append(')');
  }

  void as_string(Element& element) {
    out_.append('(');
    const uint32_t begin = out_.size();
    sum([&](HtmlSum& terms) { add_element(terms, element); });
    out_.append(out_.size() == begin ? "\"\")" : ")");
  }

  void add_element(HtmlSum& terms, Element& element) {
    const auto again = [&](Element& inner) { as_string(inner); };
    out_.origin = element.place.span;
    if (element.has_for() && !element.for_entered) {
      return terms.term([&] { generator_.loop(element, again, "_ssrList(("); });
    }
    if (element.has_if() && !element.if_entered) {
      return terms.term([&] { generator_.branches(element, again, "\"<!---->\""); });
    }
    if (element.tag == "template") return add_content(terms, element);
    add_start_tag(terms, element);
    add_content(terms, element);
    if (!is_unary_tag(element.tag)) terms.html("</", element.tag, '>');
  }

  void add_content(HtmlSum& terms, Element& parent) {
    const Attributes& written = parent.attributes;
    if (const string_view html = written.value("v-html"); !html.empty()) return terms.code("_s(", html, ')');
    string_view text = written.value("v-text");
    if (text.empty() && parent.tag == "textarea") text = written.value("v-model");
    if (!text.empty()) return terms.escaped_code(concat(arena_, "_s(", text, ')'));
    for (Node* child : parent.children) {
      child->kind == NodeKind::Element ? add_element(terms, as<Element>(child)) : add_text(terms, as<Text>(child));
    }
  }

  void add_text(HtmlSum& terms, const Text& text) {
    out_.origin = text.place.span;
    if (text.kind == NodeKind::Interpolation) return terms.escaped_code(interpolation_code(arena_, text.pieces));
    if (text.kind == NodeKind::Comment) terms.html("<!--");
    terms.text(text.text);
    if (text.kind == NodeKind::Comment) terms.html("-->");
  }

  void add_start_tag(HtmlSum& terms, Element& element) {
    apply_first_model(element);
    terms.html('<', element.tag);
    for (const Prop& attribute : element.attrs) add_attribute(terms, attribute.name, attribute.value);
    if (!element.dom_props.empty()) add_properties(terms, element);
    const Attributes& written = element.attributes;
    if (const string_view all = written.value("v-bind"); !all.empty()) terms.code("_ssrAttrs(", all, ')');
    if (const string_view all = written.value("v-bind.prop"); !all.empty()) terms.code("_ssrDOMProps(", all, ')');
    add_class(terms, element);
    add_style(terms, element);
    if (!context_.options.scope_id.empty()) terms.html(' ', context_.options.scope_id);
    terms.html('>');
  }

  void apply_first_model(Element& element) {
    const Directive* model = std::ranges::find(element.directives, string_view("model"), &Directive::name);
    if (model == element.directives.end()) return;
    apply_model(context_, element, *model);
    // The value of a text area is its content.
    if (element.tag == "textarea") element.dom_props.erase_if([](const Prop& prop) { return prop.name == "value"; });
  }

  void add_properties(HtmlSum& terms, const Element& element) {
    NameSet attributes;
    for (const Prop& attribute : element.attrs) attributes.add(arena_, attribute.name);
    for (const Prop& property : element.dom_props) {
      const string_view name = attribute_for_property(arena_, property.name);
      if (is_renderable_attribute(name) && !attributes.contains(name)) add_attribute(terms, name, property.value);
    }
  }

  void add_attribute(HtmlSum& terms, string_view name, string_view code) {
    std::optional<string_view> content = string_content(code);
    if (!content) return terms.code("_ssrAttr(", Quoted{name}, ',', code, ')');
    if (is_one_of(name, "contenteditable", "draggable", "spellcheck") && *content != "false") content = "true";
    if (is_boolean_attribute(name)) return terms.html(' ', name, "=\"", name, '"');
    terms.html(' ', name);
    if (!content->empty()) terms.html("=\"", js::cooked(arena_, *content), '"');
  }

  void add_class(HtmlSum& terms, const Element& element) {
    const string_view written = element.static_class;
    if (!element.class_binding.empty())
      return terms.code("_ssrClass(", or_null(written), ',', element.class_binding, ')');
    if (!written.empty()) terms.html(" class=\"", js::cooked(arena_, written.substr(1, written.size() - 2)), '"');
  }

  void add_style(HtmlSum& terms, const Element& element) {
    const string_view is_shown = element.attributes.value("v-show");
    if (element.style_binding.empty() && is_shown.empty()) {
      if (!element.static_style.empty()) terms.html(" style=", Quoted{element.attributes.value("style")});
      return;
    }
    const string_view display =
        is_shown.empty() ? "null" : concat(arena_, "{ display: (", is_shown, ") ? '' : 'none' }");
    terms.code("_ssrStyle(", or_null(element.static_style), ',', or_null(element.style_binding), ", ", display, ')');
  }

  Context& context_;
  Arena& arena_;
  Generator generator_;
  CodeWriter& out_;
};

}  // namespace

RenderBodies generate_for_server(Context& context, Element& root, size_t size) {
  return ServerGenerator(context, size).generate(root);
}

}  // namespace vueloce::vue2
