#include "js/walk.h"

#include "js/type_ast.h"

namespace vueloce::js {
namespace {

/// Marks a child that is a type.
template <class Child>
struct TypeChild {
  Child child;
};

template <class Child>
TypeChild<Child> type(Child child) {
  return {child};
}

}  // namespace

/// Knows, for each shape of node, which of its fields are children and in which order they are written.
/// It adds them last first, as a stack needs them.
class Walker::ChildCollector {
 public:
  explicit ChildCollector(Walker& walker) : walker_(walker) {}

  void collect(const Node* node) {
    // The chain of tests compiles to one jump table.
    dispatch<Call, Binary, Conditional, Property, Object, Array, Unary, Operand, TemplateLiteral, Function, Parameter,
             Block, Spread, Sequence, TypedExpression, VariableDeclaration, Declarator, TaggedTemplate, Class,
             ClassMember, JsxElement, JsxAttribute, Program, Loop, ForEach, Switch, SwitchCase, CatchClause, Try,
             Labeled, Specifier, ModuleItem, LiteralType, TypeList, QualifiedName, TypeReference, ImportType,
             WrappedType, NamedTupleMember, TypeOperator, IndexedAccessType, ConditionalType, TypeParameter, MappedType,
             TypePredicate, FunctionType, MemberSignature, Interface, TypeAlias, Enum, EnumMember, ModuleDeclaration,
             ImportEquals>(node);
  }

 private:
  template <class... Shapes>
  void dispatch(const Node* node) {
    const Kind kind = node->kind;
    static_cast<void>(((Shapes::covers(kind) && (of(as<Shapes>(node)), true)) || ...));
  }

  void of(const TemplateLiteral& node) { add(node.expressions); }
  void of(const TaggedTemplate& node) { add(node.tag, type(node.type_arguments), node.quasi); }
  void of(const Array& node) { add(node.elements); }
  void of(const Object& node) { add(node.properties); }
  void of(const Property& node) { add(node.key, node.value); }
  void of(const Spread& node) { add(node.argument); }
  void of(const Parameter& node) { add(node.decorators, node.pattern, type(node.type), node.initializer); }
  void of(const Function& node) { add(node.id, node.signature, node.body); }
  void of(const Class& node) {
    add(node.decorators, node.id, type(node.type_parameters), node.super_class, type(node.super_type_arguments),
        type(node.implements), node.members);
  }
  void of(const ClassMember& node) { add(node.decorators, node.key, type(node.type), node.value); }
  void of(const Unary& node) { add(node.argument); }
  void of(const Operand& node) { add(node.argument); }
  void of(const Binary& node) { add(node.left, node.right); }
  void of(const Conditional& node) { add(node.test, node.consequent, node.alternate); }
  void of(const Sequence& node) { add(node.expressions); }
  void of(const Call& node) { add(node.callee, type(node.type_arguments), node.arguments); }
  void of(const TypedExpression& node) {
    node.kind == Kind::TypeAssertion ? add(type(node.type), node.expression) : add(node.expression, type(node.type));
  }
  void of(const JsxElement& node) { add(node.name, type(node.type_arguments), node.attributes, node.children); }
  void of(const JsxAttribute& node) { add(node.name, node.value); }

  void of(const Block& node) { add(node.body); }
  void of(const Program& node) { add(node.body); }
  void of(const Loop& node) {
    node.kind == Kind::DoWhile ? add(node.body, node.test) : add(node.init, node.test, node.update, node.body);
  }
  void of(const ForEach& node) { add(node.left, node.right, node.body); }
  void of(const Switch& node) { add(node.discriminant, node.cases); }
  void of(const SwitchCase& node) { add(node.test, node.consequent); }
  void of(const CatchClause& node) { add(node.parameter, node.body); }
  void of(const Try& node) { add(node.block, node.handler, node.finalizer); }
  void of(const Labeled& node) { add(node.label, node.body); }
  void of(const VariableDeclaration& node) { add(node.declarators); }
  void of(const Declarator& node) { add(node.id, type(node.type), node.init); }
  void of(const ModuleItem& node) { add(node.declaration, node.specifiers, node.source); }
  void of(const Specifier& node) {
    if (node.local == node.external) return add(node.local);
    node.kind == Kind::ImportSpecifier ? add(node.external, node.local) : add(node.local, node.external);
  }

  void of(const LiteralType& node) { add(node.literal); }
  void of(const TypeList& node) { add(node.items); }
  void of(const QualifiedName& node) { add(node.left, node.right); }
  void of(const TypeReference& node) { add(node.name, node.type_arguments); }
  void of(const ImportType& node) { add(node.source, node.qualifier, node.type_arguments); }
  void of(const WrappedType& node) { add(node.type); }
  void of(const NamedTupleMember& node) { add(node.label, node.type); }
  void of(const TypeOperator& node) { add(node.type); }
  void of(const IndexedAccessType& node) { add(node.object, node.index); }
  void of(const ConditionalType& node) { add(node.check, node.extends, node.when_true, node.when_false); }
  void of(const TypeParameter& node) { add(node.constraint, node.default_type); }
  void of(const MappedType& node) { add(node.parameter, node.name_type, node.type); }
  void of(const TypePredicate& node) { add(node.parameter, node.type); }
  void of(const FunctionType& node) { add(type(node.signature)); }
  void of(const MemberSignature& node) { add(node.key, node.type); }
  void of(const Interface& node) { add(node.id, type(node.type_parameters), type(node.extends), type(node.body)); }
  void of(const TypeAlias& node) { add(node.id, type(node.type_parameters), type(node.type)); }
  void of(const Enum& node) { add(node.id, node.members); }
  void of(const EnumMember& node) { add(node.id, node.initializer); }
  void of(const ModuleDeclaration& node) { add(node.id, node.body); }
  void of(const ImportEquals& node) { add(node.id, node.reference); }

  template <class First, class... Rest>
  void add(const First& first, const Rest&... rest) {
    if constexpr (sizeof...(rest) > 0) add(rest...);
    add_one(first);
  }

  void add_one(Node* child) {
    if (child) walker_.pending_.push(walker_.arena_, {child, walker_.ancestors_.size()});
  }
  void add_one(Nodes list) {
    for (size_t i = list.size(); i-- > 0;) add_one(list[i]);
  }
  void add_one(const Signature& signature) {
    add(type(signature.type_parameters), signature.parameters, type(signature.return_type));
  }
  template <class Child>
  void add_one(const TypeChild<Child>& marked) {
    if (walker_.with_types_) add_one(marked.child);
  }

  Walker& walker_;
};

void Walker::add_children(const Node* node) { ChildCollector(*this).collect(node); }

}  // namespace vueloce::js
