#pragma once

#include <cstdint>
#include <iterator>

#include "base/span.h"

namespace vueloce::js {

/// Grouped so that the parser's common questions are comparisons. `kSpellings` has the same order.
// clang-format off
enum class Token : uint8_t {
  // What ends an expression
  End, CloseParen, CloseBracket, CloseBrace, Comma, Semicolon, Colon,
  // What may go on with a chain of members and calls
  Dot, OpenParen, OpenBracket, QuestionDot, Backtick, Bang, Less, ShiftLeft,
  // With the two before them, the binary operators. `Infix` is any that has no other use.
  Greater, Plus, Minus, Star, Slash, Pipe, Ampersand, Infix,
  Assign, CompoundAssign, Question, Arrow, Ellipsis, OpenBrace, Tilde, Update, At,
  // From here on, what may name a property
  PrivateName, StringLiteral, NumericLiteral, BigIntLiteral,
  // Words that are names wherever they are not keywords
  Identifier, Abstract, Accessor, As, Assert, Asserts, Async, Declare, From, Get, Global, Infer, Is, Keyof, Module,
  Namespace, Of, Out, Override, Readonly, Require, Satisfies, Set, Type, Unique, Using,
  Any, Unknown, Never, Undefined, Boolean, Number, BigInt, String, Symbol, Object, Intrinsic,
  // Words that are names in some places only
  Arguments, Await, Yield, Implements, Interface, Let, Package, Private, Protected, Public, Static,
  // Reserved words
  Break, Case, Catch, Class, Const, Continue, Debugger, Default, Delete, Do, Else, Enum, Export, Extends, False,
  Finally, For, Function, If, Import, In, InstanceOf, New, Null, Return, Super, Switch, This, Throw, True, Try,
  TypeOf, Var, Void, While, With, EscapedKeyword,
};

inline constexpr string_view kSpellings[] = {
  "", ")", "]", "}", ",", ";", ":",
  ".", "(", "[", "?.", "`", "!", "<", "<<",
  ">", "+", "-", "*", "/", "|", "&", "",
  "=", "", "?", "=>", "...", "{", "~", "", "@",
  "", "", "", "",
  "", "abstract", "accessor", "as", "assert", "asserts", "async", "declare", "from", "get", "global", "infer", "is",
  "keyof", "module", "namespace", "of", "out", "override", "readonly", "require", "satisfies", "set", "type", "unique",
  "using",
  "any", "unknown", "never", "undefined", "boolean", "number", "bigint", "string", "symbol", "object", "intrinsic",
  "arguments", "await", "yield", "implements", "interface", "let", "package", "private", "protected", "public",
  "static",
  "break", "case", "catch", "class", "const", "continue", "debugger", "default", "delete", "do", "else", "enum",
  "export", "extends", "false", "finally", "for", "function", "if", "import", "in", "instanceof", "new", "null",
  "return", "super", "switch", "this", "throw", "true", "try", "typeof", "var", "void", "while", "with", "",
};
// clang-format on
static_assert(std::size(kSpellings) == static_cast<size_t>(Token::EscapedKeyword) + 1);

constexpr string_view spelling(Token token) { return kSpellings[static_cast<uint8_t>(token)]; }

constexpr bool is_between(Token token, Token first, Token last) { return token >= first && token <= last; }
constexpr bool ends_expression(Token token) { return token <= Token::Colon; }
constexpr bool continues_chain(Token token) { return is_between(token, Token::Dot, Token::ShiftLeft); }
constexpr bool is_operator_mark(Token token) { return is_between(token, Token::Less, Token::Infix); }
constexpr bool starts_key(Token token) { return token >= Token::PrivateName || token == Token::OpenBracket; }
constexpr bool is_word(Token token) { return token >= Token::Identifier; }
/// A word that is not always reserved.
constexpr bool is_name(Token token) { return is_between(token, Token::Identifier, Token::Static); }
/// A word that is never reserved.
constexpr bool is_plain_name(Token token) { return is_between(token, Token::Identifier, Token::Intrinsic); }

}  // namespace vueloce::js
