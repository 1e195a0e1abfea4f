#include "vue2/template/parser.h"

#include "base/nesting.h"
#include "html/entities.h"
#include "vue2/template/asset_urls.h"
#include "vue2/template/attributes.h"
#include "vue2/template/tags.h"
#include "vue2/template/v_model.h"

namespace vueloce::vue2 {
namespace {

bool is_space_node(const Node* node) {
  const auto* text = match<Text>(node);
  return text && text->text == " ";
}

bool has_side_effects(const Element& element) {
  if (element.tag != "script") return element.tag == "style";
  return is_one_of(element.attributes.value("type"), "", "text/javascript");
}

bool breaks_attribute_name(string_view name) {
  for (; !name.empty(); name.remove_prefix(first_code_point(name).size)) {
    if (is_js_space(first_code_point(name).value) || contains("\"'<>/=", name[0])) return true;
  }
  return false;
}

class Parser final : public MarkupHandler {
 public:
  explicit Parser(Context& context)
      : context_(context), arena_(context.arena), report_(context.report), options_(context.options) {}

  Element* root() const { return is_too_deep_ ? nullptr : root_; }

  void open(const StartTag& tag) override {
    if (open_.size() >= kMaxNesting && !std::exchange(is_too_deep_, true)) {
      report_.fail(Error::TooDeep, Place::whole(tag.span), "Elements are nested more than ", kMaxNesting, " deep.");
    }
    if (is_too_deep_) return;

    Element* element = &create(tag);
    if (element->tag == "input") element = &expand_dynamic_input(context_, *element);
    if (!in_v_pre_ && element->attributes.take("v-pre")) in_v_pre_ = element->is_pre = true;
    if (element->tag == "pre") in_pre_ = true;
    if (in_v_pre_) {
      read_raw_attributes(arena_, *element);
    } else if (!element->is_input_variant) {
      read_structure(context_, *element);
    }

    if (!root_) check_root(*(root_ = element));
    if (tag.is_unary) return finish(*element);
    open_.push(arena_, element);
  }

  void close(Span end_tag) override {
    if (is_too_deep_) return;
    Element& element = *open_.pop();
    element.place.span.end = end_tag.end;
    finish(element);
  }

  void text(string_view text, Place place) override {
    Element* parent = current();
    if (!parent) return check_text_outside(text, place);
    if (!in_pre_ && is_blank(text)) {
      const bool needs_space = !parent->children.empty() && keeps_space(text);
      if (needs_space) add_text(*parent, " ", place);
    } else if (is_one_of(parent->tag, "script", "style")) {
      add_text(*parent, text, place);
    } else {
      add_text(*parent, html::decode_entities(arena_, text, html::EntityContext::Text), place);
    }
  }

  void comment(string_view text, Span span) override {
    if (options_.comments && current()) add_node(*current(), NodeKind::Comment, text, Place::whole(span));
  }

 private:
  Element* current() const { return open_.empty() ? nullptr : open_.back(); }

  template <class... Parts>
  void root_error(Error code, Place place, const Parts&... message) {
    // One mistake at the top tends to look like several, so Vue reports only the first.
    if (!std::exchange(has_root_error_, true)) report_.error(code, place, message...);
  }

  Element& create(const StartTag& tag) {
    Element& element = make_element(arena_, tag.name, current(), Place::whole(tag.span));
    element.is_foreign = (element.parent && element.parent->is_foreign) || tag.name == "math" ||
                         (element.is_reserved && is_svg_tag(arena_, tag.name));
    element.attributes.reserve(arena_, tag.attributes.size());
    for (Attribute attribute : tag.attributes) {
      const bool is_link = tag.name == "a" && attribute.name == "href";
      attribute.value = decode_attribute(arena_, attribute.value,
                                         is_link ? options_.decodes_newlines_in_href : options_.decodes_newlines);
      if (!in_v_pre_ && attribute.name.starts_with("v-")) {
        attribute.value = without_closing_comment(arena_, attribute.value);
      }
      element.attributes.add(arena_, attribute);
    }
    if (report_.is_wanted()) check_attribute_names(element);

    element.is_forbidden = !options_.keeps_side_effect_tags && has_side_effects(element);
    if (element.is_forbidden) {
      report_.error(Error::SideEffectTag, element.start(), "A template cannot hold a <", tag.name,
                    ">. Move it to a block of the component.");
    }
    return element;
  }

  void check_attribute_names(const Element& element) {
    check_duplicates(context_, element);
    for (const Attribute& attribute : element.attributes) {
      const size_t bracket = attribute.name.find('[');
      if (bracket == string_view::npos || !breaks_attribute_name(attribute.name)) continue;
      const uint32_t begin = attribute.span.begin;
      const Span argument{begin + static_cast<uint32_t>(bracket), begin + Span::all_of(attribute.name).end};
      report_.error(Error::InvalidDynamicArgument, Place::whole(argument),
                    "A dynamic argument cannot hold spaces, quotes, `<`, `>` or `/`. Use a computed property.");
    }
  }

  void check_root(const Element& element) {
    if (is_one_of(element.tag, "slot", "template")) {
      root_error(Error::RootMayBeSeveral, element.start(), "The root cannot be a <", element.tag,
                 ">, which may render several nodes. Wrap it in an element.");
    }
    if (element.attributes.find("v-for")) {
      root_error(Error::RootMayBeSeveral, element.place_of("v-for"),
                 "The root cannot have v-for, which renders several nodes. Wrap it in an element.");
    }
  }

  void check_text_outside(string_view text, Place place) {
    if (is_blank(text)) return;
    root_error(Error::TextOutsideRoot, place.told == Place::Told::Whole ? Place::start(place.span) : place,
               "Text is rendered only inside the root element.");
  }

  void finish(Element& element) {
    trim_children(element);
    if (!in_v_pre_ && !element.is_input_variant) read_attributes(context_, element);
    if (Element* parent = current()) {
      if (!element.is_forbidden) attach(element, *parent);
    } else if (&element != root_) {
      add_root_branch(element);
    }

    // Scoped slots were children only so that a `v-else` could find them.
    if (!element.scoped_slots.empty()) element.children.erase_if(is_scoped_slot);
    trim_children(element);
    if (element.is_pre) in_v_pre_ = false;
    if (element.tag == "pre") in_pre_ = false;
    if (options_.asset_urls && !element.attrs.empty()) rewrite_asset_urls(context_, element);
  }

  static bool is_scoped_slot(const Node* node) {
    return node->kind == NodeKind::Element && !as<Element>(node).slot_scope.empty();
  }

  void trim_children(Element& element) const {
    while (!in_pre_ && !element.children.empty() && is_space_node(element.children.back())) element.children.pop();
  }

  void add_root_branch(Element& element) {
    if (!root_->has_if() || !element.follows_if()) {
      return root_error(Error::SeveralRoots, element.start(),
                        "In Vue 2 a template has one root element. Wrap them all, or chain them with v-if and v-else.");
    }
    check_root(element);
    root_->branches.push(arena_, {element.else_condition, &element});
  }

  void attach(Element& element, Element& parent) {
    if (element.follows_if()) return add_branch(element, parent.children);
    if (is_scoped_slot(&element)) {
      parent.scoped_slots.set(arena_, element.slot_target.empty() ? "\"default\"" : element.slot_target, &element);
    }
    parent.children.push(arena_, &element);
  }

  void add_branch(Element& element, List<Node*>& siblings) {
    while (!siblings.empty() && siblings.back()->kind != NodeKind::Element) {
      const Node* text = siblings.pop();
      if (is_space_node(text)) continue;
      report_.error(Error::TextBetweenBranches, text->place, "Text between v-if and v-else is never rendered.");
    }
    Element* first = siblings.empty() ? nullptr : &as<Element>(siblings.back());
    if (first && first->has_if()) return first->branches.push(arena_, {element.else_condition, &element});
    const string_view directive = element.else_condition.empty() ? "v-else" : "v-else-if";
    report_.error(Error::ElseWithoutIf, element.place_of(directive), directive,
                  " has to follow an element with v-if or v-else-if.");
  }

  bool keeps_space(string_view blank) const {
    if (options_.whitespace == Whitespace::Condense) return !contains_any<'\n', '\r'>(blank);
    return options_.whitespace == Whitespace::Preserve;
  }

  Text& add_node(Element& parent, NodeKind kind, string_view text, Place place) {
    Text& node = *arena_.make<Text>();
    node.kind = kind;
    node.place = place;
    node.text = text;
    parent.children.push(arena_, &node);
    return node;
  }

  void add_text(Element& parent, string_view written, Place place) {
    if (written.empty()) return;
    const bool condenses = !in_pre_ && options_.whitespace == Whitespace::Condense;
    const string_view text = condenses ? condense(arena_, written) : written;
    List<TextPiece> pieces;
    if (!in_v_pre_ && text != " ") pieces = split_interpolations(arena_, text, options_.delimiters);

    if (!pieces.empty()) {
      if (text.data() != written.data() && contains(text, "//")) restore_commented(pieces, written);
      for (TextPiece& piece : pieces) {
        if (piece.is_expression) piece.text = apply_filters(arena_, piece.text);
      }
      add_node(parent, NodeKind::Interpolation, text, place).pieces = pieces;
    } else if (text != " " || parent.children.empty() || !is_space_node(parent.children.back())) {
      add_node(parent, NodeKind::Text, text, place);
    }
  }

  /// An expression with a `//` comment needs its line breaks.
  void restore_commented(List<TextPiece>& pieces, string_view written) const {
    const List<TextPiece> originals = split_interpolations(arena_, written, options_.delimiters);
    if (originals.size() != pieces.size()) return;
    for (uint32_t i = 0; i < pieces.size(); ++i) {
      if (originals[i].is_expression && has_line_comment(arena_, originals[i].text)) pieces[i] = originals[i];
    }
  }

  Context& context_;
  Arena& arena_;
  Report& report_;
  const TemplateOptions& options_;
  Element* root_ = nullptr;
  List<Element*> open_;
  bool in_v_pre_ = false;
  bool in_pre_ = false;
  bool has_root_error_ = false;
  bool is_too_deep_ = false;
};

}  // namespace

Element* parse_template(Context& context, string_view source) {
  const string_view to_end = trim_start(source);
  const uint32_t begin = Span::all_of(source).end - Span::all_of(to_end).end;
  Parser parser(context);
  scan_markup(context.arena, context.report, source, {begin, begin + Span::all_of(trim_end(to_end)).end}, Markup::Html,
              parser);
  return parser.root();
}

}  // namespace vueloce::vue2
