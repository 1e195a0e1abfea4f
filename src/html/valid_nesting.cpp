#include <optional>

#include "base/word_set.h"
#include "html/tags.h"

namespace vueloce::html {
namespace {

constexpr WordSet kHeadContent("base basefront bgsound link meta noframes noscript script style template title");
constexpr WordSet kEndsParagraph(
    "address article aside blockquote center details dialog dir div dl fieldset figure footer form h1 h2 h3 h4 h5 h6 "
    "header hgroup hr li main menu nav ol p pre section table ul");
constexpr WordSet kEndsSvg(
    "b blockquote br code dd div dl dt em embed h1 h2 h3 h4 h5 h6 hr i img li menu meta ol p pre ruby s small span "
    "strong sub sup table u ul var");

bool is_heading(string_view tag) { return tag.size() == 2 && tag[0] == 'h' && tag[1] >= '1' && tag[1] <= '6'; }
bool is_row_group(string_view tag) { return is_one_of(tag, "thead", "tbody", "tfoot"); }
bool is_table_part(string_view tag) { return is_row_group(tag) || is_one_of(tag, "caption", "colgroup"); }

/// The verdict of a parent that takes only certain children.
std::optional<bool> admits(string_view parent, string_view child) {
  if (parent == "head") return kHeadContent.contains(child);
  if (parent == "select") return is_one_of(child, "optgroup", "option", "hr");
  if (parent == "optgroup") return child == "option";
  if (parent == "table") return is_table_part(child);
  if (parent == "colgroup") return child == "col";
  if (is_row_group(parent)) return child == "tr";
  if (parent == "tr") return is_one_of(child, "td", "th");
  if (is_one_of(parent, "script", "style", "title", "textarea", "option", "iframe")) return false;
  return std::nullopt;
}

/// The verdict of a child that needs a certain parent, where that parent has not already admitted it.
std::optional<bool> belongs_in(string_view child, string_view parent) {
  if (is_table_part(child) || is_one_of(child, "html", "tr", "td", "th", "col")) return false;
  if (is_one_of(child, "head", "body")) return parent == "html";
  if (is_one_of(child, "dd", "dt")) return is_one_of(parent, "dl", "div");
  if (child == "figcaption") return parent == "figure";
  if (child == "summary") return parent == "details";
  if (child == "area") return parent == "map";
  return std::nullopt;
}

bool ends_parent(string_view parent, string_view child) {
  if (parent == "p") return kEndsParagraph.contains(child);
  if (parent == "svg") return kEndsSvg.contains(child);
  if (is_heading(parent)) return is_heading(child);
  return is_one_of(parent, "a", "button", "form", "li") && child == parent;
}

}  // namespace

bool is_valid_nesting(string_view parent, string_view child) {
  if (parent == "template") return true;
  if (const std::optional<bool> verdict = admits(parent, child)) return *verdict;
  if (const std::optional<bool> verdict = belongs_in(child, parent)) return *verdict;
  return !ends_parent(parent, child);
}

}  // namespace vueloce::html
