#include "template/printer.h"

#include <algorithm>
#include <bit>

#include "base/scan.h"
#include "js/identifier.h"

namespace vueloce::templates {
namespace {

constexpr uint32_t kMostItemsOnOneLine = 3;

// Vue indents each `v-else-if` further than the last, so 20,000 branches would make a gigabyte of spaces.
constexpr uint32_t kMostFullyIndentedBytes = 8 << 20;
constexpr uint32_t kDeepestLaterIndent = 32;

bool is_short(const Node* node) {
  constexpr EnumSet<NodeType> kShortKinds(NodeType::Raw, NodeType::Expression, NodeType::Text, NodeType::Interpolation,
                                          NodeType::TextRun);
  return kShortKinds.has(node->kind);
}

bool is_simple_expression(const Node* node) {
  return node->kind == NodeType::Expression && !as<Expression>(node).is_compound;
}

/// Neighbouring pieces of text count as one.
uint32_t count_items(const TemplateLiteral& literal) {
  uint32_t count = 0;
  bool after_text = false;
  for (const TemplateLiteral::Part& part : literal.parts) {
    count += part.value || !after_text;
    after_text = !part.value;
  }
  return count;
}

}  // namespace

void Printer::newline() {
  // Writing more spaces than are needed is quicker than counting them out.
  constexpr size_t kUsualWidth = 2 * kDeepestLaterIndent;
  const size_t size = out_.size();
  char* const at = out_.extend(1 + kUsualWidth);
  *at = '\n';
  std::memset(at + 1, ' ', kUsualWidth);
  if (depth_ <= kDeepestLaterIndent) return out_.truncate(size + 1 + 2 * size_t{depth_});
  if (size < kMostFullyIndentedBytes) out_.repeat(' ', 2 * size_t{depth_} - kUsualWidth);
}

void Printer::indent() {
  ++depth_;
  newline();
}

void Printer::outdent() {
  --depth_;
  newline();
}

void Printer::print(const Node* node) {
  switch (node->kind) {
    case NodeType::Element: return print_element(as<Element>(node));
    case NodeType::If: return print(as<If>(node).codegen);
    case NodeType::For: return print(as<For>(node).codegen);
    case NodeType::TextCall: return print(as<TextCall>(node).codegen);
    case NodeType::TextRun: return print_all(as<TextRun>(node).parts, " + ");
    case NodeType::Expression: return write_expression(out_, as<Expression>(node), context_.root.source);
    case NodeType::Raw: return out_.append(as<Raw>(node).code);
    case NodeType::VNodeCall: return print_vnode(as<VNodeCall>(node));
    case NodeType::Object: return print_object(as<Object>(node));
    case NodeType::Array: return print_array(as<Array>(node).elements);
    case NodeType::Children: return print_array(as<Children>(node).parent->children);
    case NodeType::Function: return print_function(as<Function>(node));
    case NodeType::Conditional: return print_conditional(&as<Conditional>(node));
    case NodeType::Cache: return print_cache(as<Cache>(node));
    case NodeType::Block: return print_lines(as<Block>(node).statements, "");
    case NodeType::TemplateLiteral: return print_template_literal(as<TemplateLiteral>(node));
    case NodeType::IfStatement: return print_if(&as<IfStatement>(node));
    case NodeType::Text: map(node->loc); return out_.append(Quoted{as<Text>(node).content});
    case NodeType::Return: out_.append("return "); return print(as<Return>(node).value);
    case NodeType::Assignment:
      out_.append(as<Assignment>(node).target, " = ");
      return print(as<Assignment>(node).value);
    case NodeType::Comment:
      open_call(Helper::CreateComment, node->loc);
      return out_.append(Quoted{as<Comment>(node).content}, ')');
    case NodeType::Interpolation:
      open_call(Helper::ToDisplayString, {});
      print(as<Interpolation>(node).content);
      return out_.append(')');
    case NodeType::Call:
      open_call(as<Call>(node).callee, node->loc);
      print_all(as<Call>(node).arguments, ", ");
      return out_.append(')');
    default:
      out_.append('(');
      print_all(as<Sequence>(node).expressions, ", ");
      return out_.append(')');
  }
}

void Printer::map(Span loc) {
  if (out_.with_map() && !loc.empty()) out_.map_to(loc.begin);
}

void Printer::open_call(Helper callee, Span loc) {
  if (marks_pure) out_.append("/*@__PURE__*/");
  map(loc);
  out_.append(alias_of(callee), '(');
}

void Printer::print_all(const Nodes& nodes, string_view separator) {
  for (Node* const& node : nodes) {
    if (&node != nodes.begin()) out_.append(separator);
    print(node);
  }
}

void Printer::print_lines(const Nodes& nodes, string_view separator) {
  for (Node* const& node : nodes) {
    if (&node != nodes.begin()) {
      out_.append(separator);
      newline();
    }
    print(node);
  }
}

void Printer::print_array(const Nodes& nodes) {
  out_.append('[');
  if (nodes.size() <= kMostItemsOnOneLine && std::all_of(nodes.begin(), nodes.end(), is_short)) {
    print_all(nodes, ", ");
  } else {
    indent();
    print_lines(nodes, ",");
    outdent();
  }
  out_.append(']');
}

void Printer::print_element(const Element& element) {
  if (element.codegen) return print(element.codegen);
  has_failed = true;
  context_.error(Error::MisplacedTemplate, element.loc,
                 element.directives.has(DirectiveKind::Slot)
                     ? "A <template> with v-slot must be a direct child of a component that takes slots."
                     : "This <template> cannot be rendered without a valid v-if or v-for.");
}

void Printer::print_vnode(const VNodeCall& vnode) {
  if (vnode.directives) out_.append(alias_of(Helper::WithDirectives), '(');
  if (vnode.is_block) out_.append('(', alias_of(Helper::OpenBlock), vnode.disables_tracking ? "(true), " : "(), ");
  open_call(vnode_helper(vnode.is_block, vnode.is_component || context_.in_ssr), vnode.loc);
  print_vnode_arguments(vnode);
  out_.append(')');
  if (vnode.is_block) out_.append(')');
  if (!vnode.directives) return;
  out_.append(", ");
  print(vnode.directives);
  out_.append(')');
}

/// Up to the last one that there is, with `null` for those missing before it.
void Printer::print_vnode_arguments(const VNodeCall& vnode) {
  const auto print_next = [&](const Node* argument) {
    if (!argument) return out_.append(", null");
    out_.append(", ");
    print(argument);
  };
  const bool has_flag = vnode.patch_flag || vnode.dynamic_props;
  print(vnode.tag);
  if (vnode.props || vnode.children || has_flag) print_next(vnode.props);
  if (vnode.children || has_flag) print_next(vnode.children);
  if (has_flag) print_patch_flag(vnode.patch_flag);
  if (vnode.dynamic_props) print_next(vnode.dynamic_props);
}

void Printer::print_patch_flag(int32_t flag) {
  const bool with_names = !context_.options.production;
  if (flag == PatchFlag::Cached) return out_.append(with_names ? ", -1 /* CACHED */" : ", -1");
  auto bits = static_cast<uint32_t>(flag);
  out_.append(", ", bits);
  if (!with_names) return;
  out_.append(" /* ");
  for (Separator comma(", "); bits; bits &= bits - 1) out_.append(comma(), kPatchFlagNames[std::countr_zero(bits)]);
  out_.append(" */");
}

void Printer::print_object(const Object& object) {
  const List<Property>& properties = object.properties;
  if (properties.empty()) return out_.append("{}");
  const bool is_multiline = properties.size() > 1 || !is_simple_expression(properties[0].value);
  out_.append('{');
  depth_ += is_multiline;
  for (const Property& property : properties) {
    if (&property != properties.begin()) out_.append(',');
    is_multiline ? newline() : out_.append(' ');
    print_key(*property.key);
    out_.append(": ");
    // In `:a="b, c"`, the comma would start another property.
    const auto* expression = match<Expression>(property.value);
    const bool needs_brackets = expression && is_bare(*expression, js::Kind::Sequence);
    if (needs_brackets) out_.append('(');
    expression ? write_expression(out_, *expression, context_.root.source) : print(property.value);
    if (needs_brackets) out_.append(')');
  }
  is_multiline ? outdent() : out_.append(' ');
  out_.append('}');
}

void Printer::print_key(const Expression& key) {
  if (!key.is_static) {
    out_.append('[');
    print(&key);
    return out_.append(']');
  }
  if (!js::is_simple_identifier(key.content)) return write_expression(out_, key, context_.root.source);
  map(key.loc);
  out_.append(key.content);
}

void Printer::print_function(const Function& function) {
  if (function.is_slot) out_.append(alias_of(Helper::WithCtx), '(');
  out_.append('(');
  print_all(function.params, ", ");
  out_.append(") => ");
  if (function.body) {
    print_braced(function.body);
  } else {
    print(function.returns);
  }
  if (function.is_slot) out_.append(')');
}

void Printer::print_braced(const Node* body) {
  out_.append('{');
  indent();
  print(body);
  outdent();
  out_.append('}');
}

/// A chain of `v-else-if` may be of any length, so it is followed in a loop.
void Printer::print_conditional(const Conditional* conditional) {
  const uint32_t outer_depth = depth_;
  const Node* rest = conditional;
  for (; conditional; conditional = match<Conditional>(rest)) {
    const auto start_arm = [&](string_view mark) {
      conditional->is_multiline ? newline() : out_.append(' ');
      out_.append(mark);
    };
    print_test(conditional->test);
    depth_ += conditional->is_multiline;
    start_arm("? ");
    ++depth_;
    print(conditional->consequent);
    --depth_;
    start_arm(": ");
    rest = conditional->alternate;
  }
  ++depth_;
  print(rest);
  depth_ = outer_depth;
}

void Printer::print_test(const Node* test) {
  if (is_simple_expression(test) && js::is_simple_identifier(as<Expression>(test).content)) return print(test);
  out_.append('(');
  print(test);
  out_.append(')');
}

void Printer::print_cache(const Cache& cache) {
  if (cache.is_spread) out_.append("[...(");
  out_.append("_cache[", cache.index, "] || (");
  // What is rendered once must not be tracked by the block around it.
  if (cache.is_v_once) {
    indent();
    out_.append(alias_of(Helper::SetBlockTracking), "(-1, true),");
    newline();
    out_.append('(');
  }
  out_.append("_cache[", cache.index, "] = ");
  print(cache.value);
  if (cache.is_v_once) {
    out_.append(").cacheIndex = ", cache.index, ',');
    newline();
    out_.append(alias_of(Helper::SetBlockTracking), "(1),");
    newline();
    out_.append("_cache[", cache.index, ']');
    outdent();
  }
  out_.append(')');
  if (cache.is_spread) out_.append(")]");
}

void Printer::print_template_literal(const TemplateLiteral& literal) {
  const bool is_multiline = count_items(literal) > kMostItemsOnOneLine;
  out_.append('`');
  for (const TemplateLiteral::Part& part : literal.parts) {
    if (!part.value) {
      print_template_text(part.text);
      continue;
    }
    out_.append("${");
    if (is_multiline) indent();
    print(part.value);
    if (is_multiline) outdent();
    out_.append('}');
  }
  out_.append('`');
}

void Printer::print_template_text(string_view text) {
  const char* const end = text.data() + text.size();
  const char* copied = text.data();
  for (const char* at = copied; (at = find_any<'`', '$', '\\'>(at, end)) != end; ++at) {
    out_.append(string_view(copied, at - copied), '\\');
    copied = at;
  }
  out_.append(string_view(copied, end - copied));
}

void Printer::print_if(const IfStatement* statement) {
  const Node* rest = statement;
  for (; statement; statement = match<IfStatement>(rest)) {
    out_.append("if (");
    print(statement->test);
    out_.append(") ");
    print_braced(statement->consequent);
    rest = statement->alternate;
    if (rest) out_.append(" else ");
  }
  if (rest) print_braced(rest);
}

}  // namespace vueloce::templates
