#include "types/assignable.h"

#include <algorithm>
#include <cstdlib>

#include "base/unicode.h"
#include "types/evaluate.h"
#include "types/identical.h"
#include "types/indexed_access.h"
#include "types/library.h"
#include "types/members.h"
#include "types/references.h"
#include "types/signatures.h"
#include "types/values.h"

namespace vueloce::types {
namespace {

using enum Verdict;

bool is_placeholder(const Value* value) { return value && value->form == Form::Placeholder; }

bool is_number(string_view text) {
  const std::string terminated(text);
  char* end = nullptr;
  std::strtod(terminated.c_str(), &end);
  return !text.empty() && *end == '\0' && text.find_first_of("iInN") == string_view::npos;
}

class Comparison {
 public:
  explicit Comparison(Context& context) : context_(context) {}

  Verdict types(Type* source, Type* target) {
    if (!source || !target) return Failed;
    if (source == target) return Yes;
    const Value* wanted = evaluate(context_, target);
    if (!wanted) return Failed;
    if (wanted->form <= Form::Unknown) return Yes;
    if (is_placeholder(wanted)) return infer(source, *wanted->inference);
    const Value* given = evaluate(context_, source);
    if (!given) return Failed;
    if (!is_placeholder(given)) return values(given, wanted);
    given->inference->contravariant.push(context_.arena, target);
    return Yes;
  }

  Verdict values(const Value* source, const Value* target) {
    const Step step(context_, nullptr, nullptr);
    if (!step) return Failed;
    if (source == target || target->form <= Form::Unknown || source->form == Form::Never) return Yes;
    if (is_placeholder(target)) return infer(type_of(context_, source), *target->inference);
    if (source->form == Form::Any) return verdict_of(target->form != Form::Never);
    if (source->form == Form::Union) return all_of(source->items, [&](auto item) { return values(item, target); });
    if (target->form == Form::Union) return to_union(source, *target);
    if (target->form == Form::Intersection)
      return all_of(target->items, [&](auto item) { return values(source, item); });
    if (target->form == Form::Object) return to_object(source, *target->object);
    if (source->form == Form::Intersection)
      return any_of(source->items, [&](auto item) { return values(item, target); });
    switch (target->form) {
      case Form::Void: return verdict_of(source->form == Form::Undefined);
      case Form::NonPrimitive: return verdict_of(source->form >= Form::Tuple);
      case Form::String: return verdict_of(source->form == Form::StringLiteral || source->form == Form::Pattern);
      case Form::Number: return verdict_of(source->form == Form::NumberLiteral);
      case Form::BigInt: return verdict_of(source->form == Form::BigIntLiteral);
      case Form::Pattern: return source->form == Form::StringLiteral ? to_pattern(source->text, *target) : No;
      case Form::Tuple: return source->form == Form::Tuple ? to_tuple(*source, *target) : No;
      case Form::Library: return to_library(*source, *target);
      default: return verdict_of(source->form == target->form && source->text == target->text);
    }
  }

 private:
  struct Pair {
    const void* source;
    const Type* target;

    bool operator==(const Pair&) const = default;
  };

  Verdict infer(Type* source, Inference& inference) {
    const Verdict verdict = inference.constraint ? types(source, inference.constraint) : Yes;
    if (verdict == Yes) inference.covariant.push(context_.arena, source);
    return verdict;
  }

  /// An `infer` gets only what the other alternatives leave.
  Verdict to_union(const Value* source, const Value& target) {
    if (source->form == Form::StringLiteral && target.strings->contains(source->text)) return Yes;
    if (target.strings->size() == target.items.size() && source->form != Form::Intersection) return No;
    const Verdict verdict =
        any_of(target.items, [&](auto item) { return is_placeholder(item) ? No : values(source, item); });
    if (verdict != No) return verdict;
    return any_of(target.items, [&](auto item) { return is_placeholder(item) ? values(source, item) : No; });
  }

  /// Each hole takes the text up to the next fixed part, or one character if another hole follows at once.
  Verdict to_pattern(string_view text, const Value& pattern) {
    const string_view start = pattern.around_holes.front();
    const string_view end = pattern.around_holes.back();
    if (text.size() < start.size() + end.size() || !text.starts_with(start) || !text.ends_with(end)) return No;
    text = text.substr(start.size(), text.size() - start.size() - end.size());
    for (size_t i = 0; i + 1 < pattern.items.size(); ++i) {
      const string_view next = pattern.around_holes[i + 1];
      const size_t size = next.empty() && !text.empty() ? first_code_point(text).size : text.find(next);
      if (text.empty() || size == string_view::npos) return No;
      if (const Verdict verdict = to_hole(text.substr(0, size), pattern.items[i]); verdict != Yes) return verdict;
      text.remove_prefix(size + next.size());
    }
    return to_hole(text, pattern.items.back());
  }

  Verdict to_hole(string_view text, const Value* hole) {
    Verdict verdict = values(literal(context_, Form::StringLiteral, text), hole);
    if (verdict == No && is_number(text)) verdict = values(literal(context_, Form::NumberLiteral, text), hole);
    if (verdict == No && is_one_of(text, "true", "false"))
      verdict = values(literal(context_, Form::BooleanLiteral, text), hole);
    return verdict;
  }

  Verdict to_element(const Element& source, const Element& target) {
    if (target.kind == Element::Kind::Required && source.kind != Element::Kind::Required) return No;
    return target.is_fixed() && !source.is_fixed() ? No : types(source.type, target.type);
  }

  Verdict to_tuple(const Value& source, const Value& target) {
    if (source.is_readonly && !target.is_readonly) return No;
    std::span<Element> given = source.elements;
    std::span<Element> wanted = target.elements;
    for (const bool from_start : {true, false}) {
      const auto next = [&](std::span<Element> elements) { return from_start ? elements.front() : elements.back(); };
      const auto drop = [&](std::span<Element>& elements) {
        elements = elements.subspan(from_start, elements.size() - 1);
      };
      for (; !wanted.empty() && next(wanted).is_fixed(); drop(wanted)) {
        if (given.empty() && next(wanted).kind == Element::Kind::Optional) continue;
        const Verdict verdict = given.empty() ? No : to_element(next(given), next(wanted));
        if (verdict != Yes) return verdict;
        drop(given);
      }
    }
    if (wanted.empty()) return verdict_of(given.empty());
    if (wanted[0].kind == Element::Kind::Placeholder) return types(type_of_tuple(given), wanted[0].type);
    if (given.empty()) return types(type_of(context_, simple(Form::Never)), wanted[0].type);
    return all_of(given, [&](const Element& element) { return types(element.type, wanted[0].type); });
  }

  Type* type_of_tuple(std::span<Element> elements) { return type_of(context_, tuple_of(context_, List(elements))); }

  Verdict to_library(const Value& source, const Value& target) {
    const string_view name = target.text;
    if (name == "Object") return verdict_of(source.form > Form::Null);
    if (source.is_primitive()) {
      const bool is_boolean = source.form == Form::BooleanLiteral;
      return verdict_of(is_boolean ? name == "Boolean"
                                   : (name == "String" && values(&source, simple(Form::String)) == Yes) ||
                                         (name == "Number" && values(&source, simple(Form::Number)) == Yes));
    }
    if (source.form == Form::Object && name == "Function") {
      const Members* members = members_of(context_, source.object);
      return members ? verdict_of(!members->calls.empty() || !members->constructors.empty()) : Failed;
    }
    if (source.form == Form::Tuple && is_one_of(name, "Iterable", "ArrayLike") && !target.elements.empty()) {
      return to_tuple(source, *array_of(context_, target.elements[0].type, true));
    }
    if (source.form != Form::Library || !is_kind_of(source.text, name)) return No;
    for (size_t i = 0; i < std::min(source.elements.size(), target.elements.size()); ++i) {
      if (const Verdict verdict = types(source.elements[i].type, target.elements[i].type); verdict != Yes)
        return verdict;
    }
    return Yes;
  }

  Verdict to_object(const Value* source, Type& target) {
    if (source->form <= Form::Null) return No;
    // A recursive type comes back to a comparison that is under way, and only the rest of it can tell against it.
    const Pair pair{source->object ? static_cast<const void*>(source->object) : source, &target};
    if (source->object == &target || under_way_.contains(pair)) return Yes;
    if (source->object && source->object->node == target.node && infer_arguments(*source->object, target)) return Yes;
    const Members* wanted = members_of(context_, &target);
    if (!wanted) return Failed;
    if (source->form == Form::Library || source->form < Form::Union) return opaque_to_members(*source, *wanted);
    const Members* given = members_of_objects(*source);
    if (!given) return Failed;
    under_way_.push(context_.arena, pair);
    const Verdict verdict = to_members(*given, *wanted);
    under_way_.pop();
    return verdict;
  }

  /// `Box<string> extends Box<infer T>` gives `string`, whatever `Box` does with it.
  bool infer_arguments(const Type& source, const Type& target) {
    const auto has_placeholder = [](const Binding* binding) { return is_placeholder(binding->type->value.full); };
    if (!source.declaration || !target.scope.bindings) return false;
    for (const Binding* wanted = target.scope.bindings; wanted; wanted = wanted->outer) {
      if (!has_placeholder(wanted) || !source.scope.find(wanted->name)) return false;
    }
    for (const Binding* wanted = target.scope.bindings; wanted; wanted = wanted->outer) {
      if (types(source.scope.find(wanted->name)->type, wanted->type) != Yes) return false;
    }
    return true;
  }

  /// Of `string & { brand: 'id' }`, those of the object.
  const Members* members_of_objects(const Value& source) {
    Types parts;
    for (const Value* item : source.form == Form::Intersection ? source.items : alternatives(context_, &source)) {
      if (item->form == Form::Object || item->form == Form::Tuple) parts.push(context_.arena, type_of(context_, item));
    }
    return members_of(context_, combine(context_, js::Kind::IntersectionType, parts));
  }

  /// The source is a primitive, `object`, or a type of the library.
  Verdict opaque_to_members(const Value& source, const Members& wanted) {
    const bool is_library = source.form == Form::Library;
    if (!wanted.calls.empty() || !wanted.constructors.empty())
      return verdict_of(is_library && source.text.ends_with("Constructor"));
    if (!wanted.indexes.empty()) return source.is_primitive() ? No : takes_anything(wanted.indexes[0]);
    const bool is_string = values(&source, simple(Form::String)) == Yes;
    bool may_have_all = is_library;
    bool needs_any = false;
    for (const auto& [name, member] : wanted.named) {
      if (member.optional) continue;
      if (is_string && name == "length" && wanted.named.size() == 1)
        return types(type_of(context_, simple(Form::Number)), member.type);
      needs_any = true;
      may_have_all = may_have_all && !member.has_symbol_key && !name.starts_with('_');
    }
    if (!needs_any) return verdict_of(wanted.named.empty() || source.form == Form::NonPrimitive);
    if (!may_have_all) return No;
    context_.fail(Error::Undecidable, "it depends on the members of `", source.text,
                  "`, which are not in the project's source");
    return Failed;
  }

  Verdict takes_anything(const IndexSignature& index) {
    const Value* value = evaluate(context_, index.value);
    return value ? verdict_of(value->form == Form::Any) : Failed;
  }

  Verdict to_members(const Members& given, const Members& wanted) {
    bool needs_any = !wanted.calls.empty() || !wanted.constructors.empty() || !wanted.indexes.empty();
    bool shares_any = false;
    for (const auto& [name, member] : wanted.named) {
      const Member* present = given.named.find(name);
      if (!member.optional && (!present || present->optional)) return No;
      needs_any = needs_any || !member.optional;
      shares_any = shares_any || present;
    }
    // A type of optional members only is not met by one that has none of them.
    if (!needs_any && !shares_any && !wanted.named.empty())
      return verdict_of(given.named.empty() && given.calls.empty());
    Verdict verdict = all_of(wanted.named, [&](const auto& entry) {
      const Member* present = given.named.find(entry.name);
      return present && present->type ? types(present->type, type_when_read(context_, entry.value)) : Yes;
    });
    if (verdict == Yes) verdict = to_signatures(given.calls, wanted.calls);
    if (verdict == Yes) verdict = to_signatures(given.constructors, wanted.constructors);
    return verdict == Yes ? all_of(wanted.indexes, [&](const auto& index) { return to_index(given, index); }) : verdict;
  }

  Verdict to_index(const Members& given, const IndexSignature& index) {
    const Value* keys = evaluate(context_, index.key);
    if (!keys) return Failed;
    if ((given.is_array && keys->form != Form::Number) || !given.calls.empty()) return takes_anything(index);
    const Verdict verdict = all_of(given.named, [&](const auto& entry) {
      const Value* key = key_of(context_, entry.name, entry.value);
      const bool is_covered = keys->form == Form::String || values(key, keys) == Yes;
      if (is_placeholder(keys) || is_covered) return entry.value.type ? types(entry.value.type, index.value) : Yes;
      return Yes;
    });
    return verdict == Yes ? all_of(given.indexes, [&](const auto& own) { return types(own.value, index.value); })
                          : verdict;
  }

  /// Of overloads, the last is the one to infer from.
  Verdict to_signatures(const Types& given, const Types& wanted) {
    return all_of(wanted, [&](const Type* target) {
      Verdict verdict = No;
      for (size_t i = given.size(); verdict == No && i-- > 0;) verdict = to_signature(*given[i], *target);
      return verdict;
    });
  }

  Verdict to_signature(const Type& source, const Type& target) {
    if (const std::optional<Verdict> verdict = compare_probes(context_, source, target)) return *verdict;
    const Value* takes = parameters_of(context_, source);
    const Value* gets = takes ? parameters_of(context_, target) : nullptr;
    Verdict verdict = gets ? to_parameters(takes->elements, gets->elements) : Failed;
    Type* own_this = this_parameter(context_, source);
    Type* given_this = this_parameter(context_, target);
    if (verdict == Yes && own_this && given_this) verdict = types(given_this, own_this);
    if (verdict != Yes) return verdict;
    Type* result = return_type(context_, target);
    return evaluate(context_, result) == simple(Form::Void) ? Yes : types(return_type(context_, source), result);
  }

  Verdict to_parameters(std::span<Element> takes, std::span<Element> gets) {
    for (; !gets.empty(); gets = gets.subspan(1)) {
      const Element& argument = gets[0];
      if (argument.kind == Element::Kind::Placeholder) return types(type_of_tuple(takes), argument.type);
      if (!argument.is_fixed())
        return all_of(takes, [&](const Element& each) { return types(argument.type, each.type); });
      if (takes.empty()) continue;
      if (const Verdict verdict = types(argument.type, takes[0].type); verdict != Yes) return verdict;
      if (takes[0].is_fixed()) takes = takes.subspan(1);
    }
    return verdict_of(takes.empty() || takes[0].kind != Element::Kind::Required);
  }

  Context& context_;
  List<Pair> under_way_;
};

}  // namespace

Verdict is_assignable(Context& context, Type* source, Type* target) {
  return Comparison(context).types(source, target);
}

Verdict is_assignable(Context& context, const Value* source, const Value* target) {
  return Comparison(context).values(source, target);
}

}  // namespace vueloce::types
