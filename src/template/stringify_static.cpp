#include "template/stringify_static.h"

#include <algorithm>

#include "base/word_set.h"
#include "html/entities.h"
#include "template/constant.h"
#include "template/element_rules.h"
#include "template/queries.h"

namespace vueloce::templates {
namespace {

/// The HTML parser drops these outside a table.
constexpr WordSet kTableParts("caption thead tr th tbody td tfoot colgroup col");

/// How much a stretch of nodes holds.
struct Weight {
  uint32_t nodes = 0;
  uint32_t elements_with_props = 0;

  bool is_worth_a_string() const { return nodes >= 20 || elements_with_props >= 5; }
};

/// Other names may be DOM properties, which markup cannot set.
bool is_plain_attribute(string_view name, html::Namespace ns) {
  return html::is_known_attribute(name, ns) || has_prefix(name, "data-") || has_prefix(name, "aria-");
}

bool is_present_or_absent(string_view name) { return html::is_boolean_attribute(name) || name == "hidden"; }

bool can_write_prop(const Prop* prop, const Element& element, const Context& context) {
  if (prop->kind == NodeType::Attribute) return is_plain_attribute(prop->name, element.ns);
  const auto& directive = as<Directive>(prop);
  if (directive.which != DirectiveKind::Bind) return true;
  if (!directive.arg || !directive.arg->is_static || !directive.exp) return false;
  const string_view name = directive.arg->content;
  if (directive.exp->is_compound || directive.exp->constancy < Constancy::CanStringify) return false;
  if (is_present_or_absent(name) && is_custom_element(element.tag, context.options)) return false;
  // `v-model` reads an option's value with its type, which an attribute would lose.
  if (name == "value" && element.tag == "option" && element.ns == html::Namespace::Html) return false;
  return is_plain_attribute(name, element.ns);
}

/// Adds to `weight`, and says whether all of the element can be written as markup.
bool weigh_element(const Element& element, Weight& weight, const Context& context) {
  weight.nodes += element.children.size();
  weight.elements_with_props += !element.props.empty();
  const auto can_write = [&](const Prop* prop) { return can_write_prop(prop, element, context); };
  if (!std::all_of(element.props.begin(), element.props.end(), can_write)) return false;
  return std::all_of(element.children.begin(), element.children.end(), [&](const Node* child) {
    return child->kind != NodeType::Element || weigh_element(as<Element>(child), weight, context);
  });
}

/// Adds to `stretch` only if `node` can be part of it.
bool weigh(const Node* node, Weight& stretch, const Context& context) {
  Weight with_node{stretch.nodes + 1, stretch.elements_with_props};
  if (const auto* element = match<Element>(node)) {
    if (kTableParts.contains(element->tag) || element->directives.has(DirectiveKind::Once)) return false;
    if (!weigh_element(*element, with_node, context)) return false;
  }
  stretch = with_node;
  return true;
}

/// Writes constant nodes as a JavaScript string of HTML. Each function fails if a value cannot be worked out.
class HtmlWriter {
 public:
  explicit HtmlWriter(Context& context) : context_(context), html_(context.arena, 1024), code_(context.arena, 0) {}

  bool write_all(std::span<Node* const> nodes) {
    return std::all_of(nodes.begin(), nodes.end(), [&](const Node* node) { return write(node); });
  }

  string_view code() {
    code_.append(Quoted{html_.view()});
    return code_.view();
  }

 private:
  bool write(const Node* node) {
    switch (node->kind) {
      case NodeType::Element: return write_element(as<Element>(node));
      case NodeType::Interpolation: return write_display_text(*as<Interpolation>(node).content);
      case NodeType::TextCall: return write(as<TextCall>(node).content);
      case NodeType::TextRun: return write_all(as<TextRun>(node).parts);
      case NodeType::Comment: html_.append("<!--", escaped(as<Comment>(node).content), "-->"); return true;
      default: html_.append(escaped(as<Text>(node).content)); return true;
    }
  }

  bool write_element(const Element& element) {
    html_.append('<', element.tag);
    const Directive* content = nullptr;
    for (const Prop* prop : element.props) {
      if (const auto* attribute = match<Attribute>(prop)) {
        html_.append(' ', attribute->name);
        if (attribute->has_value) html_.append("=\"", escaped(attribute->value), '"');
        continue;
      }
      const auto& directive = as<Directive>(prop);
      if (directive.which == DirectiveKind::Html || directive.which == DirectiveKind::Text) content = &directive;
      if (directive.which == DirectiveKind::Bind && !write_binding(directive.arg->content, *directive.exp))
        return false;
    }
    if (!context_.options.scope_id.empty()) html_.append(' ', context_.options.scope_id);
    html_.append('>');
    if (!(content ? write_content(*content) : write_all(element.children))) return false;
    if (!html::is_void_tag(element.tag)) html_.append("</", element.tag, '>');
    return true;
  }

  bool write_binding(string_view name, const Expression& expression) {
    // Among constants, only the URL of an imported asset starts so. It is known when the module runs.
    if (expression.content.starts_with('_')) {
      html_.append(' ', name, "=\"");
      code_.append(Quoted{html_.view()}, " + ", expression.content, " + ");
      html_.truncate(0);
      html_.append('"');
      return true;
    }
    const std::optional<Constant> value = evaluate(expression, context_);
    if (!value) return false;
    if (value->is_nullish() || (is_present_or_absent(name) && !value->is_truthy() && !value->is_string())) return true;
    const string_view text = name == "class"   ? value->as_class(context_.arena)
                             : name == "style" ? value->as_style(context_.arena)
                                               : value->as_string(context_.arena);
    html_.append(' ', name, "=\"", escaped(text), '"');
    return true;
  }

  bool write_content(const Directive& directive) {
    if (!directive.exp) return false;
    if (directive.which == DirectiveKind::Text) return write_display_text(*directive.exp);
    const std::optional<Constant> value = evaluate(*directive.exp, context_);
    if (value && !value->is_nullish()) html_.append(value->as_string(context_.arena));
    return value.has_value();
  }

  bool write_display_text(const Expression& expression) {
    const std::optional<Constant> value = evaluate(expression, context_);
    if (value) html_.append(escaped(value->as_display_text(context_.arena)));
    return value.has_value();
  }

  string_view escaped(string_view text) const { return html::escape_html(context_.arena, text); }

  Context& context_;
  Buffer html_;  // Since the last asset.
  Buffer code_;
};

/// Null if the stretch holds a value that cannot be worked out.
Call* static_vnode(std::span<Node* const> stretch, Context& context) {
  HtmlWriter writer(context);
  if (!writer.write_all(stretch)) return nullptr;
  const auto count = static_cast<uint32_t>(stretch.size());
  return context.call(Helper::CreateStatic, {context.raw(writer.code()), context.raw(context.join(count))},
                      stretch.front()->loc);
}

}  // namespace

Cache* cache_of(const Node* node) {
  if (const auto* text = match<TextCall>(node)) return match<Cache>(text->codegen);
  return is_element_of(node, ElementType::Element) ? match<Cache>(as<Element>(node).codegen) : nullptr;
}

void stringify_static(Nodes& children, bool are_cached_as_array, Context& context) {
  uint32_t kept = 0;
  for (Node** begin = children.begin(); begin != children.end();) {
    Weight weight;
    Node** end = begin;
    while (end != children.end() && (are_cached_as_array || cache_of(*end)) && weigh(*end, weight, context)) ++end;
    Call* vnode = weight.is_worth_a_string() ? static_vnode({begin, end}, context) : nullptr;
    if (vnode) {
      if (!are_cached_as_array) cache_of(*begin)->value = vnode;
      children[kept++] = are_cached_as_array ? vnode : *begin;
      begin = end;
    }
    // The node that ended the stretch starts none either.
    if (end != children.end()) ++end;
    while (begin != end) children[kept++] = *begin++;
  }
  children.truncate(kept);
}

}  // namespace vueloce::templates
