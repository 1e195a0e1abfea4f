#include "types/context.h"

#include <algorithm>

#include "base/nesting.h"
#include "base/unicode.h"
#include "types/files/paths.h"

namespace vueloce::types {
namespace {

/// A type can double in size with each line of source. This much takes about a tenth of a second.
constexpr uint32_t kMostWork = 250'000;
constexpr uint32_t kWorkOfFailure = 32;
constexpr size_t kLongestExcerpt = 60;

const Module& index_component(Arena& arena, const Component& component) {
  const std::array programs{component.script, component.script_setup};
  return index_module(arena, normal_path(arena, component.filename), component.source, programs);
}

}  // namespace

Context::Context(Arena& arena, const Component& component, const Options& options)
    : arena(arena), options(options), component(index_component(arena, component)) {}

Files& Context::files() { return files_ ? *files_ : files_.emplace(arena, options); }

std::span<const Module* const> Context::global_type_modules() {
  for (const string_view path : options.global_type_files.subspan(global_type_modules_.size())) {
    global_type_modules_.push(arena, &files().module(Files::at(normal_path(arena, path))));
  }
  return global_type_modules_;
}

void Context::add_dep(string_view path) {
  if (!deps.contains(path)) deps.push(arena, path);
}

bool Context::spend(size_t amount) {
  work_ += amount;
  if (is_spent() && !is_stuck_) {
    give_up(Error::TooComplex, concat(arena, "it takes more than ", kMostWork, " steps"));
  }
  return !is_stuck_;
}

bool Context::is_spent() const { return work_ > kMostWork; }

void Context::begin_question(Reach first_reach) {
  reach = first_reach;
  is_stuck_ = is_spent();
}

void Context::give_up(Error code, string_view reason) {
  record_failure(code, reason);
  is_stuck_ = true;
}

string_view Context::excerpt(const Type& type) const {
  return type.scope.names ? excerpt({type.node, type.scope.names->module}) : "this type";
}

string_view Context::excerpt(Place place) const {
  Buffer out(arena);
  out.append('`');
  bool after_space = false;
  for (const char c : place.node->span.in(place.module->source)) {
    if (out.size() > kLongestExcerpt && !is_continuation_byte(c)) return concat(arena, out.view(), "...`");
    const bool is_blank = static_cast<uint8_t>(c) <= ' ';
    if (!is_blank || !after_space) out.append(is_blank ? ' ' : c);
    after_space = is_blank;
  }
  out.append('`');
  return out.view();
}

// The error is located at the last place in the component, and tells the rest of the way in words.
void Context::record_failure(Error code, string_view reason) {
  work_ += kWorkOfFailure;
  Place first{};
  Place last_here{};
  Place last{};
  List<const Module*> chain;
  bool is_in_base = false;
  for (const Place& place : trail_) {
    if (!place.module || place.module->path.empty()) continue;
    if (!chain.contains(place.module)) chain.push(arena, place.module);
    if (!place.node) continue;
    if (!first.node) first = place;
    if (place.module == &component) last_here = place;
    last = place;
    is_in_base = is_in_base || place.node->kind == js::Kind::HeritageType;
  }
  Buffer out(arena);
  out.append("Cannot work out the type ", first.node ? excerpt(first) : "here", ": ", reason, '.');
  if (last.node && last.module != &component) {
    const string_view before = last.module->source.substr(0, last.node->span.begin);
    const auto line = static_cast<uint32_t>(std::ranges::count(before, '\n') + 1);
    out.append("\nAt ", excerpt(last), " in ", last.module->path, ':', line);
  }
  if (chain.size() > 1) {
    Separator arrow(" -> ");
    out.append("\nReached through ");
    for (const Module* module : chain) out.append(arrow(), module->path);
  }
  if (is_in_base) out.append("\nTo leave a base type's members to the attributes, write /* @vue-ignore */ before it.");
  failure_ = {static_cast<uint16_t>(code), last_here.node ? last_here.node->span : Span{}, out.view()};
}

Step::Step(Context& context, const js::Node* node, const Namespace* names) : context_(context) {
  context.trail_.push(context.arena, {node, names ? names->module : nullptr});
  if (context.spend(1) && context.trail_.size() > kMaxNesting) {
    context.give_up(Error::Endless, concat(context.arena, "it has not ended after ", kMaxNesting, " levels"));
  }
}

}  // namespace vueloce::types
