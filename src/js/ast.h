#pragma once

#include <cstdint>
#include <span>

#include "base/span.h"
#include "base/tagged.h"

// The tree of JavaScript, TypeScript and JSX. Names and spans follow Babel's, in which Vue's rules are written.
// Kinds of one shape share a struct. A child is null where the source leaves it out. Types are in `type_ast.h`.
namespace vueloce::js {

// clang-format off
enum class Kind : uint8_t {
  // Expressions
  Identifier, PrivateName, This, Super, NullLiteral, BooleanLiteral, NumericLiteral, BigIntLiteral, StringLiteral,
  RegExpLiteral, TemplateLiteral, TaggedTemplate, ArrayExpression, ObjectExpression, Property, SpreadElement,
  FunctionExpression, ArrowFunction, ClassExpression, Unary, Update, Await, Yield, Binary, Logical, Assignment,
  Conditional, Sequence, Member, OptionalMember, Call, OptionalCall, New, ImportCallee, MetaProperty,
  // Expressions of TypeScript
  As, Satisfies, TypeAssertion, NonNull, Instantiation,
  // JSX
  JsxElement, JsxAttribute, JsxName, JsxText,
  // Patterns
  ArrayPattern, ObjectPattern, AssignmentPattern, RestElement, Parameter,
  // Statements
  Program, Block, Empty, Debugger, ExpressionStatement, Return, Throw, If, For, ForIn, ForOf, While, DoWhile, With,
  Switch, SwitchCase, Try, CatchClause, Labeled, Break, Continue,
  // Declarations
  VariableDeclaration, Declarator, FunctionDeclaration, DeclareFunction, ClassDeclaration, ClassMember, Decorator,
  // Modules
  ImportDeclaration, ImportSpecifier, ImportDefaultSpecifier, ImportNamespaceSpecifier,
  ExportNamed, ExportDefault, ExportAll, ExportSpecifier, ExportNamespaceSpecifier,
  // Declarations of TypeScript
  Interface, TypeAlias, Enum, EnumMember, ModuleDeclaration, ImportEquals, ExportAssignment, NamespaceExport,
  // Types
  KeywordType, LiteralType, TypeReference, QualifiedName, TypeLiteral, UnionType, IntersectionType, ArrayType,
  TupleType, NamedTupleMember, OptionalType, RestType, ParenthesizedType, FunctionType, ConstructorType,
  ConditionalType, InferType, TypeOperator, IndexedAccessType, MappedType, TypeQuery, ImportType, TypePredicate,
  HeritageType, TypeParameter, TypeArguments, TypeParameters,
  // Members of interfaces and type literals
  PropertySignature, MethodSignature, CallSignature, ConstructSignature, IndexSignature,
};

enum class Operator : uint8_t {
  Plus, Minus, Times, Divide, Remainder, Power, ShiftLeft, ShiftRight, ShiftRightUnsigned, BitAnd, BitOr, BitXor,
  Equal, NotEqual, StrictEqual, StrictNotEqual, Less, LessEqual, Greater, GreaterEqual, In, InstanceOf,
  And, Or, Coalesce, Not, BitNot, TypeOf, Void, Delete, Increment, Decrement,
  Assign,  // Plain `=`. An `Assignment` such as `+=` has the operator that it applies.
};
// clang-format on

struct Node {
  Kind kind;
  bool parenthesized = false;  // Brackets make no node, and lie outside `span`.
  Span span;
};

using Nodes = std::span<Node*>;
template <Kind... kKinds>
using NodeOf = Tagged<Node, kKinds...>;

struct TypeList;

struct Identifier : NodeOf<Kind::Identifier> {
  string_view name;  // With escapes decoded.
};

struct BooleanLiteral : NodeOf<Kind::BooleanLiteral> {
  bool value;
};

/// A literal that is decoded only on demand, by `literals.h`; also `#name`, a JSX name or text, and `import.meta`.
struct Literal : NodeOf<Kind::StringLiteral, Kind::NumericLiteral, Kind::BigIntLiteral, Kind::RegExpLiteral,
                        Kind::PrivateName, Kind::MetaProperty, Kind::JsxName, Kind::JsxText> {
  string_view raw;
};

/// Also a template literal type, inside a `LiteralType`.
struct TemplateLiteral : NodeOf<Kind::TemplateLiteral> {
  std::span<string_view> quasis;  // Raw, and one more than there are expressions.
  Nodes expressions;
};

struct TaggedTemplate : NodeOf<Kind::TaggedTemplate> {
  Node* tag;
  TypeList* type_arguments;
  TemplateLiteral* quasi;
};

struct Array : NodeOf<Kind::ArrayExpression, Kind::ArrayPattern> {
  Nodes elements;  // A hole is null.
};

struct Object : NodeOf<Kind::ObjectExpression, Kind::ObjectPattern> {
  Nodes properties;  // Each a `Property` or a `Spread`.
};

enum class MemberRole : uint8_t { Value, Method, Getter, Setter, Constructor, Accessor, StaticBlock };

struct Property : NodeOf<Kind::Property> {
  MemberRole role;
  bool computed;
  bool shorthand;  // `key` and `value` are then two nodes with one span.
  Node* key;
  Node* value;  // For a method, a `Function` that starts after the key.
};

struct Spread : NodeOf<Kind::SpreadElement, Kind::RestElement> {
  Node* argument;
};

/// TypeScript's modifiers on class members and constructor parameters.
struct Modifiers {
  bool has_accessibility;  // public, protected or private
  bool is_static;
  bool is_readonly;
  bool is_abstract;
  bool is_override;
  bool is_declare;
};

/// `pattern?: type = initializer`. Unlike in Babel, the span of the pattern does not take in the type.
struct Parameter : NodeOf<Kind::Parameter> {
  Modifiers modifiers;
  bool optional;
  Nodes decorators;
  Node* pattern;  // May be a `RestElement`.
  Node* type;
  Node* initializer;
};

/// What functions, function types and signatures have in common.
struct Signature {
  TypeList* type_parameters;
  Nodes parameters;  // Each a `Parameter`.
  Node* return_type;
};

struct Function
    : NodeOf<Kind::FunctionDeclaration, Kind::FunctionExpression, Kind::ArrowFunction, Kind::DeclareFunction> {
  bool is_async;
  bool is_generator;
  bool is_declare;
  Identifier* id;
  Signature signature;
  Node* body;  // A `Block`, or an arrow's expression. Null in a `DeclareFunction`, which an overload is too.
};

struct Class : NodeOf<Kind::ClassDeclaration, Kind::ClassExpression> {
  bool is_abstract;
  bool is_declare;
  Nodes decorators;
  Identifier* id;
  TypeList* type_parameters;
  Node* super_class;
  TypeList* super_type_arguments;
  Nodes implements;
  Nodes members;  // Each a `ClassMember` or an `IndexSignature`.
};

struct ClassMember : NodeOf<Kind::ClassMember> {
  MemberRole role;
  Modifiers modifiers;
  bool computed;
  bool optional;
  Nodes decorators;
  Node* key;
  Node* type;
  Node* value;  // An initializer, a `Function`, or a static `Block`.
};

struct Unary : NodeOf<Kind::Unary, Kind::Update> {
  Operator op;
  bool prefix;
  Node* argument;
};

/// A keyword or a mark with one operand.
struct Operand : NodeOf<Kind::Await, Kind::Yield, Kind::Return, Kind::Throw, Kind::ExpressionStatement, Kind::Decorator,
                        Kind::ExportAssignment> {
  Node* argument;
};

struct Binary : NodeOf<Kind::Binary, Kind::Logical, Kind::Assignment, Kind::AssignmentPattern> {
  Operator op;
  Node* left;
  Node* right;
};

struct Conditional : NodeOf<Kind::Conditional, Kind::If> {
  Node* test;
  Node* consequent;
  Node* alternate;
};

struct Sequence : NodeOf<Kind::Sequence> {
  Nodes expressions;
};

/// Every link from the first `?.` of a chain onwards has an optional kind.
struct Member : NodeOf<Kind::Member, Kind::OptionalMember> {
  bool computed;
  bool optional;
  Node* object;
  Node* property;
};

struct Call : NodeOf<Kind::Call, Kind::OptionalCall, Kind::New> {
  bool optional;
  Node* callee;
  TypeList* type_arguments;
  Nodes arguments;
};

/// TypeScript around an expression, which changes nothing at run time.
struct TypedExpression : NodeOf<Kind::As, Kind::Satisfies, Kind::TypeAssertion, Kind::NonNull, Kind::Instantiation> {
  Node* expression;
  Node* type;  // The `TypeList` of an instantiation.
};

struct JsxElement : NodeOf<Kind::JsxElement> {
  Node* name;  // Null for a fragment.
  TypeList* type_arguments;
  Nodes attributes;  // Each a `JsxAttribute` or a `Spread`.
  Nodes children;    // Braces around an expression make no node.
};

struct JsxAttribute : NodeOf<Kind::JsxAttribute> {
  Node* name;
  Node* value;
};

struct Block : NodeOf<Kind::Block> {
  Nodes body;
};

struct Program : NodeOf<Kind::Program> {
  Nodes directives;  // The `'use strict'` prologue, which is not part of `body`.
  Nodes body;
  std::span<Span> comments;  // In order, with their delimiters.
};

/// `for`, `while` and `do`; also `with`, whose object is the `test`.
struct Loop : NodeOf<Kind::For, Kind::While, Kind::DoWhile, Kind::With> {
  Node* init;
  Node* test;
  Node* update;
  Node* body;
};

struct ForEach : NodeOf<Kind::ForIn, Kind::ForOf> {
  bool is_await;
  Node* left;
  Node* right;
  Node* body;
};

struct Switch : NodeOf<Kind::Switch> {
  Node* discriminant;
  Nodes cases;
};

struct SwitchCase : NodeOf<Kind::SwitchCase> {
  Node* test;
  Nodes consequent;
};

struct CatchClause : NodeOf<Kind::CatchClause> {
  Parameter* parameter;
  Block* body;
};

struct Try : NodeOf<Kind::Try> {
  Block* block;
  CatchClause* handler;
  Block* finalizer;
};

struct Labeled : NodeOf<Kind::Labeled, Kind::Break, Kind::Continue> {
  Identifier* label;
  Node* body;
};

enum class DeclarationKind : uint8_t { Var, Let, Const, Using, AwaitUsing };

struct VariableDeclaration : NodeOf<Kind::VariableDeclaration> {
  DeclarationKind declares;
  bool is_declare;
  Nodes declarators;
};

/// `id: type = init`. Unlike in Babel, the span of `id` does not take in the type.
struct Declarator : NodeOf<Kind::Declarator> {
  Node* id;
  Node* type;
  Node* init;
};

struct Specifier : NodeOf<Kind::ImportSpecifier, Kind::ImportDefaultSpecifier, Kind::ImportNamespaceSpecifier,
                          Kind::ExportSpecifier, Kind::ExportNamespaceSpecifier> {
  bool type_only;
  // Each is an identifier or a string. They are one node where there is no `as`.
  Node* local;     // Null in `export * as name`.
  Node* external;  // The imported or exported name. Null in a default or a namespace import.
};

/// `export * as name from` is an `ExportNamed` with one specifier.
struct ModuleItem : NodeOf<Kind::ImportDeclaration, Kind::ExportNamed, Kind::ExportDefault, Kind::ExportAll> {
  bool type_only;     // `import type` or `export type { }`; also an exported interface, alias or `declare`.
  Node* declaration;  // After `export default`, this may be an expression.
  Nodes specifiers;
  Literal* source;
};

}  // namespace vueloce::js
