#pragma once

#include <optional>

#include "base/diagnostics.h"
#include "types/errors.h"
#include "types/files/cache.h"
#include "types/resolver.h"
#include "types/type.h"

namespace vueloce::types {

/// How far the resolver may go.
///
/// Where the official compiler cannot list a props type's members, it refuses the component, so we may go further. But
/// where it cannot follow the type of one prop, it writes `type: null`, and so must we. There is one set of rules for
/// both: each rule that Vue lacks first asks `Context::go_beyond_vue`.
enum class Reach : uint8_t { Full, WithinVue };

/// The state of the questions about one component. A function that takes it and returns null has recorded why.
class Context {
 public:
  Context(Arena& arena, const Component& component, const Options& options);

  Arena& arena;
  const Options& options;
  const Module& component;
  Reach reach = Reach::Full;
  /// How many times a rule that Vue lacks has been used.
  uint32_t steps_beyond_vue = 0;
  List<string_view> deps;
  NameMap<Type*> instances;

  Files& files();
  std::span<const Module* const> global_type_modules();
  void add_dep(string_view path);

  /// Says whether the reach allows it.
  bool go_beyond_vue() {
    if (reach == Reach::Full) ++steps_beyond_vue;
    return reach == Reach::Full;
  }

  /// Records why the type at hand cannot be worked out. The reason is given in parts, as to `Buffer::append`.
  template <class... Parts>
  std::nullptr_t fail(Error code, const Parts&... reason) {
    if (reach == Reach::Full && !is_stuck_) record_failure(code, concat(arena, reason...));
    return nullptr;
  }

  const Problem& failure() const { return failure_; }
  /// For when a second attempt has failed too, and the first one's reason is the better.
  void restore_failure(const Problem& earlier) { failure_ = is_stuck_ ? failure_ : earlier; }
  /// The source of a type on one line, for a message.
  string_view excerpt(const Type& type) const;

  /// Counts work, and says whether there may be more.
  bool spend(size_t amount);
  bool is_spent() const;
  /// After an endless type or too much work, everything fails at once, and no failure may be passed over.
  bool is_stuck() const { return is_stuck_; }
  void begin_question(Reach first_reach);

  /// The answer for the present reach, which is worked out at most once.
  template <class T, class WorkOut>
  const T* answer(const Type& type, Answers<T>& answers, WorkOut work_out);

 private:
  friend class Step;

  /// A type that is being worked out, or a file that is being searched.
  struct Place {
    const js::Node* node;
    const Module* module;
  };

  void record_failure(Error code, string_view reason);
  void give_up(Error code, string_view reason);
  string_view excerpt(Place place) const;

  std::optional<Files> files_;
  List<const Module*> global_type_modules_;
  List<Place> trail_;
  size_t work_ = 0;
  bool is_stuck_ = false;
  Problem failure_{};
};

/// One level of recursion. It is false if there may be none.
class Step {
 public:
  Step(Context& context, const js::Node* node, const Namespace* names);
  Step(Context& context, const Type& type) : Step(context, type.node, type.scope.names) {}
  ~Step() { context_.trail_.pop(); }
  Step(const Step&) = delete;
  Step& operator=(const Step&) = delete;

  explicit operator bool() const { return !context_.is_stuck(); }

 private:
  Context& context_;
};

template <class T, class WorkOut>
const T* Context::answer(const Type& type, Answers<T>& answers, WorkOut work_out) {
  if (const T* known = reach == Reach::Full ? answers.full : answers.within_vue) {
    if (known != answers.within_vue) ++steps_beyond_vue;
    return known;
  }
  const Step step(*this, type);
  const uint32_t before = steps_beyond_vue;
  const T* result = step ? work_out() : nullptr;
  if (reach == Reach::Full) answers.full = result;
  if (result && steps_beyond_vue == before) answers.within_vue = result;
  return result;
}

}  // namespace vueloce::types
