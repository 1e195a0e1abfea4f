#include "vue2/template/prefix.h"

#include "base/word_set.h"
#include "js/strip_types.h"
#include "vue2/template/expression.h"
#include "vue2/template/text.h"

namespace vueloce::vue2 {
namespace {

constexpr WordSet kLiterals("true false null this");
constexpr WordSet kGlobals(
    "_c arguments require undefined Array Boolean Date Infinity Intl JSON Map Math NaN Number Object RegExp Set String "
    "decodeURI decodeURIComponent encodeURI encodeURIComponent isFinite isNaN parseFloat parseInt");

/// A string without escapes, or a digit.
bool is_plain_literal(string_view code) {
  if (code.size() < 2) return !code.empty() && is_digit(code[0]);
  return code[0] == '"' && code.back() == '"' && !contains_any<'"', '\\', '\n', '\r'>(code.substr(1, code.size() - 2));
}

}  // namespace

struct Prefixer::Parsed {
  string_view source;
  Span code;  // The rest of `source` was added to make it an expression.
  js::Node* root;
  string_view problem;
};

Prefixer::Prefixer(Arena& arena, Report& report, const PrefixOptions& options)
    : arena_(arena), report_(report), options_(options), walker_(arena) {
  if (options.is_functional) declare("_vm");
}

void Prefixer::declare(string_view name) {
  ++locals_.at(arena_, name);
  declared_.push(arena_, name);
}

void Prefixer::leave_function() {
  for (const uint32_t first = function_starts_.pop(); declared_.size() > first;) --*locals_.find(declared_.pop());
}

void Prefixer::write(const CodeWriter& code, Buffer& out) {
  const string_view text = code.view();
  uint32_t done = 0;
  for (const Mark& mark : code.marks()) {
    out.append(Span{done, mark.span.begin}.in(text));
    done = mark.span.end;
    switch (mark.kind) {
      case Mark::Kind::Helper:
        out.append("_vm.");
        done = mark.span.begin;
        break;
      case Mark::Kind::FunctionEnd:
        leave_function();
        done = mark.span.begin;
        break;
      case Mark::Kind::Parameters: write_parameters(mark, mark.span.in(text), out); break;
      case Mark::Kind::WithStart: write_with_start(out); break;
      case Mark::Kind::WithEnd: break;
      default: write_expression(mark, mark.span.in(text), text.substr(done).starts_with('}'), out);
    }
  }
  out.append(text.substr(done));
}

void Prefixer::write_with_start(Buffer& out) const {
  if (options_.is_functional) return;
  out.append("var _vm=this,_c=_vm._self._c", options_.setup_bindings ? ",_setup=_vm._self._setupProxy;" : ";");
}

string_view Prefixer::prefix_for(string_view name) const {
  if (kGlobals.contains(name)) return {};
  return options_.setup_bindings && is_setup_binding(options_.setup_bindings->types.get(name)) ? "_setup." : "_vm.";
}

void Prefixer::write_expression(const Mark& mark, string_view code, bool ends_object, Buffer& out) {
  if (is_plain_literal(code)) return out.append(code);
  if (const string_view root = root_of_dotted_path(code); !root.empty()) {
    if (kLiterals.contains(root) || locals_.get(root)) return out.append(code);
    const size_t start = root.data() - code.data();
    return out.append(code.substr(0, start), prefix_for(root), code.substr(start));
  }

  Parsed parsed = parse("", code, "");
  const bool is_list = parsed.root && parsed.root->kind == js::Kind::Sequence && !parsed.root->parenthesized;
  if (mark.kind == Mark::Kind::Value && (is_list || (ends_object && code.ends_with(','))))
    parsed = parse("{_:", code, "}");
  if (mark.kind == Mark::Kind::Arguments && !parsed.root) parsed = parse("_c(", code, ")");
  write_parsed(mark, parsed, out);
}

/// `a,b,c`
bool Prefixer::declare_plain_parameters(string_view code) {
  while (!code.empty()) {
    const string_view name = code.substr(0, code.find(','));
    if (name.empty() || root_of_dotted_path(name).size() != name.size() || kLiterals.contains(name)) return false;
    declare(name);
    code.remove_prefix(std::min(name.size() + 1, code.size()));
  }
  return true;
}

void Prefixer::write_parameters(const Mark& mark, string_view code, Buffer& out) {
  function_starts_.push(arena_, declared_.size());
  if (declare_plain_parameters(code)) return out.append(code);

  const Parsed parsed = parse("function(", code, "){}");
  write_parsed(mark, parsed, out);
  const auto* function = match<js::Function>(parsed.root);
  if (!function) return;
  List<js::Identifier*> names;
  for (js::Node* parameter : function->signature.parameters) js::collect_declared(arena_, parameter, names);
  for (const js::Identifier* id : names) declare(id->name);
}

Prefixer::Parsed Prefixer::parse(string_view before, string_view code, string_view after) {
  Parsed parsed{before.empty() ? code : concat(arena_, before, code, after)};
  Diagnostics found(arena_);
  const auto parse_source = [&](bool typescript) {
    return js::parse_expression(
        {arena_, found, parsed.source, Span::all_of(parsed.source), {.typescript = typescript}});
  };
  parsed.root = parse_source(options_.is_typescript);
  if (parsed.root && options_.is_typescript && options_.strips_types) {
    const js::Patches patches = js::strip_types(arena_, parsed.source, parsed.root).patches;
    if (!patches.empty()) {
      parsed.source = patches.patched(arena_, parsed.source, Span::all_of(parsed.source));
      parsed.root = parse_source(false);
    }
  }
  parsed.code = {Span::all_of(before).end, Span::all_of(parsed.source).end - Span::all_of(after).end};
  if (!parsed.root) parsed.problem = found.errors.front().message;
  return parsed;
}

void Prefixer::write_parsed(const Mark& mark, const Parsed& parsed, Buffer& out) {
  if (!parsed.root) {
    return report_.fail(Error::InvalidRenderCode, Place::whole(mark.origin), "This compiles to `",
                        parsed.code.in(parsed.source), "`, which is not valid. ", parsed.problem);
  }
  uint32_t done = parsed.code.begin;
  walker_.walk(parsed.root, locals_, [&](const js::Identifier* id, bool is_referenced, bool is_local) {
    const string_view prefix = is_referenced && !is_local ? prefix_for(id->name) : "";
    if (prefix.empty() || id->span.begin < done) return;
    const auto* property = match<js::Property>(walker_.parent());
    const bool is_shorthand = property && property->shorthand;
    const uint32_t at = is_shorthand ? id->span.end : id->span.begin;
    out.append(Span{std::exchange(done, at), at}.in(parsed.source));
    is_shorthand ? out.append(": ", prefix, id->name) : out.append(prefix);
  });
  out.append(Span{done, parsed.code.end}.in(parsed.source));
}

}  // namespace vueloce::vue2
