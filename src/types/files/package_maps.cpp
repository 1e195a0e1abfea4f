#include "types/files/package_maps.h"

#include <algorithm>

#include "base/text.h"

namespace vueloce::types {
namespace {

struct Match {
  Setting targets;
  string_view star;  // What the key's `*` stands for.
};

/// An exact key wins, then the one with the most text before its `*`, then the longest.
Match best_match(const Setting& table, string_view specifier) {
  if (const Setting exact = table[specifier]) return {exact};
  Match best;
  const auto rank = [](string_view key) { return std::pair(key.find('*'), key.size()); };
  for (const Setting& entry : table.items) {
    const size_t star = entry.key.find('*');
    if (star == string_view::npos || specifier.size() + 1 < entry.key.size()) continue;
    if (!specifier.starts_with(entry.key.substr(0, star)) || !specifier.ends_with(entry.key.substr(star + 1))) continue;
    if (best.targets && rank(best.targets.key) >= rank(entry.key)) continue;
    best = {entry, specifier.substr(star, specifier.size() + 1 - entry.key.size())};
  }
  return best;
}

/// Versions are ranges such as `*`, `>=4.2` and `<=5.0`. Only an upper bound can leave a current one out.
bool suits_current_typescript(string_view range) {
  constexpr string_view kCurrent = "5.9";
  const size_t less = range.find('<');
  if (less == string_view::npos) return true;
  const string_view bound = range.substr(less + 1);
  return bound.starts_with('=') ? trim(bound.substr(1)) >= kCurrent : trim(bound) > kCurrent;
}

bool holds(string_view condition, std::span<const string_view> conditions) {
  if (condition.starts_with("types@")) return suits_current_typescript(condition);
  return is_one_of(condition, "default", "types") || std::ranges::find(conditions, condition) != conditions.end();
}

void collect_targets(const Setting& target, string_view star, std::span<const string_view> conditions, Targets& out) {
  if (target.kind == Setting::Kind::String) {
    std::string& path = out.emplace_back();
    for (const char& c : target.text) path += c == '*' ? star : string_view(&c, 1);
  }
  for (const Setting& item : target.items) {
    if (target.kind == Setting::Kind::Array || holds(item.key, conditions))
      collect_targets(item, star, conditions, out);
  }
}

}  // namespace

PackageSpecifier::PackageSpecifier(string_view specifier) {
  const size_t scope_end = specifier.starts_with('@') ? specifier.find('/') + 1 : 0;
  name = specifier.substr(0, specifier.find('/', scope_end));
  subpath.append(".").append(specifier.substr(name.size()));
}

Targets path_targets(const Setting& paths, string_view specifier) { return conditional_targets(paths, specifier, {}); }

Targets conditional_targets(const Setting& table, string_view specifier, std::span<const string_view> conditions) {
  const bool is_main_only = specifier == "." && (table.items.empty() || !table.items[0].key.starts_with('.'));
  const Match found = is_main_only ? Match{table} : best_match(table, specifier);
  Targets targets;
  collect_targets(found.targets, found.star, conditions, targets);
  return targets;
}

Setting versioned_paths(const Setting& package) {
  for (const Setting& version : package["typesVersions"].items) {
    if (suits_current_typescript(version.key)) return version;
  }
  return {};
}

}  // namespace vueloce::types
