#include <algorithm>

#include "template/prefix.h"
#include "template/queries.h"
#include "template/transforms/transforms.h"
#include "template/vnode.h"

namespace vueloce::templates {
namespace {

Expression* condition_of(const Directive& directive, Context& context) {
  if (directive.which != DirectiveKind::Else && is_blank(directive.exp)) {
    report_missing_expression(directive, Error::VIfNoExpression, context);
    return context.code("true");
  }
  Expression* condition = prefix_expression(directive.exp, context);
  return directive.which == DirectiveKind::Else ? nullptr : condition;
}

IfBranch* make_branch(If& chain, Element& element, Expression* condition, Context& context) {
  auto* branch = context.make<IfBranch>(element.loc);
  branch->chain = &chain;
  branch->condition = condition;
  branch->user_key = find_prop(element, "key");
  branch->key = context.siblings->branches++;
  branch->is_template = element.tag_type == ElementType::Template;
  const bool dissolves = branch->is_template && !find_directive(element, DirectiveKind::For);
  branch->children = dissolves ? element.children : context.nodes({&element});
  return branch;
}

void start_chain(Element& element, Expression* condition, Context& context) {
  auto* chain = context.make<If>(element.loc);
  chain->branches.push(context.arena, make_branch(*chain, element, condition, context));
  context.replace_current(chain);
}

/// The text of a key, behind a mark that tells `key="a"` from `:key="a"`. Empty if it cannot be compared.
string_view key_text(const Prop* key, const Context& context) {
  if (!key) return {};
  if (const auto* attribute = match<Attribute>(key)) return context.join('=', attribute->value);
  const Expression& bound = *as<Directive>(key).exp;
  return bound.is_compound ? string_view() : context.join(':', bound.content);
}

/// As in Vue, the keys of earlier branches have their prefixes by now, and the new one has not.
void check_key(const IfBranch& branch, Context& context) {
  NameSet& earlier = branch.chain->keys;
  const string_view previous = key_text(branch.chain->branches.back()->user_key, context);
  if (!previous.empty()) earlier.add(context.arena, previous);
  if (!earlier.contains(key_text(branch.user_key, context))) return;
  context.error(Error::VIfSameKey, branch.user_key->loc, "An earlier branch of this v-if has the same key.");
}

/// Removes the comments and white space just before the current node, and gives the comments.
Nodes take_preceding_comments(Context& context) {
  const Nodes& siblings = context.parent->children;
  uint32_t& kept = context.siblings->kept;
  uint32_t first = kept;
  while (first > 0 && is_comment_or_blank(siblings[first - 1])) --first;
  Nodes comments;
  for (uint32_t i = first; i < kept; ++i) {
    Node* node = std::exchange(siblings[i], nullptr);
    if (node->kind == NodeType::Comment) comments.push(context.arena, node);
  }
  kept = first;
  return comments;
}

bool keeps_comments_between_branches(const Context& context) {
  const auto* parent = match<Element>(context.parent);
  return !context.options.production && (!parent || built_in_component(parent->tag) != Helper::Transition);
}

/// False if there is no chain to continue.
bool continue_chain(Element& element, Expression* condition, Context& context) {
  Nodes comments = take_preceding_comments(context);
  const uint32_t kept = context.siblings->kept;
  auto* chain = kept > 0 ? match<If>(context.parent->children[kept - 1]) : nullptr;
  if (!chain || !chain->branches.back()->condition) report_lone_else(element.loc, context);
  if (!chain) return false;

  context.remove_current();
  IfBranch* branch = make_branch(*chain, element, condition, context);
  if (!comments.empty() && keeps_comments_between_branches(context)) {
    comments.push_all(context.arena, branch->children);
    branch->children = comments;
  }
  check_key(*branch, context);
  chain->branches.push(context.arena, branch);
  context.target->traverse(branch, context);
  context.current = nullptr;
  return true;
}

Node* branch_vnode(IfBranch& branch, Context& context) {
  Expression* key = context.code(context.join(branch.key), Constancy::CanCache);
  Node* only_child = branch.children.size() == 1 ? branch.children[0] : nullptr;
  if (auto* loop = match<For>(only_child)) {
    inject_key(loop->codegen, key, context);
    return loop->codegen;
  }
  if (auto* element = match<Element>(only_child)) {
    Node* inner = without_memo(element->codegen);
    if (auto* vnode = match<VNodeCall>(inner)) set_block(*vnode, true, context);
    inject_key(inner, key, context);
    return codegen_of(*element);
  }
  int32_t flag = PatchFlag::StableFragment;
  if (!context.options.production && !branch.is_template && count_non_comments(branch.children) == 1) {
    flag |= PatchFlag::DevRootFragment;
  }
  VNodeCall* fragment = make_fragment(context, context.children_of(branch), flag, key);
  fragment->loc = branch.loc;
  return fragment;
}

}  // namespace

void report_lone_else(Span loc, Context& context) {
  context.error(Error::VElseNoAdjacentIf, loc,
                "v-else and v-else-if must come straight after an element with v-if or v-else-if.");
}

bool enter_v_if(Node* node, Context& context) {
  auto& element = as<Element>(node);
  if (is_slot_template(node)) return false;
  while (const Directive* directive = take_directive(element, kIfDirectives)) {
    Expression* condition = condition_of(*directive, context);
    if (context.current != node) {
      report_lone_else(element.loc, context);
    } else if (directive->which == DirectiveKind::If) {
      start_chain(element, condition, context);
    } else if (continue_chain(element, condition, context)) {
      break;
    }
  }
  return false;
}

void generate_branch(Node* node, Context& context) {
  auto& branch = as<IfBranch>(node);
  If& chain = *branch.chain;
  Node*& place = chain.last_conditional ? chain.last_conditional->alternate : chain.codegen;
  place = branch_vnode(branch, context);
  if (!branch.condition) return;
  // The `true` makes the placeholder a block, as each branch is.
  Raw* label = context.raw(context.options.production ? "\"\"" : "\"v-if\"");
  Call* placeholder = context.call(Helper::CreateComment, {label, context.raw("true")});
  place = chain.last_conditional = context.multiline_conditional(branch.condition, place, placeholder);
}

}  // namespace vueloce::templates
