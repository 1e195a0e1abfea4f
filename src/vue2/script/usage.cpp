#include "vue2/script/usage.h"

#include "js/identifier.h"
#include "js/parse.h"
#include "js/scope.h"
#include "vue2/template/attributes.h"
#include "vue2/template/tags.h"

namespace vueloce::vue2 {
namespace {

/// Leaves out each pair of `quotes` with its content, for which `write_instead` may write something.
template <class WriteInstead>
string_view replace_quoted(Arena& arena, string_view code, string_view quotes, WriteInstead write_instead) {
  Buffer out(arena, code.size());
  for (size_t open = 0; (open = code.find_first_of(quotes)) != kNotFound;) {
    const size_t close = code.find(code[open], open + 1);
    out.append(code.substr(0, open + (close == kNotFound)));
    if (close != kNotFound) write_instead(out, code.substr(open, close - open));
    code.remove_prefix((close == kNotFound ? open : close) + 1);
  }
  out.append(code);
  return out.view();
}

void write_substitutions(Buffer& out, string_view literal) {
  Separator comma(",");
  for (size_t open = 0, close = 0; (open = literal.find("${", close)) != kNotFound;) {
    close = literal.find('}', open);
    if (close != kNotFound) out.append(comma(), literal.substr(open + 2, close - open - 2));
  }
}

bool may_have_types(string_view code) {
  return contains(code, ':') || contains(code, " as ") || contains(code, " as\n") ||
         code.find('>', code.find('<')) != kNotFound;
}

/// Gathers the code of a template, with a comma before each piece.
class CodeCollector final : public MarkupHandler {
 public:
  CodeCollector(Arena& arena, bool is_typescript) : out(arena), arena_(arena), is_typescript_(is_typescript) {}

  Buffer out;

  void open(const StartTag& tag) override {
    if (!is_built_in_tag(tag.name) && !is_reserved_tag(arena_, tag.name)) {
      const string_view camel = camelize(arena_, tag.name);
      out.append(',', camel, ',', capitalize(arena_, camel));
    }
    for (const Attribute& attribute : tag.attributes) {
      const string_view value = decode_attribute(arena_, attribute.value, false);
      if (attribute.name == "ref") out.append(',', value);
      if (is_directive_name(attribute.name)) add_directive(attribute.name, value);
    }
  }

  void text(string_view text, Place /*place*/) override {
    List<TextPiece> pieces = split_interpolations(arena_, text, {});
    for (TextPiece& piece : pieces) {
      if (piece.is_expression) piece.text = apply_filters(arena_, piece.text);
    }
    if (!pieces.empty()) add_code(interpolation_code(arena_, pieces));
  }

 private:
  void add_directive(string_view name, string_view value) {
    // Vue forgets dynamic arguments, and so leaves their imports out.
    if (const size_t bracket = name.find('['); bracket != kNotFound)
      out.append(',', name.substr(bracket, name.rfind(']') - bracket));
    if (is_listener_name(name)) return add_code(value, "()=>{return ", "}");
    if (is_slot_name(name)) return add_code(value, "(", ")=>{}");
    if (const auto sides = name == "v-for" ? split_loop(value) : std::nullopt; sides && is_typed(value)) {
      add_code(sides->left, sides->left.starts_with('(') ? "" : "(", sides->left.starts_with('(') ? "=>{}" : ")=>{}");
      return add_code(sides->right);
    }
    const bool is_built_in =
        is_binding_name(name) || is_one_of(name.substr(2), "once", "memo", "if", "for", "else", "else-if", "text",
                                           "html", "on", "bind", "model", "show", "cloak", "is");
    if (!is_built_in) out.append(",v", capitalize(arena_, camelize(arena_, name.substr(2))));
    add_code(value);
  }

  bool is_typed(string_view code) const { return is_typescript_ && may_have_types(code); }

  /// The name of a type must not count, since there is no such value to return.
  void add_code(string_view code, string_view before = {}, string_view after = {}) {
    if (is_typed(code) && add_references(concat(arena_, before, code, after))) return;
    const string_view unquoted = replace_quoted(arena_, code, "'\"", [](Buffer&, string_view) {});
    out.append(',', replace_quoted(arena_, unquoted, "`", write_substitutions));
  }

  bool add_references(string_view code) {
    Diagnostics reported_later(arena_);
    js::Node* root = js::parse_expression({arena_, reported_later, code, Span::all_of(code), {.typescript = true}});
    if (!root) return false;
    NameMap<uint32_t> known;
    js::IdentifierWalker(arena_).walk(root, known, [&](const js::Identifier* id, bool is_referenced, bool is_local) {
      if (is_referenced && !is_local) out.append(',', id->name);
    });
    return true;
  }

  Arena& arena_;
  bool is_typescript_;
};

}  // namespace

TemplateUsage::TemplateUsage(Arena& arena, string_view source, bool is_typescript) {
  CodeCollector collector(arena, is_typescript);
  Report unwanted(arena, true);
  scan_markup(arena, unwanted, source, Span::all_of(source), Markup::Html, collector);
  code_ = collector.out.view();
  for (size_t begin = 0, end = 0; begin < code_.size(); begin = end + 1) {
    for (end = begin; end < code_.size() && js::is_ascii_identifier_part(code_[end]);) ++end;
    if (end > begin) words_.add(arena, code_.substr(begin, end - begin));
  }
}

bool TemplateUsage::contains(string_view name) const {
  return is_ascii(name) ? words_.contains(name) : mentions_word(code_, name);
}

bool mentions_word(string_view code, string_view name) {
  const auto is_boundary = [&](size_t at) { return at >= code.size() || !js::is_ascii_identifier_part(code[at]); };
  for (size_t at = code.find(name); at != kNotFound; at = code.find(name, at + 1)) {
    if ((at == 0 || is_boundary(at - 1)) && is_boundary(at + name.size())) return true;
  }
  return false;
}

}  // namespace vueloce::vue2
