#include "script/declarations.h"

#include <algorithm>

#include "js/literals.h"
#include "js/scope.h"
#include "script/macro.h"

namespace vueloce::script {
namespace {

using js::Kind;

bool is_static(const js::Node* node);

bool are_static(js::Nodes nodes) { return std::all_of(nodes.begin(), nodes.end(), is_static); }

/// Whether the expression is made of primitive literals and operators alone.
bool is_static(const js::Node* node) {
  node = js::unwrap_types(node);
  // A long sum leans to the left, deeper than the stack would go.
  for (; node && (node->kind == Kind::Binary || node->kind == Kind::Logical);
       node = js::unwrap_types(as<js::Binary>(node).left)) {
    if (!is_static(as<js::Binary>(node).right)) return false;
  }
  if (!node) return false;
  switch (node->kind) {
    case Kind::StringLiteral:
    case Kind::NumericLiteral:
    case Kind::BooleanLiteral:
    case Kind::NullLiteral:
    case Kind::BigIntLiteral: return true;
    case Kind::Unary: return is_static(as<js::Unary>(node).argument);
    case Kind::Sequence: return are_static(as<js::Sequence>(node).expressions);
    case Kind::TemplateLiteral: return are_static(as<js::TemplateLiteral>(node).expressions);
    case Kind::Conditional: {
      const auto& choice = as<js::Conditional>(node);
      return is_static(choice.test) && is_static(choice.consequent) && is_static(choice.alternate);
    }
    default: return false;
  }
}

bool gives_plain_value(Macro macro) {
  return macro == Macro::Props || macro == Macro::WithDefaults || macro == Macro::Emits || macro == Macro::Slots;
}

BindingType unknown_value(bool is_const) { return is_const ? BindingType::SetupMaybeRef : BindingType::SetupLet; }

}  // namespace

bool can_never_be_ref(const js::Node* node, string_view reactive) {
  while (const auto* sequence = match<js::Sequence>(node)) node = sequence->expressions.back();
  using Value = js::NodeOf<Kind::Unary, Kind::Update, Kind::Binary, Kind::ArrayExpression, Kind::ObjectExpression,
                           Kind::FunctionExpression, Kind::ArrowFunction, Kind::ClassExpression, Kind::TaggedTemplate>;
  return node && (Value::covers(node->kind) || js::is_literal(node) || is_call_of(node, reactive));
}

bool is_ambient(const js::Node* statement) {
  if (const auto* variables = match<js::VariableDeclaration>(statement)) return variables->is_declare;
  if (const auto* declared_class = match<js::Class>(statement)) return declared_class->is_declare;
  if (const auto* declared_enum = match<js::Enum>(statement)) return declared_enum->is_declare;
  return false;
}

bool Declarations::read(const js::Node* statement, const js::Node* props_pattern) {
  switch (statement->kind) {
    case Kind::VariableDeclaration: return read_variables(as<js::VariableDeclaration>(statement), props_pattern);
    case Kind::Enum: return read_enum(as<js::Enum>(statement));
    case Kind::FunctionDeclaration:
      bindings.set(arena_, as<js::Function>(statement).id->name, BindingType::SetupConst);
      return false;
    case Kind::ClassDeclaration:
      bindings.set(arena_, as<js::Class>(statement).id->name, BindingType::SetupConst);
      return false;
    default: return false;
  }
}

bool Declarations::read_variables(const js::VariableDeclaration& declaration, const js::Node* props_pattern) {
  const bool is_const = declaration.declares == js::DeclarationKind::Const;
  bool all_literal = true;
  for (const js::Node* node : declaration.declarators) {
    const auto& declarator = as<js::Declarator>(node);
    const js::Node* init = js::unwrap_types(declarator.init);
    const auto* id = match<js::Identifier>(declarator.id);
    const bool is_literal = id && is_const && has_literal_constants_ && !constant_rule && is_static(init);
    all_literal &= is_literal;
    if (is_literal) {
      bindings.set(arena_, id->name, BindingType::LiteralConst);
    } else if (id && is_const && constant_rule) {
      bindings.set(arena_, id->name, constant_rule(declarator.init, aliases_));
    } else if (id) {
      bindings.set(arena_, id->name, is_const ? type_of_constant(init) : BindingType::SetupLet);
    } else if (declarator.id != props_pattern) {
      const bool is_plain = is_const && gives_plain_value(called_macro(init));
      read_pattern(declarator.id, is_const, is_plain ? BindingType::SetupConst : unknown_value(is_const));
    }
  }
  return all_literal;
}

bool Declarations::read_enum(const js::Enum& declaration) {
  const bool all_literal = std::all_of(declaration.members.begin(), declaration.members.end(), [](js::Node* member) {
    const js::Node* initializer = as<js::EnumMember>(member).initializer;
    return !initializer || is_static(initializer);
  });
  bindings.set(arena_, declaration.id->name, all_literal ? BindingType::LiteralConst : BindingType::SetupConst);
  return all_literal;
}

/// `member_type` is for the names directly in `pattern`. Nothing is known of those in patterns further in.
void Declarations::read_pattern(const js::Node* pattern, bool is_const, BindingType member_type) {
  const auto* object = match<js::Object>(pattern);
  for (const js::Node* member : object ? object->properties : as<js::Array>(pattern).elements) {
    if (!member) continue;
    BindingType type = member_type;
    if (const auto* property = match<js::Property>(member)) member = property->value;
    if (const auto* with_default = match<js::Binary>(member)) member = with_default->left;
    if (const auto* rest = match<js::Spread>(member)) {
      member = rest->argument;
      type = is_const ? BindingType::SetupConst : BindingType::SetupLet;
    }
    if (const auto* id = match<js::Identifier>(member)) {
      bindings.set(arena_, id->name, type);
    } else {
      read_pattern(member, is_const, unknown_value(is_const));
    }
  }
}

BindingType Declarations::type_of_constant(const js::Node* init) const {
  const string_view callee = called_name(init);
  if (callee.empty()) {
    return can_never_be_ref(init, aliases_.reactive) ? BindingType::SetupConst : BindingType::SetupMaybeRef;
  }
  const Macro macro = macro_named(callee);
  if (macro == Macro::Props || callee == aliases_.reactive) return BindingType::SetupReactiveConst;
  if (gives_plain_value(macro)) return BindingType::SetupConst;
  return macro == Macro::Model || aliases_.makes_ref(callee) ? BindingType::SetupRef : BindingType::SetupMaybeRef;
}

}  // namespace vueloce::script
