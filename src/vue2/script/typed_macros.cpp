#include "vue2/script/typed_macros.h"

#include <algorithm>

#include "js/identifier.h"
#include "js/literals.h"
#include "js/type_ast.h"
#include "script/runtime_props.h"

namespace vueloce::vue2 {
namespace {

using js::Kind;
using types::RuntimeType;
using types::RuntimeTypes;

const js::Node* declaration_of(const js::Node* statement) {
  return statement->kind == Kind::ExportNamed ? as<js::ModuleItem>(statement).declaration : statement;
}

bool is_written_out(const js::Node* type) {
  return type->kind == Kind::TypeLiteral || type->kind == Kind::FunctionType;
}

RuntimeType type_of_keyword(js::TypeKeyword keyword) {
  switch (keyword) {
    case js::TypeKeyword::String: return RuntimeType::String;
    case js::TypeKeyword::Number: return RuntimeType::Number;
    case js::TypeKeyword::Boolean: return RuntimeType::Boolean;
    case js::TypeKeyword::Object: return RuntimeType::Object;
    case js::TypeKeyword::Symbol: return RuntimeType::Symbol;
    default: return RuntimeType::Null;
  }
}

RuntimeType type_of_literal(Kind literal) {
  if (literal == Kind::StringLiteral) return RuntimeType::String;
  if (literal == Kind::BooleanLiteral) return RuntimeType::Boolean;
  return literal == Kind::NumericLiteral || literal == Kind::BigIntLiteral ? RuntimeType::Number : RuntimeType::Null;
}

RuntimeType type_of_global(string_view name) {
  using enum RuntimeType;
  for (const RuntimeType type : {Array, Function, Object, Set, Map, WeakSet, WeakMap, Date, Promise}) {
    if (name == name_of(type)) return type;
  }
  return is_one_of(name, "Record", "Partial", "Readonly", "Pick", "Omit", "Exclude", "Extract", "Required",
                   "InstanceType")
             ? Object
             : Null;
}

/// Vue 2 has no mark for an unknown type but `null`.
RuntimeTypes without_unknown(const RuntimeTypes& resolved) {
  RuntimeTypes types;
  for (const RuntimeType type : resolved) types.add(type == RuntimeType::Unknown ? RuntimeType::Null : type);
  return types.empty() ? RuntimeType::Null : types;
}

void add_event_names(Arena& arena, const js::Signature& signature, NameSet& names) {
  js::Node* type = signature.parameters.empty() ? nullptr : as<js::Parameter>(signature.parameters[0]).type;
  if (!type) return;
  for (const js::Node* each : type->kind == Kind::UnionType ? as<js::TypeList>(type).items : js::Nodes(&type, 1)) {
    const auto* literal = match<js::LiteralType>(each);
    if (const auto name = literal ? js::static_key(arena, literal->literal, false) : std::nullopt)
      names.add(arena, *name);
  }
}

/// The type after the member's colon: of a method, the return type.
const js::Node* annotation_of(const js::MemberSignature& member) {
  return member.kind == Kind::MethodSignature ? as<js::FunctionType>(member.type).signature.return_type : member.type;
}

}  // namespace

TypedMacros::TypedMacros(script::Context& context) : context_(context), arena_(context.arena) {
  if (!context.props.type) return;
  written_props_ = match<js::TypeList>(written_type(context.props.type));
  record_declared_types();
  resolve_props();

  const auto* defaults = match<js::Object>(context.props.defaults);
  has_static_defaults_ = defaults && std::ranges::all_of(defaults->properties, [](const js::Node* member) {
                           return member->kind == Kind::Property && !as<js::Property>(member).computed;
                         });
  for (const js::Node* member : has_static_defaults_ ? defaults->properties : js::Nodes{}) {
    const auto& property = as<js::Property>(member);
    defaults_.add(arena_, js::static_key(arena_, property.key, false).value_or(""), &property);
  }
}

/// The type literal or function type that `type` is, or that it names in this component. Otherwise null.
const js::Node* TypedMacros::written_type(const js::Node* type) const {
  if (is_written_out(type)) return type;
  if (type->kind != Kind::TypeReference) return nullptr;
  const string_view name = script::name_of(as<js::TypeReference>(type).name);
  for (const js::Nodes body : {context_.setup.body(), context_.script.body()}) {
    for (const js::Node* statement : body) {
      const auto* interface = match<js::Interface>(declaration_of(statement));
      if (interface && interface->id->name == name) return interface->body;
      const auto* alias = match<js::TypeAlias>(declaration_of(statement));
      if (alias && alias->id->name == name && is_written_out(alias->type)) return alias->type;
    }
  }
  return nullptr;
}

void TypedMacros::record_declared_types() {
  for (const js::Node* statement : context_.setup.body()) {
    if (const auto* interface = match<js::Interface>(declaration_of(statement))) {
      declared_types_.set(arena_, interface->id->name, RuntimeType::Object);
    } else if (const auto* alias = match<js::TypeAlias>(declaration_of(statement))) {
      declared_types_.set(arena_, alias->id->name, runtime_types(alias->type));
    }
  }
}

RuntimeTypes TypedMacros::runtime_types(const js::Node* type) const {
  if (!type) return RuntimeType::Null;
  switch (type->kind) {
    case Kind::KeywordType: return type_of_keyword(as<js::KeywordType>(type).keyword);
    case Kind::LiteralType: return type_of_literal(as<js::LiteralType>(type).literal->kind);
    case Kind::TypeLiteral:
    case Kind::IntersectionType: return RuntimeType::Object;
    case Kind::FunctionType: return RuntimeType::Function;
    case Kind::ArrayType:
    case Kind::TupleType: return RuntimeType::Array;
    case Kind::ParenthesizedType: return runtime_types(as<js::WrappedType>(type).type);
    case Kind::TypeReference: {
      const string_view name = script::name_of(as<js::TypeReference>(type).name);
      return declared_types_.contains(name) ? declared_types_.get(name) : type_of_global(name);
    }
    case Kind::UnionType: {
      RuntimeTypes all;
      for (const js::Node* operand : as<js::TypeList>(type).items) all.add_all(runtime_types(operand));
      return all;
    }
    default: return RuntimeType::Null;
  }
}

void TypedMacros::resolve_props() {
  NameMap<const js::MemberSignature*> written;
  for (const js::Node* item : written_props_ ? written_props_->items : js::Nodes{}) {
    const auto* member = match<js::MemberSignature>(item);
    if (member && !member->computed)
      written.set(arena_, js::static_key(arena_, member->key, false).value_or(""), member);
  }
  are_props_local_ = written_props_ != nullptr;
  for (types::Prop prop : context_.resolver.props(context_.props.type).value_or(std::span<const types::Prop>{})) {
    const js::MemberSignature* member = written.get(prop.name);
    prop.types = member ? runtime_types(member->type) : without_unknown(prop.types);
    are_props_local_ &= member != nullptr;
    props_.push(arena_, prop);
  }
}

string_view TypedMacros::default_of(string_view prop) const {
  const js::Property* property = defaults_.get(prop);
  if (!property) return {};
  if (property->role == js::MemberRole::Value) return concat(arena_, "default: ", context_.text(property->value));
  const auto& method = as<js::Function>(property->value);
  if (method.signature.parameters.empty() && !method.is_async && !method.is_generator) {
    return concat(arena_, "default() ", context_.text(method.body));
  }
  return concat(arena_, method.is_async ? "async " : "", method.is_generator ? "*" : "", "default",
                context_.text(&method));
}

void TypedMacros::write_prop(const types::Prop& prop, Buffer& out) const {
  const string_view default_option = default_of(prop.name);
  const bool has_default = !default_option.empty();
  const bool is_prod = context_.options.is_prod;
  // Production checks no types, but these two change how Vue reads a value and a default.
  if (is_prod && !prop.types.contains(RuntimeType::Boolean) &&
      !(has_default && prop.types.contains(RuntimeType::Function))) {
    return has_default ? out.append("{ ", default_option, " }") : out.append("null");
  }
  const bool is_list = prop.types.size() > 1;
  out.append("{ type: ", is_list ? "[" : "");
  Separator comma(", ");
  for (const RuntimeType type : prop.types) out.append(comma(), name_of(type));
  out.append(is_list ? "]" : "");
  if (!is_prod) out.append(", required: ", prop.optional ? "false" : "true");
  out.append(has_default ? ", " : "", default_option, " }");
}

string_view TypedMacros::runtime_props() const {
  if (props_.empty()) return {};
  Buffer out(arena_, size_t{props_.size()} * 64);
  for (const types::Prop& prop : props_) {
    const bool is_name = js::is_simple_identifier(prop.name);
    out.append(out.empty() ? "{\n    " : ",\n    ", is_name ? prop.name : script::property_name(arena_, prop.name),
               ": ");
    write_prop(prop, out);
  }
  out.append("\n  }");
  if (!context_.props.defaults || has_static_defaults_) return out.view();
  return concat(arena_, context_.helper("_mergeDefaults"), '(', out.view(), ", ",
                context_.text(context_.props.defaults), ')');
}

string_view TypedMacros::runtime_emits() const {
  NameSet names;
  const js::Node* written = written_type(context_.emits.type);
  if (!written) {
    for (const string_view name :
         context_.resolver.emits(context_.emits.type).value_or(std::span<const string_view>{})) {
      names.add(arena_, name);
    }
  } else if (written->kind == Kind::FunctionType) {
    add_event_names(arena_, as<js::FunctionType>(written).signature, names);
  } else {
    for (const js::Node* member : as<js::TypeList>(written).items) {
      if (member->kind == Kind::CallSignature) add_event_names(arena_, as<js::FunctionType>(member).signature, names);
    }
  }
  Buffer out(arena_);
  for (const auto& event : names) out.append(out.empty() ? "[" : ", ", Quoted{event.name});
  if (!out.empty()) out.append(']');
  return out.view();
}

/// A prop that has a default is no longer optional.
string_view TypedMacros::props_type() const {
  if (!are_props_local_) return source_text(context_.props.type->span);
  if (!has_static_defaults_) return source_text(written_props_->span);
  const js::Tokens tokens(context_.setup.source, written_props_->span.end);
  Buffer out(arena_);
  Separator comma(", ");
  out.append("{ ");
  for (const js::Node* item : written_props_->items) {
    const auto* member = match<js::MemberSignature>(item);
    const js::Node* type = member && member->key->kind == Kind::Identifier ? annotation_of(*member) : nullptr;
    if (!type) continue;
    const string_view name = script::name_of(member->key);
    if (!defaults_.contains(name)) {
      out.append(comma(), source_text({member->span.begin, type->span.end}));
      continue;
    }
    const bool is_method = member->kind == Kind::MethodSignature;
    const js::Nodes parameters = is_method ? as<js::FunctionType>(member->type).signature.parameters : js::Nodes{};
    const uint32_t colon = tokens.find_mark((parameters.empty() ? member->key : parameters.back())->span.end, ':');
    out.append(comma(), name, is_method ? "()" : "", source_text({colon, type->span.end}));
  }
  out.append(" }");
  return out.view();
}

string_view TypedMacros::emits_type() const {
  const js::Node* written = written_type(context_.emits.type);
  return source_text((written ? written : context_.emits.type)->span);
}

}  // namespace vueloce::vue2
