#include "template/prefix.h"

#include "base/word_set.h"
#include "js/identifier.h"
#include "js/strip_types.h"

namespace vueloce::templates {
namespace {

constexpr WordSet kAllowedGlobals(
    "Infinity undefined NaN isFinite isNaN parseFloat parseInt decodeURI decodeURIComponent encodeURI "
    "encodeURIComponent Math Number Date Array Object Boolean String RegExp Map Set JSON Intl BigInt console Error "
    "Symbol");

/// An assignment to a `let` is written out twice, so `a = b = c = …` doubles in length with each link.
constexpr uint32_t kMostChainedAssignments = 16;

bool is_const(BindingType type) { return type == BindingType::SetupConst || type == BindingType::LiteralConst; }

bool is_allowed_global(string_view name) { return kAllowedGlobals.contains(name); }

/// What stands before the `=` of an assignment.
string_view assignment_operator(js::Operator op) {
  constexpr string_view kArithmetic[] = {"+", "-", "*", "/", "%", "**", "<<", ">>", ">>>", "&", "|", "^"};
  if (op <= js::Operator::BitXor) return kArithmetic[static_cast<size_t>(op)];
  return op == js::Operator::And ? "&&" : op == js::Operator::Or ? "||" : op == js::Operator::Coalesce ? "??" : "";
}

/// Where an identifier ends in Babel's tree, which takes in its type. Vue replaces all of that with the name.
uint32_t end_with_type(const js::Identifier* id, const js::Node* parent) {
  if (const auto* parameter = match<js::Parameter>(parent); parameter && parameter->pattern == id) {
    if (parameter->type) return parameter->type->span.end;
    if (!parameter->initializer) return parameter->span.end;
  }
  const auto* declarator = match<js::Declarator>(parent);
  return declarator && declarator->id == id && declarator->type ? declarator->type->span.end : id->span.end;
}

/// How an identifier is used, where that decides how a ref is reached.
struct Use {
  const js::Binary* assignment = nullptr;  // As the left side.
  const js::Unary* update = nullptr;
  bool is_destructured = false;
  bool is_constructed = false;

  Use() = default;
  Use(const js::Identifier* id, std::span<js::Node* const> ancestors)
      : is_destructured(js::is_in_destructure_assignment(ancestors)),
        is_constructed(js::is_in_new_expression(ancestors)) {
    const js::Node* parent = ancestors.empty() ? nullptr : ancestors.back();
    if (!parent) return;
    if (parent->kind == js::Kind::Update) update = &as<js::Unary>(parent);
    if (parent->kind == js::Kind::Assignment && as<js::Binary>(parent).left == id) assignment = &as<js::Binary>(parent);
  }

  bool writes() const { return assignment || update || is_destructured; }
};

/// Copies an expression's text, or one subtree of it, rewriting the identifiers on the way.
class Prefixer {
 public:
  Prefixer(Context& context, const Expression& expression, js::IdentifierWalker& walker, Prefixer* enclosing = nullptr)
      : context_(context),
        expression_(expression),
        out_(context.prefixed),
        walker_(walker),
        enclosing_(enclosing),
        depth_(enclosing ? enclosing->depth_ + 1 : 0),
        offset_(out_.with_map() ? content_offset(expression, context.root.source) : 0) {}

  void write(js::Node* root, Span range) {
    copied_ = range.begin;
    if (context_.options.strip_types)
      patches_ = js::strip_types(context_.arena, expression_.content, root).patches.within(range);
    walker_.walk(root, locals_,
                 [&](js::Identifier* id, bool is_referenced, bool is_local) { visit(id, is_referenced, is_local); });
    copy_up_to(range.end);
  }

  void write_lone_name(string_view name, BindingType type) {
    out_.map_to(offset_);
    write_reference(name, type, {});
  }

  bool has_identifiers = false;
  bool is_constant = true;
  List<string_view> scope_names;

 private:
  void visit(const js::Identifier* id, bool is_referenced, bool is_local) {
    const js::Node* parent = walker_.parent();
    const auto* property = match<js::Property>(parent);
    if ((property && !property->computed && property->key == id) || has_prefix(id->name, "_filter_")) return;
    has_identifiers = true;
    const bool is_in_scope = context_.scope.has(id->name);
    if (is_in_scope) scope_names.push(context_.arena, id->name);

    const bool is_variable = is_referenced && !is_allowed_global(id->name) && id->name != "require";
    if (is_variable || js::NodeOf<js::Kind::Call, js::Kind::New, js::Kind::Member>::covers(kind_of(parent))) {
      is_constant = false;
    }
    if (is_variable && !is_local && !is_in_scope) return replace(id, property && property->shorthand);
    if (context_.options.strip_types) return;
    const Span written{id->span.begin, end_with_type(id, parent)};
    if (written.size() == id->name.size()) return;
    skip(written);
    out_.append(id->name);
  }

  static js::Kind kind_of(const js::Node* node) { return node ? node->kind : js::Kind::Program; }

  void replace(const js::Identifier* id, bool is_shorthand) {
    const BindingType type = context_.binding_type(id->name);
    const Use use = may_be_ref(type) && context_.options.is_inline ? Use(id, walker_.ancestors()) : Use();
    const bool stays = is_enclosing_local(id->name);
    const bool replaces_update = use.update && type == BindingType::SetupLet && !stays;
    const Span replaced = replaces_update ? use.update->span : id->span;
    copy_up_to(replaced.begin);
    if (copied_ > replaced.begin) return;  // It was part of a type.
    skip(replaced);
    if (is_shorthand) {
      out_.append(id->name, ": ");
      out_.map_to(offset_ + id->span.begin);
    }
    if (stays) return out_.append(id->name);
    write_reference(id->name, type, use);
  }

  bool is_enclosing_local(string_view name) const {
    return enclosing_ && (enclosing_->locals_.get(name) > 0 || enclosing_->is_enclosing_local(name));
  }

  void write_reference(string_view name, BindingType type, const Use& use) {
    if (context_.options.is_inline) return write_inline_reference(name, type, use);
    switch (type) {
      case BindingType::None: return out_.append("_ctx.", name);
      case BindingType::Data: return out_.append("$data.", name);
      case BindingType::Props: return out_.append("$props.", name);
      case BindingType::Options: return out_.append("$options.", name);
      case BindingType::PropsAliased:
        out_.append("$props[");
        append_single_quoted(out_, context_.options.bindings->props_aliases.get(name));
        return out_.append(']');
      default: return out_.append("$setup.", name);
    }
  }

  /// An inlined render function lies inside `setup`, and reads its variables directly.
  void write_inline_reference(string_view name, BindingType type, const Use& use) {
    switch (type) {
      case BindingType::SetupConst:
      case BindingType::SetupReactiveConst:
      case BindingType::LiteralConst: return out_.append(name);
      case BindingType::SetupRef: return out_.append(name, ".value");
      // To write to a constant makes sense only if it is a ref.
      case BindingType::SetupMaybeRef: return use.writes() ? out_.append(name, ".value") : write_unref(name, use);
      case BindingType::SetupLet:
        if (use.assignment) return write_let_assignment(name, *use.assignment);
        if (use.update) return write_let_update(name, *use.update);
        return use.is_destructured ? out_.append(name) : write_unref(name, use);
      case BindingType::Props: return write_prop(name);
      case BindingType::PropsAliased: return write_prop(context_.options.bindings->props_aliases.get(name));
      default: return out_.append("_ctx.", name);
    }
  }

  void write_prop(string_view key) {
    if (js::is_simple_identifier(key)) return out_.append("__props.", key);
    out_.append("__props[", Quoted{key}, ']');
  }

  void write_unref(string_view name, const Use& use) {
    if (use.is_constructed) out_.append('(');
    out_.append(context_.use(Helper::Unref), '(', name, ')');
    if (use.is_constructed) out_.append(')');
  }

  /// `isRef(a) ? a.value = right : a`, which the rest of the source completes.
  void write_let_assignment(string_view name, const js::Binary& assignment) {
    write_ref_test(name);
    out_.append(name, ".value ", assignment_operator(assignment.op), "= ");
    write_again(assignment.right);
    out_.append(" : ", name);
    context_.helpers.add(Helper::IsRef);
  }

  void write_let_update(string_view name, const js::Unary& update) {
    const string_view op = update.op == js::Operator::Increment ? "++" : "--";
    const string_view before = update.prefix ? op : "";
    const string_view after = update.prefix ? "" : op;
    write_ref_test(name);
    out_.append(before, name, ".value", after, " : ", before, name, after);
    context_.helpers.add(Helper::IsRef);
  }

  void write_ref_test(string_view name) {
    out_.append(alias_of(Helper::IsRef), '(', name, context_.options.is_ts ? ") //@ts-ignore\n ? " : ") ? ");
  }

  void write_again(js::Node* subtree) {
    if (depth_ == kMostChainedAssignments && !has_given_up_) {
      context_.error(Error::NestingTooDeep, expression_.loc, "More than ", kMostChainedAssignments,
                     " assignments are nested here. Move them into a function.");
      for (Prefixer* prefixer = this; prefixer; prefixer = prefixer->enclosing_) prefixer->has_given_up_ = true;
    }
    if (has_given_up_) return;
    js::IdentifierWalker walker(context_.arena);
    Prefixer(context_, expression_, walker, this).write(subtree, subtree->span);
  }

  void skip(Span span) {
    copy_up_to(span.begin);
    out_.map_to(offset_ + span.begin);
    copied_ = span.end;
  }

  void copy_up_to(uint32_t end) {
    const auto starts_before_end = [&](Span span) { return span.begin < end || span.end == end; };
    for (; !patches_.empty() && starts_before_end(patches_[0].span); patches_ = patches_.subspan(1)) {
      copy_unchanged(patches_[0].span.begin);
      out_.append(patches_[0].text);
      copied_ = patches_[0].span.end;
    }
    copy_unchanged(end);
  }

  void copy_unchanged(uint32_t end) {
    if (end <= copied_) return;
    out_.map_to(offset_ + copied_, end - copied_);
    out_.append(Span{std::exchange(copied_, end), end}.in(expression_.content));
  }

  Context& context_;
  const Expression& expression_;
  Output& out_;
  js::IdentifierWalker& walker_;
  Prefixer* enclosing_;
  uint32_t depth_;
  uint32_t offset_;  // Of the expression in the source.
  uint32_t copied_ = 0;
  std::span<const js::Patch> patches_;  // Those that lie ahead.
  NameMap<uint32_t> locals_;
  bool has_given_up_ = false;
};

void take_text(Expression& result, Output& out, std::span<const string_view> scope_names) {
  const Code code = out.take();
  result.content = code.text;
  result.is_processed = true;
  if (out.with_map() || !scope_names.empty())
    result.rewritten = out.arena().make<Rewritten>(scope_names, code.mappings);
}

/// With no expression around it, a name that the script declares wins over a global.
void prefix_lone_name(Expression& expression, Context& context) {
  const string_view name = expression.content;
  if (is_one_of(name, "true", "false", "null", "this")) {
    expression.constancy = Constancy::CanStringify;
  } else if (const BindingType type = context.binding_type(name);
             type != BindingType::None || !is_allowed_global(name)) {
    if (is_const(type)) expression.constancy = Constancy::CanSkipPatch;
    Prefixer(context, expression, context.identifiers).write_lone_name(name, type);
    take_text(expression, context.prefixed, {});
  } else {
    expression.constancy = Constancy::CanCache;
  }
}

void prefix_tree(Expression& expression, Context& context) {
  Prefixer prefixer(context, expression, context.identifiers);
  prefixer.write(expression.ast, Span::all_of(expression.content));
  expression.is_compound = prefixer.has_identifiers;
  expression.constancy = prefixer.is_constant ? Constancy::CanStringify : Constancy::NotConstant;
  take_text(expression, context.prefixed, prefixer.scope_names);
}

}  // namespace

Expression* prefix_expression(Expression* expression, Context& context, ExpressionRole role) {
  if (!expression || !context.options.prefix_identifiers || expression->is_processed) return expression;
  if (expression->syntax == Syntax::Identifier) {
    if (role == ExpressionRole::Parameters || context.scope.has(expression->content)) return expression;
  } else if (expression->syntax == Syntax::Unparsed) {
    if (is_all_js_spaces(expression->content)) return expression;
    const ExpressionParser parser(context.arena, context.diagnostics, context.options);
    Expression* parsed = context.copy(*expression);
    const string_view problem = parser.parse(*parsed, role);
    if (parsed->syntax == Syntax::Invalid) parser.report(parsed->loc, problem);
    return prefix_expression(parsed, context, role);
  }
  Expression* result = context.copy(*expression);
  if (result->syntax == Syntax::Identifier) prefix_lone_name(*result, context);
  if (result->syntax == Syntax::Parsed) prefix_tree(*result, context);
  return result;
}

ForParts prefix_for_parts(const ForParts& parts, Context& context) {
  ForParts result{.source = prefix_expression(parts.source, context)};
  result.key = prefix_expression(parts.key, context, ExpressionRole::Parameters);
  result.index = prefix_expression(parts.index, context, ExpressionRole::Parameters);
  result.value = prefix_expression(parts.value, context, ExpressionRole::Parameters);
  return result;
}

}  // namespace vueloce::templates
