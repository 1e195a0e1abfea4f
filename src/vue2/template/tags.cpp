#include "vue2/template/tags.h"

#include "base/word_set.h"

namespace vueloce::vue2 {
namespace {

constexpr WordSet kUnaryTags(
    "area base br col embed frame hr img input isindex keygen link meta param source track wbr");
constexpr WordSet kClosedBySibling("colgroup dd dt li options p source td tfoot th thead tr");
constexpr WordSet kClosingParagraph(
    "address article aside base blockquote body caption col colgroup dd details dialog div dl dt fieldset figcaption "
    "figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html legend li menuitem meta optgroup option param rp "
    "rt source style summary tbody td tfoot th thead title tr track");

constexpr WordSet kHtmlTags(
    "a abbr address area article aside audio b base bdi bdo blockquote body br button canvas caption cite code col "
    "colgroup content data datalist dd del details dfn dialog div dl dt element em embed fieldset figcaption figure "
    "footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html i iframe img input ins kbd label legend li link main map "
    "mark menu menuitem meta meter nav noscript object ol optgroup option output p param picture pre progress q rp rt "
    "rtc ruby s samp script section select shadow small source span strong style sub summary sup table tbody td "
    "template textarea tfoot th thead time title tr track u ul var video wbr");
constexpr WordSet kSvgTags(
    "animate circle clippath cursor defs desc ellipse filter font-face foreignobject g glyph image line marker mask "
    "missing-glyph path pattern polygon polyline rect svg switch symbol text textpath tspan use view");

constexpr WordSet kBooleanAttributes(
    "allowfullscreen async autofocus autoplay checked compact controls declare default defaultchecked defaultmuted "
    "defaultselected defer disabled enabled formnovalidate hidden indeterminate inert ismap itemscope loop multiple "
    "muted nohref noresize noshade novalidate nowrap open pauseonexit readonly required reversed scoped seamless "
    "selected sortable truespeed typemustmatch visible");
constexpr WordSet kRenderableAttributes(
    "accept accept-charset accesskey action align alt async autocomplete autofocus autoplay autosave bgcolor border "
    "buffered challenge charset checked cite class code codebase color cols colspan content contenteditable "
    "contextmenu controls coords data datetime default defer dir dirname disabled download draggable dropzone email "
    "enctype file for form formaction headers height hidden high href hreflang http-equiv icon id ismap itemprop "
    "keytype kind label lang language list loop low manifest max maxlength media method min multiple muted name "
    "novalidate open optimum password pattern ping placeholder poster preload radiogroup readonly rel required "
    "reversed rows rowspan sandbox scope scoped seamless selected shape size sizes span spellcheck src srcdoc srclang "
    "srcset start step style summary tabindex target text title type usemap value width wrap");

}  // namespace

bool is_unary_tag(string_view tag) { return kUnaryTags.contains(tag); }

bool closes_implicitly(string_view current, string_view next) {
  if (current == "p" && kClosingParagraph.contains(next)) return true;
  return same_text(current, next) && kClosedBySibling.contains(next);
}

bool is_svg_tag(Arena& arena, string_view tag) { return kSvgTags.contains(lowercase(arena, tag)); }

bool is_reserved_tag(Arena& arena, string_view tag) { return kHtmlTags.contains(tag) || is_svg_tag(arena, tag); }

bool is_built_in_tag(string_view tag) {
  return equals_ignoring_case(tag, "slot") || equals_ignoring_case(tag, "component");
}

bool must_use_prop(string_view tag, string_view type, string_view attribute) {
  if (attribute == "value")
    return type != "button" && is_one_of(tag, "input", "textarea", "option", "select", "progress");
  return (attribute == "selected" && tag == "option") || (attribute == "checked" && tag == "input") ||
         (attribute == "muted" && tag == "video");
}

bool is_boolean_attribute(string_view name) { return kBooleanAttributes.contains(name); }

bool is_renderable_attribute(string_view name) {
  return kRenderableAttributes.contains(name) || name.starts_with("data-") || name.starts_with("aria-");
}

}  // namespace vueloce::vue2
