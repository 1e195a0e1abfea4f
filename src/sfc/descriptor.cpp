#include "sfc/descriptor.h"

#include <algorithm>

#include "base/nesting.h"
#include "css/css_vars.h"
#include "sfc/errors.h"
#include "template/parser.h"

namespace vueloce::sfc {
namespace {

using templates::Element;

bool is_blank(const Element& element) {
  return std::all_of(element.children.begin(), element.children.end(), [](const templates::Node* child) {
    const auto* text = match<templates::Text>(child);
    return text && is_all_js_spaces(text->content);
  });
}

/// Vue searches the text, since a style may be in any language. So a comment counts too.
bool mentions_slotted(string_view style) {
  constexpr string_view kName = "slotted(";
  for (size_t at = style.find('('); at != string_view::npos; at = style.find('(', at + 1)) {
    string_view before = style.substr(0, at + 1);
    if (!before.ends_with(kName)) continue;
    before.remove_suffix(kName.size());
    if (before.ends_with(':') || before.ends_with("::v-")) return true;
  }
  return false;
}

class Splitter {
 public:
  Splitter(Arena& arena, Diagnostics& diagnostics, string_view source)
      : arena_(arena), diagnostics_(diagnostics), descriptor_{.source = source} {}

  void add(const Element& element, bool ignore_empty) {
    const Block& block = make_block(element);
    if (block.type() == "template") return add_template(block);
    if (ignore_empty && !block.has("src") && is_blank(element)) return;
    if (block.type() == "script") return add_script(block);
    if (block.type() == "style") return add_style(block);
    descriptor_.custom_blocks.push(arena_, &block);
  }

  Descriptor finish() {
    if (!descriptor_.template_block && !descriptor_.script && !descriptor_.script_setup) {
      diagnostics_.error(Error::NoTemplateOrScript, Span{}, "A component needs a <template> or a <script>.");
    }
    if (descriptor_.script_setup) {
      drop_if_external(descriptor_.script_setup, Error::ScriptSetupWithSrc,
                       "<script setup> cannot have `src`: its macros mean nothing outside the component's file.");
      drop_if_external(descriptor_.script, Error::ScriptSrcBesideSetup,
                       "<script> cannot have `src` beside <script setup>, since the two become one module.");
    }
    analyze_styles(arena_, descriptor_);
    return descriptor_;
  }

 private:
  const Block& make_block(const Element& element) {
    Block& block = *arena_.make<Block>(&element);
    for (const templates::Prop* prop : element.props) {
      if (const auto* attribute = match<templates::Attribute>(prop)) block.attrs.set(arena_, prop->name, attribute);
    }
    return block;
  }

  bool take_place(const Block*& place, const Block& block, string_view tag) {
    if (place) {
      diagnostics_.error(Error::DuplicateBlock, block.element->loc, "A component can have only one <", tag, ">.");
      return false;
    }
    place = &block;
    return true;
  }

  void add_template(const Block& block) {
    if (!take_place(descriptor_.template_block, block, "template")) return;
    if (!block.has("src")) {
      descriptor_.template_tree = templates::root_of_block(arena_, *block.element, descriptor_.source);
    }
    if (const auto* functional = block.attrs.get("functional")) {
      diagnostics_.error(Error::FunctionalTemplate, functional->loc,
                         "Vue 3 has no functional templates. Remove `functional`, and read props without `props.`.");
    }
  }

  void add_script(const Block& block) {
    if (block.has("setup")) {
      take_place(descriptor_.script_setup, block, "script setup");
    } else {
      take_place(descriptor_.script, block, "script");
    }
  }

  void add_style(const Block& block) {
    if (const auto* vars = block.attrs.get("vars")) {
      diagnostics_.error(Error::StyleVars, vars->loc, "<style> takes no `vars`. Write `v-bind(name)` in the CSS.");
    }
    descriptor_.styles.push(arena_, &block);
  }

  void drop_if_external(const Block*& script, Error error, string_view message) {
    if (!script || script->src().empty()) return;
    diagnostics_.error(error, script->attrs.get("src")->loc, message);
    script = nullptr;
  }

  Arena& arena_;
  Diagnostics& diagnostics_;
  Descriptor descriptor_;
};

}  // namespace

Descriptor parse(Arena& arena, Diagnostics& diagnostics, string_view source, const ParseOptions& options) {
  templates::ParserOptions parser_options = options.template_options;
  parser_options.parse_mode = templates::ParseMode::Sfc;
  Splitter splitter(arena, diagnostics, source);
  for (const templates::Node* node : templates::parse(arena, diagnostics, source, parser_options)->children) {
    if (const auto* element = match<Element>(node)) splitter.add(*element, options.ignore_empty);
  }
  return splitter.finish();
}

void analyze_styles(Arena& arena, Descriptor& descriptor) {
  NameSet vars;
  for (const Block* style : descriptor.styles) {
    const string_view text = style->content().in(descriptor.source);
    css::collect_css_vars(arena, text, vars);
    if (!style->has("scoped")) continue;
    descriptor.scoped = true;
    descriptor.slotted = descriptor.slotted || mentions_slotted(text);
  }
  descriptor.css_vars = {};
  for (const auto& var : vars) descriptor.css_vars.push(arena, var.name);
}

bool check_source_size(Diagnostics& diagnostics, size_t size) {
  if (size <= kMaxSourceBytes) return true;
  diagnostics.error(Error::SourceTooLarge, Span{}, "The source is larger than ", uint32_t{kMaxSourceBytes >> 20},
                    " MiB, which is the most that can be compiled.");
  return false;
}

}  // namespace vueloce::sfc
