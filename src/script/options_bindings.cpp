#include "script/options_bindings.h"

#include "script/syntax.h"

namespace vueloce::script {
namespace {

class OptionsReader {
 public:
  OptionsReader(Arena& arena, NameMap<BindingType>& bindings) : arena_(arena), bindings_(bindings) {}

  void read(const js::Property& option) {
    const string_view name = name_of(option.key);
    if (option.role != js::MemberRole::Value) {
      if (name == "data") add_returned_keys(option.value, BindingType::Data);
      if (name == "setup") add_returned_keys(option.value, BindingType::SetupMaybeRef);
    } else if (!option.computed) {
      const bool is_object = option.value->kind == js::Kind::ObjectExpression;
      if (name == "props") add_keys(option.value, BindingType::Props);
      if (name == "inject" || (is_object && is_one_of(name, "computed", "methods"))) {
        add_keys(option.value, BindingType::Options);
      }
    }
  }

 private:
  void add_keys(const js::Node* node, BindingType type) {
    for (const string_view key : declared_keys(arena_, node)) bindings_.set(arena_, key, type);
  }

  void add_returned_keys(const js::Node* method, BindingType type) {
    for (const js::Node* statement : as<js::Block>(as<js::Function>(method).body).body) {
      if (statement->kind != js::Kind::Return) continue;
      if (const auto* object = match<js::Object>(as<js::Operand>(statement).argument)) add_keys(object, type);
    }
  }

  Arena& arena_;
  NameMap<BindingType>& bindings_;
};

}  // namespace

bool add_options_bindings(Arena& arena, js::Nodes module_body, NameMap<BindingType>& bindings) {
  for (const js::Node* statement : module_body) {
    if (statement->kind != js::Kind::ExportDefault) continue;
    const auto* options = match<js::Object>(as<js::ModuleItem>(statement).declaration);
    if (!options) continue;
    for (const js::Node* member : options->properties) {
      if (const auto* option = match<js::Property>(member)) OptionsReader(arena, bindings).read(*option);
    }
    return true;
  }
  return false;
}

}  // namespace vueloce::script
