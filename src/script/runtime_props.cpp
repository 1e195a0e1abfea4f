#include "script/runtime_props.h"

#include <algorithm>

#include "js/literals.h"
#include "js/scope.h"
#include "script/checked_types.h"
#include "script/context.h"

namespace vueloce::script {
namespace {

using js::Kind;
using types::RuntimeType;

string_view merge_defaults(Context& context, string_view props, string_view defaults) {
  return concat(context.arena, "/*@__PURE__*/", context.helper("_mergeDefaults"), '(', props, ", ", defaults, ')');
}

RuntimeType type_of_value(const js::Node* value) {
  switch (value->kind) {
    case Kind::StringLiteral: return RuntimeType::String;
    case Kind::NumericLiteral: return RuntimeType::Number;
    case Kind::BooleanLiteral: return RuntimeType::Boolean;
    case Kind::ObjectExpression: return RuntimeType::Object;
    case Kind::ArrayExpression: return RuntimeType::Array;
    case Kind::FunctionExpression:
    case Kind::ArrowFunction: return RuntimeType::Function;
    default: return RuntimeType::Unknown;
  }
}

struct DestructuredDefault {
  string_view value;
  bool skip_factory;  // The value may be a function, which Vue must not call.
};

/// Each instance needs a fresh object, so a default goes into a factory unless it is a literal or may be a function.
/// `declared` is null where the props have no TypeScript type.
DestructuredDefault destructured_default(Context& context, const js::Node* node, const CheckedTypes* declared) {
  const js::Node* value = js::unwrap_types(node);
  const bool may_be_function = !declared || declared->has(RuntimeType::Function);
  const bool is_function_only = declared && may_be_function && declared->types.size() == 1;
  const bool skip_factory =
      may_be_function && !is_function_only && (match<js::Function>(value) || value->kind == Kind::Identifier);
  if (skip_factory || is_function_only || js::is_literal(value)) return {context.text(node), skip_factory};
  return {concat(context.arena, "() => (", context.text(node), ')'), false};
}

string_view props_from_argument(Context& context) {
  const string_view declaration = context.text(context.props.runtime);
  Buffer defaults(context.arena);
  for (const auto& [key, prop] : context.props.destructured) {
    if (!prop.default_value) continue;
    const auto [value, skip_factory] = destructured_default(context, prop.default_value, nullptr);
    defaults.append(defaults.empty() ? "{\n  " : ",\n  ", property_name(context.arena, key), ": ", value);
    if (skip_factory)
      defaults.append(", ", property_name(context.arena, concat(context.arena, "__skip_", key)), ": true");
  }
  if (defaults.empty()) return declaration;
  defaults.append("\n}");
  return merge_defaults(context, declaration, defaults.view());
}

/// The second argument of `withDefaults`, if it is an object literal whose every key is a literal or a plain name.
const js::Object* static_defaults(const Props& props) {
  const auto* object = match<js::Object>(props.defaults);
  const auto is_static = [](const js::Node* member) {
    const auto* property = match<js::Property>(member);
    return property && (!property->computed || js::is_literal(property->key));
  };
  return object && std::all_of(object->properties.begin(), object->properties.end(), is_static) ? object : nullptr;
}

class TypedPropsWriter {
 public:
  explicit TypedPropsWriter(Context& context)
      : context_(context), arena_(context.arena), static_defaults_(static_defaults(context.props)) {
    if (!static_defaults_) return;
    for (const js::Node* member : static_defaults_->properties) {
      const auto& property = as<js::Property>(member);
      if (const auto key = js::static_key(arena_, property.key, property.computed))
        defaults_.add(arena_, *key, &property);
    }
  }

  string_view write(std::span<const types::Prop> props) {
    Buffer out(arena_, props.size() * 64);
    for (const types::Prop& prop : props) {
      out.append(out.empty() ? "{\n    " : ",\n    ", property_name(arena_, prop.name), ": ");
      write_options(prop, out);
      context_.add_prop_binding(prop.name);
    }
    out.append("\n  }");
    if (!context_.props.defaults || static_defaults_) return out.view();
    return merge_defaults(context_, out.view(), context_.text(context_.props.defaults));
  }

 private:
  void write_options(const types::Prop& prop, Buffer& out) {
    const CheckedTypes declared(prop.types);
    const string_view default_option = default_of(prop.name, declared);
    const bool may_have_default = !static_defaults_ || !default_option.empty();
    const bool type_matters =
        declared.has(RuntimeType::Boolean) || (may_have_default && declared.has(RuntimeType::Function));
    if (context_.options.is_prod && !type_matters) return write_unchecked(declared, default_option, out);
    out.append("{ ");
    declared.write(out);
    if (!context_.options.is_prod) {
      out.append(", required: ", prop.optional ? "false" : "true", declared.skip_check ? ", skipCheck: true" : "");
    }
    if (!default_option.empty()) out.append(", ", default_option);
    out.append(" }");
  }

  /// Production checks no types, but a custom element needs them to convert its attributes.
  void write_unchecked(const CheckedTypes& declared, string_view default_option, Buffer& out) const {
    const bool has_default = !default_option.empty();
    out.append(has_default ? "{ " : "{", default_option);
    if (context_.options.custom_element) {
      if (has_default) out.append(", ");
      declared.write(out);
    }
    out.append(has_default ? " }" : "}");
  }

  string_view default_of(string_view key, const CheckedTypes& declared) {
    if (const js::Node* value = context_.props.destructured.get(key).default_value) {
      check_default(key, js::unwrap_types(value), declared);
      const auto [text, skip_factory] = destructured_default(context_, value, &declared);
      return concat(arena_, "default: ", text, skip_factory ? ", skipFactory: true" : "");
    }
    const js::Property* property = defaults_.get(key);
    if (!property) return {};
    if (property->role == js::MemberRole::Value) return concat(arena_, "default: ", context_.text(property->value));
    return method_as_default(*property);
  }

  string_view method_as_default(const js::Property& property) const {
    const auto& method = as<js::Function>(property.value);
    const js::Nodes parameters = method.signature.parameters;
    Buffer out(arena_);
    if (method.is_async) out.append("async ");
    if (property.role != js::MemberRole::Method) out.append(property.role == js::MemberRole::Getter ? "get " : "set ");
    out.append("default(");
    if (!parameters.empty()) {
      out.append(context_.text(Span{parameters.front()->span.begin, parameters.back()->span.end}));
    }
    out.append(") ", context_.text(method.body));
    return out.view();
  }

  void check_default(string_view key, const js::Node* value, const CheckedTypes& declared) {
    const RuntimeType type = type_of_value(value);
    if (type == RuntimeType::Unknown || declared.types.empty()) return;
    if (declared.has(type) || declared.has(RuntimeType::Null)) return;
    context_.error(Error::DefaultOfWrongType, value, "This default is of type ", name_of(type),
                   ", which the type of the prop `", key, "` does not allow.");
  }

  Context& context_;
  Arena& arena_;
  const js::Object* static_defaults_;
  NameMap<const js::Property*> defaults_;
};

string_view declared_props(Context& context) {
  if (context.props.runtime) return props_from_argument(context);
  if (!context.props.type) return {};
  const auto props = context.resolver.props(context.props.type);
  return props && !props->empty() ? TypedPropsWriter(context).write(*props) : string_view{};
}

}  // namespace

string_view property_name(Arena& arena, string_view key) {
  const bool is_bare = std::all_of(key.begin(), key.end(), [](char c) { return is_word_char(c) || !is_ascii(c); });
  return is_bare ? key : concat(arena, Quoted{key});
}

string_view runtime_props(Context& context) {
  const string_view declared = declared_props(context);
  return merge_models(context, declared, model_props(context));
}

}  // namespace vueloce::script
