#pragma once

#include "js/ast.h"

// TypeScript's types and declarations. They are kept as nodes because runtime props are worked out from them.
namespace vueloce::js {

// clang-format off
enum class TypeKeyword : uint8_t {
  Any, Unknown, Never, Void, Undefined, Null, Boolean, Number, BigInt, String, Symbol, Object, Intrinsic, This,
};
// clang-format on

struct KeywordType : NodeOf<Kind::KeywordType> {
  TypeKeyword keyword;
};

struct LiteralType : NodeOf<Kind::LiteralType> {
  Node* literal;  // A string, number, bigint, boolean or template literal, or a `Unary` minus.
};

/// The span of type arguments and parameters takes in the angle brackets.
struct TypeList : NodeOf<Kind::TypeArguments, Kind::TypeParameters, Kind::UnionType, Kind::IntersectionType,
                         Kind::TupleType, Kind::TypeLiteral> {
  Nodes items;
};

struct QualifiedName : NodeOf<Kind::QualifiedName> {
  Node* left;
  Identifier* right;
};

/// `A.B<C>`, `typeof a.b<C>`, and an item of an `extends` or `implements` clause.
struct TypeReference : NodeOf<Kind::TypeReference, Kind::TypeQuery, Kind::HeritageType> {
  Node* name;  // An `Identifier` or a `QualifiedName`; after `typeof`, also an `ImportType`.
  TypeList* type_arguments;
};

/// `import('source').qualifier<T>`
struct ImportType : NodeOf<Kind::ImportType> {
  Literal* source;
  Node* qualifier;
  TypeList* type_arguments;
};

/// `T[]`, `(T)`, `T?` and `...T` in a tuple, and `infer T`, whose `type` is a `TypeParameter`.
struct WrappedType
    : NodeOf<Kind::ArrayType, Kind::ParenthesizedType, Kind::OptionalType, Kind::RestType, Kind::InferType> {
  Node* type;
};

struct NamedTupleMember : NodeOf<Kind::NamedTupleMember> {
  bool optional;
  Identifier* label;
  Node* type;
};

enum class TypeOperatorKind : uint8_t { KeyOf, Readonly, Unique };

struct TypeOperator : NodeOf<Kind::TypeOperator> {
  TypeOperatorKind op;
  Node* type;
};

struct IndexedAccessType : NodeOf<Kind::IndexedAccessType> {
  Node* object;
  Node* index;
};

struct ConditionalType : NodeOf<Kind::ConditionalType> {
  Node* check;
  Node* extends;
  Node* when_true;
  Node* when_false;
};

struct TypeParameter : NodeOf<Kind::TypeParameter> {
  string_view name;
  Node* constraint;
  Node* default_type;
};

/// How a mapped type writes `?` or `readonly`: not at all, bare, with `+`, or with `-`.
enum class MappedModifier : uint8_t { None, Plain, Add, Remove };

/// `{ [parameter in constraint as name_type]?: type }`
struct MappedType : NodeOf<Kind::MappedType> {
  MappedModifier optional;
  MappedModifier readonly;
  TypeParameter* parameter;
  Node* name_type;
  Node* type;
};

/// `asserts parameter is type`
struct TypePredicate : NodeOf<Kind::TypePredicate> {
  bool asserts;
  Node* parameter;
  Node* type;
};

/// The value type of an index signature is its return type.
struct FunctionType : NodeOf<Kind::FunctionType, Kind::ConstructorType, Kind::CallSignature, Kind::ConstructSignature,
                             Kind::IndexSignature> {
  Signature signature;
};

struct MemberSignature : NodeOf<Kind::PropertySignature, Kind::MethodSignature> {
  MemberRole role;
  bool computed;
  bool optional;
  bool is_readonly;
  Node* key;
  Node* type;  // For a method or an accessor, a `FunctionType`.
};

struct Interface : NodeOf<Kind::Interface> {
  bool is_declare;
  Identifier* id;
  TypeList* type_parameters;
  Nodes extends;
  TypeList* body;  // A `TypeLiteral`.
};

struct TypeAlias : NodeOf<Kind::TypeAlias> {
  bool is_declare;
  Identifier* id;
  TypeList* type_parameters;
  Node* type;
};

struct Enum : NodeOf<Kind::Enum> {
  bool is_const;
  bool is_declare;
  Identifier* id;
  Nodes members;
};

struct EnumMember : NodeOf<Kind::EnumMember> {
  Node* id;  // An identifier or a string.
  Node* initializer;
};

/// `namespace A.B {}`, `declare module 'a' {}` and `declare global {}`.
struct ModuleDeclaration : NodeOf<Kind::ModuleDeclaration> {
  bool is_declare;
  bool is_global;
  Node* id;    // An identifier or a string.
  Node* body;  // A `Block`, or the `ModuleDeclaration` of `B` in `A.B`.
};

/// `import id = reference`, and `export as namespace id`.
struct ImportEquals : NodeOf<Kind::ImportEquals, Kind::NamespaceExport> {
  bool is_export;
  bool type_only;
  Identifier* id;
  Node* reference;  // A name, or the string in `require('…')`.
};

}  // namespace vueloce::js
