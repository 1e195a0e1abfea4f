#pragma once

#include "base/buffer.h"
#include "base/list.h"
#include "vue2/errors.h"

namespace vueloce::vue2 {

/// Where a problem is. Vue 2 tells its callers both ends of some problems, the start of others, and nothing of the
/// rest.
struct Place {
  enum class Told : uint8_t { Nothing, Start, Whole };

  static constexpr Place whole(Span span) { return {span, Told::Whole}; }
  static constexpr Place start(Span span) { return {span, Told::Start}; }
  static constexpr Place untold(Span span) { return {span, Told::Nothing}; }

  Span span;
  Told told = Told::Nothing;
};

struct Finding {
  Error code;
  Place place;
  string_view message;
};

/// The errors and tips of one template. Vue's production build looks for neither, and compiles what it can.
class Report {
 public:
  Report(Arena& arena, bool production) : arena_(&arena), is_wanted_(!production), is_strict_(!production) {}

  /// Looks for problems, but lists them all as tips, and so compiles what the production build would.
  static Report lenient(Arena& arena) {
    Report report(arena, false);
    report.is_strict_ = false;
    return report;
  }

  bool is_strict() const { return is_strict_; }
  /// Whether a search for problems is worth its time.
  bool is_wanted() const { return is_wanted_; }

  template <class... Parts>
  void error(Error code, Place place, const Parts&... message) {
    is_strict_ ? fail(code, place, message...) : tip(code, place, message...);
  }

  template <class... Parts>
  void tip(Error code, Place place, const Parts&... message) {
    if (is_wanted_) tips.push(*arena_, {code, place, concat(*arena_, message...)});
  }

  /// An error that leaves nothing to compile, and so counts in production too.
  template <class... Parts>
  void fail(Error code, Place place, const Parts&... message) {
    errors.push(*arena_, {code, place, concat(*arena_, message...)});
  }

  List<Finding> errors;
  List<Finding> tips;

 private:
  Arena* arena_;
  bool is_wanted_;
  bool is_strict_;
};

}  // namespace vueloce::vue2
