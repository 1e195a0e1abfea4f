// Turns the URLs in attributes such as `src` and `srcset` into imports, so that a bundler finds the files.
#include <algorithm>

#include "template/transforms/transforms.h"
#include "template/url.h"

namespace vueloce::templates {
namespace {

/// In the first four, `#name` is a subpath import. In the others, it points into the same document.
constexpr AssetAttribute kAssetAttributes[] = {
    {"video", "src"},        {"video", "poster"}, {"source", "src"},     {"img", "src"},
    {"image", "xlink:href"}, {"image", "href"},   {"use", "xlink:href"}, {"use", "href"},
};
constexpr std::span<const AssetAttribute> kMediaAttributes{kAssetAttributes, 4};

bool is_listed(std::span<const AssetAttribute> list, string_view tag, string_view name) {
  return std::any_of(list.begin(), list.end(), [&](const AssetAttribute& listed) {
    return (same_text(listed.tag, tag) || listed.tag == "*") && same_text(listed.name, name);
  });
}

/// One image of a `srcset`.
struct Candidate {
  string_view url;
  string_view descriptor;
};

Candidate read_candidate(string_view text) {
  text = trim(text);
  const string_view url = text.substr(0, text.find(' '));
  const string_view rest = text.substr(std::min(text.find_first_not_of(' ', url.size()), text.size()));
  return {url, rest.substr(0, rest.find(' '))};
}

List<Candidate> split_srcset(Arena& arena, string_view srcset) {
  List<Candidate> candidates;
  bool in_data_url = false;  // Which has a comma of its own.
  for (size_t begin = 0, end = 0; begin <= srcset.size(); begin = end + 1) {
    end = std::min(srcset.find(',', begin), srcset.size());
    Candidate candidate = read_candidate(srcset.substr(begin, end - begin));
    if (in_data_url) candidate.url = concat(arena, candidates.pop().url, ',', candidate.url);
    in_data_url = !in_data_url && is_data_url(candidate.url);
    candidates.push(arena, candidate);
  }
  return candidates;
}

class AssetRewriter {
 public:
  AssetRewriter(Element& element, Context& context)
      : element_(element), context_(context), options_(*context.options.asset_urls), arena_(context.arena) {}

  void rewrite() {
    const std::span<const AssetAttribute> listed = options_.tags.value_or(kAssetAttributes);
    for (Prop*& prop : element_.props) {
      const auto* attribute = match<Attribute>(prop);
      if (!attribute || !attribute->has_value || !is_listed(listed, element_.tag, attribute->name)) continue;
      if (attribute->value.empty() ? options_.include_absolute : is_asset(attribute->value)) rewrite_url(prop);
    }
    if (!is_one_of(element_.tag, "img", "source")) return;
    for (Prop*& prop : element_.props) {
      if (prop->kind == NodeType::Attribute && prop->name == "srcset") rewrite_srcset(prop);
    }
  }

 private:
  bool is_asset(string_view url) const {
    if (url.empty() || (!options_.include_absolute && !contains(".~@#", url[0]))) return false;
    return !is_external_url(url) && !is_data_url(url);
  }

  bool lies_below_base(string_view url) const { return !options_.base.empty() && url.starts_with('.'); }

  void rewrite_url(Prop*& prop) {
    const string_view value = as<Attribute>(prop).value;
    if (value == "#" || (value.starts_with('#') && !is_listed(kMediaAttributes, element_.tag, prop->name))) return;
    const Url url = parse_url(arena_, value);
    if (lies_below_base(value)) {
      const Url base = parse_url(arena_, options_.base);
      return set_value(prop, join_url(arena_, base.origin, folder_of(base), context_.join(url.path, url.hash)));
    }
    Expression* imported = context_.code(import_of(url), Constancy::CanStringify, prop->loc);
    const bool is_sum = !url.path.empty() && !url.hash.empty();
    bind(prop, is_sum && context_.options.hoist_static ? hoist_once(imported) : imported);
  }

  void rewrite_srcset(Prop*& prop) {
    List<Candidate> candidates = split_srcset(arena_, as<Attribute>(prop).value);
    const auto is_imported = [&](const Candidate& candidate) { return is_asset(candidate.url); };
    if (std::none_of(candidates.begin(), candidates.end(), is_imported)) return;
    bool needs_imports = false;
    for (Candidate& candidate : candidates) {
      if (lies_below_base(candidate.url)) {
        candidate.url = srcset_url_below_base(candidate.url);
      } else {
        needs_imports |= is_imported(candidate);
      }
    }
    if (!needs_imports) return set_value(prop, srcset_text(candidates));
    Expression* sum = context_.code(srcset_sum(candidates), Constancy::CanStringify, prop->loc);
    sum->is_compound = true;
    bind(prop, context_.options.hoist_static ? context_.hoist(sum, Constancy::CanStringify) : sum);
  }

  static string_view folder_of(const Url& base) { return base.pathname().empty() ? "/" : base.pathname(); }

  string_view srcset_url_below_base(string_view url) const {
    const Url base = parse_url(arena_, options_.base);
    const string_view as_written = options_.base.substr(0, options_.base.find_first_of("?#"));
    return join_url(arena_, base.origin, base.origin.empty() ? as_written : folder_of(base), url);
  }

  string_view srcset_text(const List<Candidate>& candidates) const {
    Buffer out(arena_);
    Separator comma(", ");
    for (const auto& [url, descriptor] : candidates)
      out.append(comma(), url, descriptor.empty() ? "" : " ", descriptor);
    return out.view();
  }

  string_view srcset_sum(const List<Candidate>& candidates) {
    Buffer out(arena_);
    for (const Candidate& candidate : candidates) {
      const auto& [url, descriptor] = candidate;
      const bool is_last = &candidate == &candidates.back();
      out.append(is_asset(url) ? import_of(parse_url(arena_, url)) : context_.join(Quoted{url}));
      if (descriptor.empty() && is_last) break;
      out.append(" + ");
      append_single_quoted(out, context_.join(descriptor.empty() ? "" : " ", descriptor, is_last ? "" : ", "));
      if (!is_last) out.append(" + ");
    }
    return out.view();
  }

  /// The code for the URL of an asset at run time.
  string_view import_of(const Url& url) {
    if (url.path.empty() && url.hash.empty()) return "''";
    const string_view path = decode_url(arena_, url.path.empty() ? url.hash : url.path);
    context_.imports.add(arena_, path, context_.imports.size());
    const string_view name = context_.join("_imports_", context_.imports.get(path));
    return url.path.empty() || url.hash.empty() ? name : context_.join(name, " + '", url.hash, '\'');
  }

  Expression* hoist_once(Expression* sum) {
    const Expression*& hoisted = context_.hoisted_urls.at(arena_, sum->content);
    // Vue lets every use but the first go into a string of HTML.
    if (hoisted) return context_.code(hoisted->content, Constancy::CanStringify);
    Expression* name = context_.hoist(sum);
    hoisted = name;
    return name;
  }

  void set_value(Prop*& prop, string_view value) const {
    Attribute* attribute = context_.copy(as<Attribute>(prop));
    attribute->value = value;
    prop = attribute;
  }

  void bind(Prop*& prop, Expression* value) const {
    prop = context_.v_bind(context_.string(prop->name, prop->loc), value, prop->loc);
    element_.directives.add(DirectiveKind::Bind);
  }

  Element& element_;
  Context& context_;
  const AssetUrlOptions& options_;
  Arena& arena_;
};

}  // namespace

bool import_asset_urls(Node* node, Context& context) {
  auto& element = as<Element>(node);
  if (!context.options.asset_urls || element.props.empty()) return false;
  if (context.options.asset_urls->tags || is_one_of(element.tag, "img", "use", "video", "image", "source")) {
    AssetRewriter(element, context).rewrite();
  }
  return false;
}

}  // namespace vueloce::templates
