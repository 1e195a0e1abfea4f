#include "script/define_model.h"

#include <algorithm>

#include "js/literals.h"
#include "js/scope.h"
#include "script/checked_types.h"
#include "script/context.h"

namespace vueloce::script {
namespace {

using types::RuntimeType;

constexpr string_view kDefaultName = "modelValue";

std::optional<string_view> constant_string(Arena& arena, const js::Node* node) {
  if (node && node->kind == js::Kind::StringLiteral) return js::string_value(arena, &as<js::Literal>(node));
  const auto* literal = match<js::TemplateLiteral>(node);
  if (literal && literal->expressions.empty()) return js::cooked(arena, literal->quasis[0]);
  return std::nullopt;
}

bool has_plain_keys(const js::Object& object) {
  return std::all_of(object.properties.begin(), object.properties.end(), [](const js::Node* member) {
    const auto* property = match<js::Property>(member);
    return property && !property->computed;
  });
}

/// `get` and `set` stay in the call, and all other options go to the prop. Says whether any stayed.
bool split_options(Context& context, const js::Object& object, Model& model) {
  const js::Nodes properties = object.properties;
  Buffer moved(context.arena, object.span.size());
  uint32_t copied_to = object.span.begin;
  for (size_t i = 0; i < properties.size(); ++i) {
    auto& property = as<js::Property>(properties[i]);
    const Span span{property.span.begin,
                    i + 1 < properties.size() ? properties[i + 1]->span.begin : object.span.end - 1};
    if (is_one_of(js::static_key(context.arena, property.key, false).value_or(""), "get", "set")) {
      moved.append(context.text(Span{copied_to, span.begin}));
      copied_to = span.end;
    } else {
      context.edits.remove(span);
      model.prop_options.push(context.arena, &property);
    }
  }
  moved.append(context.text(Span{copied_to, object.span.end}));
  model.options = moved.view();
  return model.prop_options.size() < properties.size();
}

/// The options that the model's type gives to its prop, without braces.
string_view type_options(Context& context, const Model& model) {
  if (!model.type) return {};
  const CheckedTypes declared(context.resolver.runtime_types(model.type));
  const bool is_prod = context.options.is_prod;
  const bool type_matters = context.options.custom_element || declared.has(RuntimeType::Boolean) ||
                            (!model.options.empty() && declared.has(RuntimeType::Function));
  if (is_prod && !type_matters) return {};
  Buffer out(context.arena);
  declared.write(out);
  if (!is_prod && declared.skip_check) out.append(", skipCheck: true");
  return out.view();
}

void write_prop_options(Context& context, const Model& model, Buffer& out) {
  const string_view of_type = type_options(context, model);
  if (of_type.empty()) {
    out.append(model.options.empty() ? "{}" : model.options);
  } else if (model.options.empty()) {
    out.append("{ ", of_type, " }");
  } else if (context.is_typescript) {
    out.append("{ ", of_type, ", ...", model.options, " }");
  } else {
    out.append("Object.assign({ ", of_type, " }, ", model.options, ')');
  }
}

}  // namespace

void define_model(Context& context, const js::Call& call) {
  const js::Node* first = js::unwrap_types(argument(call, 0));
  const auto given_name = constant_string(context.arena, first);
  const string_view name = given_name.value_or(kDefaultName);
  if (context.models.contains(name)) {
    return context.error(Error::RepeatedModel, &call, "There is already a model called ", Quoted{name},
                         ". Give this one another name as its first argument.");
  }

  const js::Node* options = given_name ? argument(call, 1) : first;
  Model model{type_argument(call), options ? context.text(options) : string_view{}};
  bool keeps_options = options != nullptr;
  if (const auto* object = match<js::Object>(options); object && has_plain_keys(*object)) {
    keeps_options = split_options(context, *object, model);
    if (!keeps_options) context.edits.remove({given_name ? first->span.end : object->span.begin, object->span.end});
  }
  context.models.add(context.arena, name, model);
  context.bindings.types.set(context.arena, name, BindingType::Props);

  context.edits.replace(call.callee->span, context.helper("_useModel"));
  const uint32_t arguments = call.arguments.empty() ? call.span.end - 1 : call.arguments[0]->span.begin;
  context.edits.append_left(arguments, "__props, ");
  if (!given_name) context.edits.append_left(arguments, concat(context.arena, Quoted{name}, keeps_options ? ", " : ""));
}

bool is_in_prop_options(const NameMap<Model>& models, Span span) {
  for (const auto& model : models) {
    for (const js::Node* option : model.value.prop_options) {
      if (option->span.begin <= span.begin && span.end <= option->span.end) return true;
    }
  }
  return false;
}

string_view model_props(Context& context) {
  if (context.models.empty()) return {};
  Buffer out(context.arena, 256);
  out.append('{');
  for (const auto& [name, model] : context.models) {
    out.append("\n    ", Quoted{name}, ": ");
    write_prop_options(context, model, out);
    out.append(",\n    ", Quoted{concat(context.arena, name == kDefaultName ? "model" : name, "Modifiers")}, ": {},");
  }
  out.append("\n  }");
  return out.view();
}

string_view merge_models(Context& context, string_view declared, string_view of_models) {
  if (declared.empty() || of_models.empty()) return declared.empty() ? of_models : declared;
  return concat(context.arena, "/*@__PURE__*/", context.helper("_mergeModels"), '(', declared, ", ", of_models, ')');
}

}  // namespace vueloce::script
