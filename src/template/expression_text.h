#pragma once

#include "template/ast.h"

// Writing expressions out, and making larger ones from them, so that they stay mapped to the source.
namespace vueloce::templates {

/// Where the content of an expression from the template starts in `source`.
inline uint32_t content_offset(const Expression& expression, string_view source) {
  const auto offset =
      reinterpret_cast<uintptr_t>(expression.content.data()) - reinterpret_cast<uintptr_t>(source.data());
  return offset < source.size() ? static_cast<uint32_t>(offset) : expression.loc.begin;
}

/// Whether an expression is of that kind, and has no brackets around it.
inline bool is_bare(const Expression& expression, js::Kind kind) {
  return expression.ast && expression.ast->kind == kind && !expression.ast->parenthesized;
}

inline void write_expression(Output& out, const Expression& expression, string_view source) {
  if (expression.rewritten) return out.append_code({expression.content, expression.rewritten->mappings});
  if (out.with_map() && !expression.loc.empty()) {
    const bool is_verbatim = !expression.is_static && !expression.is_processed;
    out.map_to(is_verbatim ? content_offset(expression, source) : expression.loc.begin,
               is_verbatim ? expression.content.size() : 0);
  }
  if (expression.is_static) return out.append(Quoted{expression.content});
  out.append(expression.content);
}

/// Joins code and expressions into a compound expression, which is as constant as the least constant of them.
class Composer {
 public:
  Composer(Arena& arena, string_view source, bool with_map, size_t capacity)
      : out_(arena, capacity, with_map), source_(source) {}

  static size_t size_of(string_view code) { return code.size(); }
  static size_t size_of(const Expression* expression) { return expression->content.size(); }

  void add(string_view code) { out_.append(code); }

  void add(const Expression* expression) {
    write_expression(out_, *expression, source_);
    if (expression->constancy < constancy_) constancy_ = expression->constancy;
    if (expression->rewritten) scope_names_ = expression->rewritten->scope_names;
  }

  Expression* finish() const {
    auto* result = make_node<Expression>(out_.arena());
    result->is_compound = result->is_processed = true;
    result->constancy = constancy_;
    result->content = out_.view();
    if (out_.with_map() || !scope_names_.empty()) {
      result->rewritten = out_.arena().make<Rewritten>(scope_names_, out_.code().mappings);
    }
    return result;
  }

 private:
  Output out_;
  string_view source_;
  Constancy constancy_ = Constancy::CanStringify;
  std::span<const string_view> scope_names_;
};

/// Appends `text` as a JavaScript string in single quotes.
inline void append_single_quoted(Buffer& out, string_view text) {
  out.append('\'');
  for (const char c : text) {
    if (c == '\'' || c == '\\' || c == '\n' || c == '\r') out.append('\\');
    out.append(c == '\n' ? 'n' : c == '\r' ? 'r' : c);
  }
  out.append('\'');
}

}  // namespace vueloce::templates
