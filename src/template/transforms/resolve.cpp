#include "template/transforms/resolve.h"

#include <algorithm>

#include "base/path.h"
#include "base/scan.h"
#include "base/unicode.h"
#include "template/element_rules.h"
#include "template/queries.h"
#include "template/transforms/transforms.h"

namespace vueloce::templates {
namespace {

/// A tag or a directive's name, and the ways in which a script may spell it.
struct Spellings {
  Spellings(Arena& arena, string_view name)
      : written(name), camel(camelize(arena, name)), pascal(capitalize(arena, camel)) {}

  string_view written;
  string_view camel;
  string_view pascal;
};

struct Binding {
  string_view name;
  BindingType type = BindingType::None;
};

/// Where several spellings are declared, the type decides, in this order.
constexpr BindingType kPreferredTypes[] = {
    BindingType::SetupConst, BindingType::SetupReactiveConst, BindingType::LiteralConst, BindingType::SetupLet,
    BindingType::SetupRef,   BindingType::SetupMaybeRef,      BindingType::Props,
};

Binding find_binding(const Spellings& spellings, const Context& context) {
  const BindingMetadata* bindings = context.options.bindings;
  if (!bindings || bindings->from_normal_script) return {};
  Binding best;
  const BindingType* best_rank = std::end(kPreferredTypes);
  string_view previous;
  for (const string_view name : {spellings.written, spellings.camel, spellings.pascal}) {
    if (name.data() == std::exchange(previous, name).data()) continue;
    const BindingType* rank = std::find(std::begin(kPreferredTypes), best_rank, bindings->types.get(name));
    if (rank == best_rank) continue;
    best_rank = rank;
    best = {name, *rank};
  }
  return best;
}

/// The code that reads the variable of `<script setup>` which goes by this name. Empty if there is none.
string_view setup_reference(const Spellings& spellings, Context& context) {
  const auto [name, type] = find_binding(spellings, context);
  const bool is_inline = context.options.is_inline;
  if (type == BindingType::None) return {};
  if (type == BindingType::Props) {
    return context.join(context.use(Helper::Unref), is_inline ? "(__props[" : "($props[", Quoted{name}, "])");
  }
  if (!is_inline) return context.join("$setup[", Quoted{name}, ']');
  return may_be_ref(type) ? context.join(context.use(Helper::Unref), '(', name, ')') : name;
}

/// The component that a file is named after, as `tree-item.vue` is after `<TreeItem>`. Empty if there is none.
string_view own_name(Arena& arena, string_view file) {
  return Spellings(arena, name_before_extension(file.substr(0, file.find('?')))).pascal;
}

void append_utf16_numbers(Buffer& out, uint32_t code_point) {
  if (code_point < 0x10000) return out.append(code_point);
  out.append(0xD800 + ((code_point - 0x10000) >> 10), 0xDC00 + (code_point & 0x3FF));
}

string_view asset_id(Arena& arena, string_view type, string_view name) {
  Buffer out(arena, type.size() + name.size() + 2);
  append_asset_id(out, type, name);
  return out.view();
}

string_view component_reference(string_view tag, Context& context) {
  const Spellings spellings(context.arena, tag);
  if (const string_view found = setup_reference(spellings, context); !found.empty()) return found;
  if (const size_t dot = tag.find('.'); dot > 0 && dot != string_view::npos) {
    const string_view owner = setup_reference({context.arena, tag.substr(0, dot)}, context);
    if (!owner.empty()) return context.join(owner, tag.substr(dot));
  }
  context.helpers.add(Helper::ResolveComponent);
  if (context.components.empty()) context.own_name = own_name(context.arena, context.options.filename);
  context.components.add(context.arena, tag, !tag.empty() && same_text(spellings.pascal, context.own_name));
  return asset_id(context.arena, "component", tag);
}

string_view directive_reference(const Directive& directive, Context& context) {
  if (directive.runtime != Helper::None) return alias_of(directive.runtime);
  const string_view found = setup_reference({context.arena, context.join("v-", directive.name)}, context);
  if (!found.empty()) return found;
  context.helpers.add(Helper::ResolveDirective);
  context.directives.add(context.arena, directive.name);
  return asset_id(context.arena, "directive", directive.name);
}

}  // namespace

ComponentType resolve_component(const Element& element, Context& context) {
  string_view tag = element.tag;
  if (Prop* is = element.has_is_attribute || is_component_tag(tag) ? find_prop(element, "is") : nullptr) {
    if (is_component_tag(tag)) return {.code = context.call(Helper::ResolveDynamicComponent, {value_of(*is, context)})};
    const auto* attribute = match<Attribute>(is);
    if (attribute && is_vue_cast(*attribute)) tag = attribute->value.substr(string_view("vue:").size());
  }
  if (const Helper built_in = built_in_component(tag); built_in != Helper::None) return {.built_in = built_in};
  return {.code = context.raw(component_reference(tag, context))};
}

Nodes directive_arguments(const Directive& directive, Context& context) {
  List<Property> modifiers;
  for (Expression* modifier : directive.modifiers) modifiers.push(context.arena, {modifier, context.code("true")});
  Nodes arguments = context.nodes({context.raw(directive_reference(directive, context)), directive.exp, directive.arg,
                                   modifiers.empty() ? nullptr : context.object(modifiers)});
  while (!arguments.back()) arguments.pop();
  for (Node*& argument : arguments) {
    if (!argument) argument = context.raw("void 0");
  }
  return arguments;
}

void append_asset_id(Buffer& out, string_view type, string_view name) {
  out.append('_', type, '_');
  for (const char* const end = name.data() + name.size(); !name.empty();) {
    const char* other = find_marked(name.data(), end, [](Chunk chunk) {
      return (chunk.word_characters().marks() ^ kAllMarks) | chunk.equal_to('$').marks();
    });
    out.append(string_view(name.data(), other));
    if (other == end) break;
    const CodePoint next = first_code_point({other, end});
    next.value == '-' ? out.append('_') : append_utf16_numbers(out, next.value);
    name = {other + next.size, end};
  }
}

}  // namespace vueloce::templates
