#include "sfc/problems.h"

#include <algorithm>

#include "css/css_vars.h"
#include "sfc/errors.h"
#include "template/errors.h"
#include "template/usage.h"

namespace vueloce::sfc {
namespace {

constexpr uint16_t kFirstOwnCode = 1000;

template <class... Errors>
bool has_code(const Problem& problem, Errors... codes) {
  return ((problem.code == static_cast<uint16_t>(codes)) || ...);
}

/// For the server, the content of a slot is transformed twice, and so each of its problems is found twice.
void drop_repeats(Arena& arena, List<Problem>& problems) {
  NameSet seen;
  uint32_t kept = 0;
  for (const Problem& problem : problems) {
    const string_view key = concat(arena, problem.span.begin, ' ', problem.span.end, ' ', problem.message);
    if (seen.contains(key)) continue;
    seen.add(arena, key);
    problems[kept++] = problem;
  }
  problems.truncate(kept);
}

template <class Code, class IsCause>
void drop_consequences(List<Problem>& errors, Code consequence, IsCause is_cause) {
  if (std::ranges::none_of(errors, is_cause)) return;
  const auto dropped = std::ranges::remove(errors, static_cast<uint16_t>(consequence), &Problem::code);
  errors.truncate(errors.size() - dropped.size());
}

}  // namespace

bool leaves_template_whole(const Problem& error) {
  return has_code(error, Error::DuplicateBlock, Error::FunctionalTemplate, Error::StyleVars, Error::ScriptSetupWithSrc,
                  Error::ScriptSrcBesideSetup);
}

Problem blame_css_var(Arena& arena, const Descriptor& descriptor, const Problem& error) {
  for (const Block* style : descriptor.styles) {
    NameSet vars;
    css::collect_css_vars(arena, style->content().in(descriptor.source), vars);
    for (const auto& var : vars) {
      Diagnostics found(arena);
      templates::prefix_identifiers(arena, found, var.name, nullptr);
      if (found.errors.empty()) continue;
      return {error.code, style->start_tag(),
              concat(arena, "In v-bind(", var.name, "): ", found.errors.front().message)};
    }
  }
  return {error.code, descriptor.styles.front()->start_tag(), concat(arena, "In v-bind(): ", error.message)};
}

void tidy_problems(Arena& arena, Diagnostics& diagnostics, const Descriptor& descriptor) {
  using InTemplate = templates::Error;
  for (Problem& error : diagnostics.errors) {
    // For the server, it is the template's compiler that is given the variables.
    if (has_code(error, InTemplate::InvalidExpression) && error.span == Span{} && !descriptor.css_vars.empty()) {
      error = blame_css_var(arena, descriptor, error);
    }
  }
  drop_repeats(arena, diagnostics.errors);
  drop_repeats(arena, diagnostics.warnings);
  // A <template> whose directive was refused cannot be rendered, and a parser that gave up has found no blocks.
  drop_consequences(diagnostics.errors, InTemplate::MisplacedTemplate,
                    [](const Problem& error) { return error.code < kFirstOwnCode; });
  drop_consequences(diagnostics.errors, Error::NoTemplateOrScript,
                    [](const Problem& error) { return has_code(error, InTemplate::NestingTooDeep); });
}

}  // namespace vueloce::sfc
