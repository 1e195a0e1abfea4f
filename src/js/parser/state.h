#pragma once

#include <utility>

#include "base/name_map.h"
#include "js/parser/lexer.h"

// What the parser keeps in mind about the code around the current token.
namespace vueloce::js {

/// Gives a variable another value for as long as it lives.
template <class T>
class Override {
 public:
  template <class Value>
  Override(T& variable, Value value) : variable_(variable), saved_(std::exchange(variable, static_cast<T>(value))) {}
  ~Override() { variable_ = saved_; }
  Override(const Override&) = delete;
  Override& operator=(const Override&) = delete;

 private:
  T& variable_;
  T saved_;
};

using Context = uint32_t;
constexpr Context kStrict = 1 << 0;
constexpr Context kAmbient = 1 << 1;  // Inside `declare`, or a `.d.ts` file.
constexpr Context kAllowsAwait = 1 << 2;
constexpr Context kAllowsYield = 1 << 3;
constexpr Context kAllowsReturn = 1 << 4;
constexpr Context kAllowsBreak = 1 << 5;
constexpr Context kAllowsContinue = 1 << 6;
constexpr Context kAllowsSuperProperty = 1 << 7;
constexpr Context kAllowsSuperCall = 1 << 8;
constexpr Context kAllowsNewTarget = 1 << 9;
constexpr Context kInParameters = 1 << 10;
constexpr Context kInClassInitializer = 1 << 11;
constexpr Context kInStaticBlock = 1 << 12;
constexpr Context kInConstructor = 1 << 13;
constexpr Context kKeptInFunctions = kStrict | kAmbient;
constexpr Context kKeptInArrows =
    kKeptInFunctions | kAllowsSuperProperty | kAllowsSuperCall | kAllowsNewTarget | kInClassInitializer;

/// What an expression must leave to the code around it. Brackets lift these.
enum class Limits : uint8_t {
  None,
  ForHead,     // `in` is not an operator.
  Consequent,  // A `:` must follow, so `(a) : b => c` may not be an arrow function with a return type.
};

/// Where a statement stands, which decides what it may declare.
enum class Place : uint8_t { List, Body, IfBodyOrLabel };

enum class TypePlace : uint8_t { Anywhere, AfterExtends };
enum class TemplateUse : uint8_t { Plain, Tagged, Type };

/// How a member or call is joined to what comes before it: in `a.b?.c.d`, each of these in turn.
enum class Link : uint8_t { Plain, Optional, AfterOptional };

/// What cannot be told from its first few tokens.
enum class Guess : uint8_t { Arrow = 1, TypeArguments = 2, FunctionType = 4, InferConstraint = 8 };

enum class Likelihood : uint8_t { No, Maybe, Yes };

struct Checkpoint {
  Lexeme token;
  uint32_t comments;
  uint32_t doubts;
  bool failed;
};

/// An array or object is parsed as a literal, and turns into a pattern if `=` follows. `{ a = 1 }` is valid only if it
/// does, and `[...a, b]` only if it does not.
struct Doubt {
  const Node* literal;
  Kind invalid_as;
  Span span;
  const char* message;
};

/// A member of a class, object or interface, up to the end of its key.
struct MemberHead {
  MemberRole role;
  bool is_async;
  bool is_generator;
  bool computed;
  Node* key;
};

using ModifierSet = uint8_t;
constexpr ModifierSet kAccessibility = 1 << 0;
constexpr ModifierSet kStatic = 1 << 1;
constexpr ModifierSet kReadonly = 1 << 2;
constexpr ModifierSet kAbstract = 1 << 3;
constexpr ModifierSet kOverride = 1 << 4;
constexpr ModifierSet kDeclare = 1 << 5;

/// How a name is declared. TypeScript lets one name be declared in several ways, so these combine as bits.
using Binding = uint16_t;
constexpr Binding kVar = 1 << 0;
constexpr Binding kLexical = 1 << 1;
constexpr Binding kSloppyFunction = 1 << 2;
constexpr Binding kParameter = 1 << 3;
constexpr Binding kCatchName = 1 << 4;
constexpr Binding kClass = 1 << 5;
constexpr Binding kInterface = 1 << 6;
constexpr Binding kTypeAlias = 1 << 7;
constexpr Binding kEnum = 1 << 8;
constexpr Binding kConstEnum = 1 << 9;
constexpr Binding kTypeScriptImport = 1 << 10;
constexpr Binding kMergeable = 1 << 11;  // A namespace, an overload or a `declare class`.

/// Is the innermost scope for as long as it lives.
class Scope {
 public:
  enum class Type : uint8_t { Block, Function, Module, Namespace };

  Scope(Scope*& innermost, Type scope_type) : type(scope_type), outer(innermost), innermost_(innermost, this) {}

  Type type;
  Scope* outer;
  NameMap<Binding> names;

 private:
  Override<Scope*> innermost_;
};

struct Label {
  string_view name;
  uint32_t begin;
  uint32_t body_begin;
  mutable bool is_loop;
  const Label* outer;
};

struct ClassBody {
  const Class& node;
  bool has_constructor = false;
  NameMap<const ClassMember*> private_members;  // Null once a name has both its getter and its setter.
};

struct Exports {
  NameSet names;
  List<const Identifier*> locals;  // To be declared by the end of the module.
};

}  // namespace vueloce::js
