#include "html/tags.h"

#include "base/word_set.h"

namespace vueloce::html {
namespace {

// These hold the names that Vue 3.5 knows, and no newer ones: whether a name is known changes the output.

constexpr WordSet kHtmlTags(
    "a abbr address area article aside audio b base bdi bdo blockquote body br button canvas caption cite code col "
    "colgroup data datalist dd del details dfn dialog div dl dt em embed fieldset figcaption figure footer form h1 "
    "h2 h3 h4 h5 h6 head header hgroup hr html i iframe img input ins kbd label legend li link main map mark menu "
    "meta meter nav noscript object ol optgroup option output p param picture pre progress q rp rt ruby s samp "
    "script section select small source span strong style sub summary sup table tbody td template textarea tfoot th "
    "thead time title tr track u ul var video wbr");

constexpr WordSet kSvgTags(
    "animate animateMotion animateTransform circle clipPath color-profile defs desc discard ellipse feBlend "
    "feColorMatrix feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting feDisplacementMap "
    "feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR feGaussianBlur feImage feMerge feMergeNode "
    "feMorphology feOffset fePointLight feSpecularLighting feSpotLight feTile feTurbulence filter foreignObject g "
    "hatch hatchpath image line linearGradient marker mask mesh meshgradient meshpatch meshrow metadata mpath path "
    "pattern polygon polyline radialGradient rect set solidcolor stop svg switch symbol text textPath title tspan "
    "unknown use view");

constexpr WordSet kMathMlTags(
    "annotation annotation-xml maction maligngroup malignmark math menclose merror mfenced mfrac mfraction mglyph mi "
    "mlabeledtr mlongdiv mmultiscripts mn mo mover mpadded mphantom mprescripts mroot mrow ms mscarries mscarry "
    "msgroup msline mspace msqrt msrow mstack mstyle msub msubsup msup mtable mtd mtext mtr munder munderover none "
    "semantics");

constexpr WordSet kVoidTags("area base br col embed hr img input link meta param source track wbr");

constexpr WordSet kBooleanAttributes(
    "allowfullscreen async autofocus autoplay checked controls default defer disabled disablepictureinpicture "
    "disableremoteplayback formnovalidate inert ismap itemscope loop multiple muted nomodule novalidate open "
    "playsinline readonly required reversed scoped seamless selected webkitdirectory");

constexpr WordSet kHtmlAttributes(
    "accept accept-charset accesskey action align allow alt async autocapitalize autocomplete autofocus autoplay "
    "background bgcolor border buffered capture challenge charset checked cite class code codebase color cols "
    "colspan content contenteditable contextmenu controls coords crossorigin csp data datetime decoding default "
    "defer dir dirname disabled download draggable dropzone enctype enterkeyhint for form formaction formenctype "
    "formmethod formnovalidate formtarget headers height hidden high href hreflang http-equiv icon id importance "
    "inert integrity ismap itemprop keytype kind label lang language list loading loop low manifest max maxlength "
    "media min minlength multiple muted name novalidate open optimum pattern ping placeholder poster preload "
    "radiogroup readonly referrerpolicy rel required reversed rows rowspan sandbox scope scoped selected shape size "
    "sizes slot span spellcheck src srcdoc srclang srcset start step style summary tabindex target title translate "
    "type usemap value width wrap");

constexpr WordSet kSvgAttributes(
    "accent-height accumulate additive alignment-baseline alphabetic amplitude arabic-form ascent attributeName "
    "attributeType azimuth baseFrequency baseProfile baseline-shift bbox begin bias by calcMode cap-height class "
    "clip clip-path clip-rule clipPathUnits color color-interpolation color-interpolation-filters color-profile "
    "color-rendering contentScriptType contentStyleType crossorigin cursor cx cy d decelerate descent "
    "diffuseConstant direction display divisor dominant-baseline dur dx dy edgeMode elevation enable-background end "
    "exponent fill fill-opacity fill-rule filter filterRes filterUnits flood-color flood-opacity font-family "
    "font-size font-size-adjust font-stretch font-style font-variant font-weight format fr from fx fy g1 g2 "
    "glyph-name glyph-orientation-horizontal glyph-orientation-vertical glyphRef gradientTransform gradientUnits "
    "hanging height horiz-adv-x horiz-origin-x href hreflang id ideographic image-rendering in in2 intercept k k1 k2 "
    "k3 k4 kernelMatrix kernelUnitLength kerning keyPoints keySplines keyTimes lang lengthAdjust letter-spacing "
    "lighting-color limitingConeAngle local marker-end marker-mid marker-start markerHeight markerUnits markerWidth "
    "mask maskContentUnits maskUnits mathematical max media method min mode name numOctaves offset opacity operator "
    "order orient orientation origin overflow overline-position overline-thickness paint-order panose-1 path "
    "pathLength patternContentUnits patternTransform patternUnits ping pointer-events points pointsAtX pointsAtY "
    "pointsAtZ preserveAlpha preserveAspectRatio primitiveUnits r radius refX refY referrerPolicy rel "
    "rendering-intent repeatCount repeatDur requiredExtensions requiredFeatures restart result rotate rx ry scale "
    "seed shape-rendering slope spacing specularConstant specularExponent speed spreadMethod startOffset "
    "stdDeviation stemh stemv stitchTiles stop-color stop-opacity strikethrough-position strikethrough-thickness "
    "string stroke stroke-dasharray stroke-dashoffset stroke-linecap stroke-linejoin stroke-miterlimit "
    "stroke-opacity stroke-width style surfaceScale systemLanguage tabindex tableValues target targetX targetY "
    "text-anchor text-decoration text-rendering textLength to transform transform-origin type u1 u2 "
    "underline-position underline-thickness unicode unicode-bidi unicode-range units-per-em v-alphabetic v-hanging "
    "v-ideographic v-mathematical values vector-effect version vert-adv-y vert-origin-x vert-origin-y viewBox "
    "viewTarget visibility width widths word-spacing writing-mode x x-height x1 x2 xChannelSelector xlink:actuate "
    "xlink:arcrole xlink:href xlink:role xlink:show xlink:title xlink:type xml:base xml:lang xml:space xmlns "
    "xmlns:xlink y y1 y2 yChannelSelector z zoomAndPan");

constexpr WordSet kMathMlAttributes(
    "accent accentunder actiontype align alignmentscope altimg altimg-height altimg-valign altimg-width alttext "
    "bevelled close columnlines columnsalign columnspan denomalign depth dir display displaystyle encoding "
    "equalcolumns equalrows fence fontstyle fontweight form frame framespacing groupalign height href id indentalign "
    "indentalignfirst indentalignlast indentshift indentshiftfirst indentshiftlast indextype justify largeop "
    "largetop lquote lspace mathbackground mathcolor mathsize mathvariant maxsize minlabelspacing mode other "
    "overflow position rowalign rowlines rowspan rquote rspace scriptlevel scriptminsize scriptsizemultiplier "
    "selection separator separators shift side src stackalign stretchy subscriptshift superscriptshift symmetric "
    "voffset width widths xlink:href xlink:show xlink:type xmlns");

}  // namespace

bool is_html_tag(string_view tag) { return kHtmlTags.contains(tag); }
bool is_svg_tag(string_view tag) { return kSvgTags.contains(tag); }
bool is_native_tag(string_view tag) { return is_html_tag(tag) || is_svg_tag(tag) || kMathMlTags.contains(tag); }
bool is_void_tag(string_view tag) { return kVoidTags.contains(tag); }
bool is_boolean_attribute(string_view name) { return kBooleanAttributes.contains(name); }

bool is_known_attribute(string_view name, Namespace ns) {
  if (ns == Namespace::Html) return kHtmlAttributes.contains(name);
  return ns == Namespace::Svg ? kSvgAttributes.contains(name) : kMathMlAttributes.contains(name);
}

}  // namespace vueloce::html
