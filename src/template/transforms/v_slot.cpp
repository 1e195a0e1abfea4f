#include "template/transforms/v_slot.h"

#include <algorithm>

#include "template/queries.h"
#include "template/transforms/transforms.h"

namespace vueloce::templates {
namespace {

template <class T>
bool has_slot_outlet(const List<T*>& nodes) {
  return std::any_of(nodes.begin(), nodes.end(), [](const Node* node) {
    if (const auto* chain = match<If>(node)) return has_slot_outlet(chain->branches);
    const auto* parent = match<Parent>(node);
    return parent && (is_element_of(node, ElementType::Slot) || has_slot_outlet(parent->children));
  });
}

class SlotsBuilder {
 public:
  SlotsBuilder(const Element& component, Context& context, const SlotCompiler& compile_slot)
      : component_(component), context_(context), compile_slot_(compile_slot) {}

  Slots build() {
    context_.helpers.add(Helper::WithCtx);
    const Directive* own = find_directive(component_, DirectiveKind::Slot, Empty::Allow);
    is_dynamic_ = depends_on_outer_scope(own);
    const Nodes& children = component_.children;
    const auto* first_template = std::find_if(children.begin(), children.end(), is_slot_template);
    if (own) {
      add_own_slot(*own, first_template == children.end() ? nullptr : &as<Element>(*first_template));
    } else if (first_template == children.end()) {
      add_default_slot(children);
    } else {
      add_template_slots();
    }
    fixed_.push(context_.arena, context_.property("_", context_.code(stability())));
    Node* code = context_.object(fixed_);
    if (!dynamic_.empty()) code = context_.call(Helper::CreateSlots, {code, context_.array(dynamic_)});
    return {code, is_dynamic_};
  }

 private:
  /// Only prefixed expressions show which variables they use. Otherwise any enclosing scope counts.
  bool depends_on_outer_scope(const Directive* own) const {
    if (!context_.target->makes_vnodes || !context_.options.prefix_identifiers) {
      return context_.v_slot_depth > 0 || context_.v_for_depth > 0;
    }
    const auto uses_scope = [&](const Node* node) { return context_.scope.is_mentioned_in(node); };
    return uses_scope(own) || std::any_of(component_.children.begin(), component_.children.end(), uses_scope);
  }

  string_view stability() const {
    const string_view flag = is_dynamic_                            ? "2 /* DYNAMIC */"
                             : has_slot_outlet(component_.children) ? "3 /* FORWARDED */"
                                                                    : "1 /* STABLE */";
    return context_.options.production ? flag.substr(0, 1) : flag;
  }

  Expression* name_of(const Directive& v_slot) {
    if (!v_slot.arg) return context_.string("default");
    is_dynamic_ |= !v_slot.arg->is_static;
    return v_slot.arg;
  }

  void add_own_slot(const Directive& v_slot, const Element* inner_template) {
    fixed_.push(context_.arena, {name_of(v_slot), compile_slot_({v_slot.exp, nullptr, component_.children})});
    if (!inner_template) return;
    context_.error(Error::VSlotMixedUsage, find_directive(*inner_template, DirectiveKind::Slot, Empty::Allow)->loc,
                   "The component has a v-slot of its own. With several slots, give each its own <template>.");
  }

  void add_default_slot(const Nodes& children) {
    fixed_.push(context_.arena, context_.property("default", compile_slot_({nullptr, nullptr, children})));
  }

  void add_template_slots() {
    Nodes others;
    for (Node* child : component_.children) {
      if (is_slot_template(child)) {
        add_template_slot(as<Element>(child));
      } else if (child->kind != NodeType::Comment) {
        others.push(context_.arena, child);
        if (!is_blank_text(child)) open_chain_ = nullptr;
      }
    }
    if (std::all_of(others.begin(), others.end(), is_blank_text)) return;
    if (!names_.contains("default")) return add_default_slot(others);
    context_.error(Error::VSlotExtraneousDefaultChildren, others.front()->loc,
                   "This content belongs to no slot, because a <template> already fills the default one.");
  }

  void add_template_slot(const Element& element) {
    Directive& v_slot = *find_directive(element, DirectiveKind::Slot, Empty::Allow);
    Directive* v_for = find_directive(element, DirectiveKind::For);
    const Property slot{name_of(v_slot), compile_slot_({v_slot.exp, v_for, element.children})};
    Conditional* chain = std::exchange(open_chain_, nullptr);
    if (const Directive* v_if = find_directive(element, DirectiveKind::If)) {
      is_dynamic_ = true;
      dynamic_.push(context_.arena, branch(v_if->exp, slot));
    } else if (const auto* v_else =
                   find_directive(element, {DirectiveKind::Else, DirectiveKind::ElseIf}, Empty::Allow)) {
      if (!chain) return report_lone_else(v_else->loc, context_);
      chain->alternate = branch(v_else->exp, slot);
    } else if (v_for) {
      add_slot_list(*v_for, slot);
    } else if (slot.key->is_static && !names_.add(context_.arena, slot.key->content)) {
      context_.error(Error::VSlotDuplicateName, v_slot.loc, "The slot ", Quoted{slot.key->content},
                     " is filled twice.");
    } else {
      fixed_.push(context_.arena, slot);
      if (v_slot.arg) v_slot.slot_function = &as<Function>(slot.value);
    }
  }

  /// What `createSlots` takes for one slot.
  Object* entry(const Property& slot) const {
    return context_.object({context_.property("name", slot.key), context_.property("fn", slot.value)});
  }

  Node* branch(Expression* condition, const Property& slot) {
    Object* keyed = entry(slot);
    keyed->properties.push(context_.arena, context_.property("key", context_.string(context_.join(branches_++))));
    if (!condition) return keyed;
    return open_chain_ = context_.multiline_conditional(condition, keyed, context_.code("undefined"));
  }

  void add_slot_list(const Directive& v_for, const Property& slot) {
    is_dynamic_ = true;
    if (!v_for.for_parts) return report_malformed_v_for(v_for, context_);
    Function* each =
        context_.function_with_body(loop_params(*v_for.for_parts, context_), context_.return_of(entry(slot)));
    dynamic_.push(context_.arena, context_.call(Helper::RenderList, {v_for.for_parts->source, each}));
  }

  const Element& component_;
  Context& context_;
  const SlotCompiler& compile_slot_;
  List<Property> fixed_;
  Nodes dynamic_;  // The slots under `v-if` or `v-for`.
  NameSet names_;
  Conditional* open_chain_ = nullptr;  // What a `v-else` on the next child would continue.
  uint32_t branches_ = 0;
  bool is_dynamic_ = false;
};

}  // namespace

Slots build_slots(const Element& component, Context& context, const SlotCompiler& compile_slot) {
  return SlotsBuilder(component, context, compile_slot).build();
}

}  // namespace vueloce::templates
