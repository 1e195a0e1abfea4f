#pragma once

#include <algorithm>

#include "base/buffer.h"
#include "base/list.h"

namespace vueloce::vue2 {

/// A part of generated code that needs attention when `with(this)` is removed.
struct Mark {
  enum class Kind : uint8_t {
    Helper,      // The start of a name such as `_v`, which the component provides.
    Expression,  // Code that came from the template. The next two say more of where it stands.
    Value,       // In an object literal, where `a, b` is two members.
    Arguments,   // In a call, where there may be any number.
    Parameters,  // Their names are local until the matching `FunctionEnd`.
    FunctionEnd,
    WithStart,
    WithEnd,
  };

  Kind kind;
  Span span;    // In the generated code.
  Span origin;  // In the template.
};

/// Generated code, with its marks. Vue parses all of the code again to find what they point at.
class CodeWriter : public Buffer {
 public:
  using Buffer::Buffer;

  std::span<const Mark> marks() const { return marks_; }

  /// `code` starts with a helper's name.
  void helper(string_view code) { marked(Mark::Kind::Helper, code); }
  void expression(string_view code) { marked(Mark::Kind::Expression, code); }
  void value(string_view code) { marked(Mark::Kind::Value, code); }
  void arguments(string_view code) { marked(Mark::Kind::Arguments, code); }

  template <class WriteResult>
  void function(string_view parameters, WriteResult write_result) {
    append("function(");
    marked(Mark::Kind::Parameters, parameters);
    append("){return ");
    write_result();
    marked(Mark::Kind::FunctionEnd, "}");
  }

  template <class WriteResult>
  void with_this(WriteResult write_result) {
    marked(Mark::Kind::WithStart, "with(this){");
    append("return ");
    write_result();
    marked(Mark::Kind::WithEnd, "}");
  }

  /// An object literal of members that each have a `name`. Those whose name is an expression are added by `_d`.
  template <class Members, class IsDynamic, class WriteValue>
  void object(const Members& members, IsDynamic has_dynamic_name, WriteValue write_value) {
    const bool has_dynamic = std::any_of(members.begin(), members.end(), has_dynamic_name);
    if (has_dynamic) helper("_d(");
    append('{');
    Separator comma(",");
    for (const auto& member : members) {
      if (has_dynamic_name(member)) continue;
      append(comma(), Quoted{member.name}, ':');
      write_value(member);
    }
    append('}');
    if (!has_dynamic) return;

    append(",[");
    comma = Separator(",");
    for (const auto& member : members) {
      if (!has_dynamic_name(member)) continue;
      append(comma());
      expression(member.name);
      append(',');
      write_value(member);
    }
    append("])");
  }

  void include(const CodeWriter& other) {
    for (Mark mark : other.marks()) {
      mark.span = {mark.span.begin + size(), mark.span.end + size()};
      marks_.push(arena(), mark);
    }
    append(other.view());
  }

  Span origin;  // The node that is being written.

 private:
  void marked(Mark::Kind kind, string_view code) {
    const uint32_t begin = size();
    append(code);
    marks_.push(arena(), {kind, {begin, size()}, origin});
  }

  List<Mark> marks_;
};

}  // namespace vueloce::vue2
