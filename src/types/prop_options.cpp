#include "types/prop_options.h"

#include "js/literals.h"
#include "js/scope.h"
#include "types/evaluate.h"
#include "types/expressions.h"
#include "types/members.h"
#include "types/references.h"
#include "types/values.h"

namespace vueloce::types {
namespace {

using js::Kind;

/// The values that a constructor such as `String` stands for, or `null` for "any".
Type* instances_of(Context& context, string_view constructor) {
  const bool is_known = is_one_of(constructor, "String", "Number", "Boolean", "Array", "Function", "Object", "Set",
                                  "Map", "WeakSet", "WeakMap", "Date", "Promise");
  return type_of(context, is_known ? literal(context, Form::Library, constructor) : simple(Form::Null));
}

const js::Node* written_option(Context& context, const js::Node* options, string_view name) {
  if (!options || options->kind != Kind::TypeLiteral) return nullptr;
  for (const js::Node* node : as<js::TypeList>(options).items) {
    const auto* member = match<js::MemberSignature>(node);
    if (node->kind == Kind::PropertySignature && js::static_key(context.arena, member->key, member->computed) == name) {
      return member->type;
    }
  }
  return nullptr;
}

/// From options in a declaration file. Vue goes by the look of them, and through any wrapper's first type argument.
void read_declared(Context& context, const js::Node* node, const Scope& scope, Member& prop) {
  constexpr string_view kSuffix = "Constructor";
  for (bool may_be_options = true;;) {
    if (const js::Node* type = may_be_options ? written_option(context, node, "type") : nullptr) {
      const auto* required = match<js::LiteralType>(written_option(context, node, "required"));
      const auto* flag = required ? match<js::BooleanLiteral>(required->literal) : nullptr;
      prop.set_optional(!flag || !flag->value);
      node = type;
      may_be_options = false;
      continue;
    }
    const string_view name = simple_name(node);
    const js::Nodes arguments = type_arguments(node);
    if (name.ends_with(kSuffix) || arguments.empty()) {
      prop.type = instances_of(context, name.ends_with(kSuffix) ? name.substr(0, name.size() - kSuffix.size()) : "");
      return;
    }
    node = arguments[0];
    may_be_options = true;
    if (name != "PropType") continue;
    prop.type = type_of(context, node, scope);
    return;
  }
}

/// From `String`, `[String, Number]` or `Array as PropType<T>`.
Type* type_of_constructors(Context& context, const js::Node* node, const Scope& scope) {
  for (; match<js::TypedExpression>(node); node = as<js::TypedExpression>(node).expression) {
    const js::Node* cast = as<js::TypedExpression>(node).type;
    if (simple_name(cast) == "PropType" && !type_arguments(cast).empty())
      return type_of(context, type_arguments(cast)[0], scope);
  }
  const auto* list = match<js::Array>(node);
  if (!list) return instances_of(context, match<js::Identifier>(node) ? as<js::Identifier>(node).name : "");
  Types types;
  for (const js::Node* item : list->elements) {
    Type* type = type_of_constructors(context, item, scope);
    const bool is_unknown = type->value.full == simple(Form::Null) && (!item || item->kind != Kind::NullLiteral);
    types.push(context.arena, is_unknown ? type_of(context, simple(Form::Any)) : type);
  }
  return combine(context, Kind::UnionType, types);
}

/// From options in an object literal.
void read_expression(Context& context, Type& options, Member& prop) {
  prop.type = type_of_constructors(context, options.node, options.scope);
  const bool may_be_options = prop.type->value.full == simple(Form::Null);
  const Members* members = may_be_options ? members_of(context, &options) : nullptr;
  if (!members) return;
  if (const Type* type = members->named.get("type").type)
    prop.type = type_of_constructors(context, type->node, type->scope);
  const Type* required = members->named.get("required").type;
  const auto* flag = required && required->node ? match<js::BooleanLiteral>(js::unwrap_types(required->node)) : nullptr;
  prop.set_optional(!flag || !flag->value);
}

}  // namespace

bool is_extract_prop_types(const Type& reference) {
  const auto is_its_name = [](string_view name) {
    return is_one_of(name, "ExtractPropTypes", "ExtractPublicPropTypes");
  };
  if (type_arguments(reference.node).empty()) return false;
  if (const auto* import = match<js::ImportType>(reference.node)) {
    const auto* name = match<js::Identifier>(import->qualifier);
    return name && is_its_name(name->name) && import->source->raw.substr(1, import->source->raw.size() - 2) == "vue";
  }
  const Link link = reference.scope.names->module->top->imports.get(simple_name(reference.node));
  return link.source == "vue" && is_its_name(link.name);
}

const Members* extracted_props(Context& context, const Type& reference) {
  const Members* options = members_of(context, required_argument(context, reference, 0));
  if (!options) return nullptr;
  Members* props = context.arena.make<Members>();
  for (const auto& [name, option] : options->named) {
    Member prop{.optional = true, .optional_to_vue = true};
    const js::Node* node = option.type ? option.type->node : nullptr;
    if (node && node->kind < Kind::Program) {
      read_expression(context, *option.type, prop);
    } else {
      // Vue looks the names up where `ExtractPropTypes` stands, which is right if the options are in the same file.
      const bool is_elsewhere =
          node && option.type->scope.names && option.type->scope.names->module != reference.scope.names->module;
      read_declared(context, node, is_elsewhere ? Scope{reference.scope.names} : reference.scope, prop);
    }
    props->named.add(context.arena, name, prop);
  }
  return context.spend(props->named.size()) ? props : nullptr;
}

}  // namespace vueloce::types
