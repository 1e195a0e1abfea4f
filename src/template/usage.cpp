#include "template/usage.h"

#include "js/identifier.h"
#include "template/client.h"
#include "template/prefix.h"
#include "template/queries.h"

namespace vueloce::templates {
namespace {

template <class Visit>
void for_each_node(const Parent& parent, const Visit& visit) {
  for (const Node* child : parent.children) {
    visit(child);
    if (const auto* element = match<Element>(child)) for_each_node(*element, visit);
  }
}

class UsageCollector {
 public:
  UsageCollector(Arena& arena, bool is_inlined) : arena_(arena), walker_(arena), is_inlined_(is_inlined) {}

  void add_node(const Node* node) {
    if (const auto* interpolation = match<Interpolation>(node)) add_expression(interpolation->content);
    const auto* element = match<Element>(node);
    if (!element) return;
    add_tag(element->tag);
    for (const Prop* prop : element->props) {
      if (const auto* directive = match<Directive>(prop)) {
        add_directive(*directive);
      } else if (prop->name == "ref") {
        add(as<Attribute>(prop).value);
      } else if (is_inlined_ && prop->name == "is" && has_prefix(as<Attribute>(prop).value, "vue:")) {
        add_tag(as<Attribute>(prop).value.substr(string_view("vue:").size()));
      }
    }
  }

  NameSet names;

 private:
  void add(string_view name) { names.add(arena_, name); }

  void add_tag(string_view tag) {
    tag = tag.substr(0, tag.find('.'));
    if (html::is_native_tag(tag)) return;
    const Helper built_in = built_in_component(tag);
    if (built_in == Helper::Transition || built_in == Helper::TransitionGroup) return;
    const string_view camel = camelize(arena_, tag);
    add(camel);
    add(capitalize(arena_, camel));
  }

  void add_directive(const Directive& directive) {
    if (directive.which == DirectiveKind::Custom) {
      add(concat(arena_, 'v', capitalize(arena_, camelize(arena_, directive.name))));
    }
    add_expression(directive.arg);
    add_expression(directive.for_parts ? directive.for_parts->source : directive.exp);
    if (is_inlined_ && directive.for_parts && directive.for_parts->value && directive.for_parts->value->ast) {
      add_expression(directive.for_parts->value);
    }
    if (directive.which == DirectiveKind::Bind && !directive.exp && directive.arg) {
      add(camelize(arena_, directive.arg->content));
    }
  }

  void add_expression(const Expression* expression) {
    if (!expression) return;
    if (expression->syntax == Syntax::Identifier) add(expression->content);
    if (!expression->ast) return;
    walker_.walk(expression->ast, locals_, [&](const js::Identifier* id, bool is_referenced, bool is_local) {
      if (is_referenced && !is_local) add(id->name);
    });
  }

  Arena& arena_;
  js::IdentifierWalker walker_;
  NameMap<uint32_t> locals_;
  bool is_inlined_;
};

}  // namespace

NameSet used_identifiers(Arena& arena, const Root& root, bool is_inlined) {
  UsageCollector collector(arena, is_inlined);
  for_each_node(root, [&](const Node* node) { collector.add_node(node); });
  return collector.names;
}

NameSet v_model_targets(Arena& arena, const Root& root) {
  NameSet targets;
  for_each_node(root, [&](const Node* node) {
    const auto* element = match<Element>(node);
    if (!element || !element->directives.has(DirectiveKind::Model)) return;
    for (const Prop* prop : element->props) {
      const auto* model = match<Directive>(prop);
      if (model && model->which == DirectiveKind::Model && model->exp) targets.add(arena, trim(model->exp->content));
    }
  });
  return targets;
}

string_view prefix_identifiers(Arena& arena, Diagnostics& diagnostics, string_view expression,
                               const BindingMetadata* bindings, bool strip_types) {
  CompilerOptions options;
  options.prefix_identifiers = options.is_inline = true;
  options.bindings = bindings;
  options.strip_types = strip_types;
  Context context(arena, diagnostics, *make_node<Root>(arena), options, kClient);
  return prefix_expression(context.unprocessed(expression), context)->content;
}

}  // namespace vueloce::templates
