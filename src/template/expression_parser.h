#pragma once

#include "base/diagnostics.h"
#include "template/ast.h"
#include "template/options.h"

namespace vueloce::templates {

/// What a piece of JavaScript in a template is expected to be.
enum class ExpressionRole : uint8_t { Value, Parameters, Handler };

/// Makes the template's expressions, and parses each once.
class ExpressionParser {
 public:
  ExpressionParser(Arena& arena, Diagnostics& diagnostics, const ParserOptions& options)
      : arena_(arena), diagnostics_(diagnostics), options_(options) {}

  Expression* make_static(string_view content, Span loc) const;
  Expression* make_unparsed(string_view content, Span loc) const;

  /// Parses at once if identifiers are to be prefixed, and reports a syntax error at the start of `loc`.
  Expression* make(string_view content, Span loc, ExpressionRole role = ExpressionRole::Value) const;

  /// Gives an unparsed expression its `syntax` and `ast`. Returns what is wrong with it, if anything.
  string_view parse(Expression& expression, ExpressionRole role) const;
  /// A copy that has been parsed, for a question about it. Reports nothing.
  Expression parsed(Expression expression, ExpressionRole role) const;
  void report(Span loc, string_view problem) const;

  /// Takes the value of a `v-for` apart. Null if it has no `in` or `of`.
  ForParts* make_for_parts(const Expression& whole) const;

 private:
  Arena& arena_;
  Diagnostics& diagnostics_;
  const ParserOptions& options_;
};

/// A function expression or an arrow function, whatever type assertions are around it.
bool is_function(const js::Node* node);

}  // namespace vueloce::templates
