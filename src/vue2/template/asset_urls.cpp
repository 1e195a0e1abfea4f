#include "vue2/template/asset_urls.h"

#include <algorithm>

#include "js/literals.h"
#include "template/url.h"

// The URLs here are the inside of a JSON string, with its escapes.
namespace vueloce::vue2 {
namespace {

constexpr AssetAttribute kAssetAttributes[] = {
    {"audio", "src"},        {"video", "src"},  {"video", "poster"},   {"source", "src"}, {"img", "src"},
    {"image", "xlink:href"}, {"image", "href"}, {"use", "xlink:href"}, {"use", "href"},
};

bool is_string(const Prop& prop) { return prop.value.size() >= 2 && prop.value[0] == '"' && prop.value.back() == '"'; }
string_view inside_quotes(string_view code) { return code.substr(1, code.size() - 2); }

string_view with_plain_spaces(Arena& arena, string_view text) {
  Buffer out(arena, text.size());
  for (size_t i = 0; i < text.size(); ++i) {
    const bool is_escaped_space = text[i] == '\\' && i + 1 < text.size() && contains("tnfr", text[i + 1]);
    out.append(is_escaped_space ? ' ' : text[i]);
    i += is_escaped_space;
  }
  return trim(condense(arena, out.view()));
}

class AssetRewriter {
 public:
  AssetRewriter(Context& context, Element& element)
      : context_(context), arena_(context.arena), options_(*context.options.asset_urls), element_(element) {}

  void rewrite() {
    if (element_.is_reserved && !std::ranges::count(options_.tags, element_.tag, &AssetAttribute::tag)) {
      rewrite_listed(kAssetAttributes);
    }
    rewrite_listed(options_.tags);
    if (!is_one_of(element_.tag, "img", "source")) return;
    for (Prop& prop : element_.attrs) {
      if (prop.name == "srcset" && is_string(prop)) prop.value = srcset_code(inside_quotes(prop.value));
    }
  }

 private:
  void rewrite_listed(std::span<const AssetAttribute> listed) {
    for (const auto& [tag, name] : listed) {
      if (!same_text(tag, element_.tag) && tag != "*") continue;
      const auto is_asset = [&](const Prop& prop) { return prop.name == name && is_string(prop); };
      Prop* found = std::ranges::find_if(element_.attrs, is_asset);
      if (found != element_.attrs.end()) found->value = url_code(inside_quotes(found->value));
    }
  }

  string_view url_code(string_view written) {
    const string_view path = written.substr(written.starts_with("~/") ? 2 : written.starts_with('~') ? 1 : 0);
    const bool is_relative = written.starts_with('.') || written.starts_with('~');
    if (written.starts_with('#') || templates::is_external_url(path) || templates::is_data_url(path)) {
      return concat(arena_, '"', written, '"');
    }
    if (is_relative && !options_.base.empty()) return concat(arena_, '"', below_base(written), '"');
    const bool takes_any = options_.include_absolute && !(options_.as_imports && written.empty());
    if (!is_relative && !written.starts_with('@') && !takes_any) return concat(arena_, '"', written, '"');

    if (!contains(path, '#')) return module_code(path);
    const templates::Url url = templates::parse_url(arena_, written);
    return concat(arena_, module_code(url.path), " + \"", url.hash, '"');
  }

  string_view below_base(string_view written) const {
    const templates::Url base = templates::parse_url(arena_, options_.base);
    const templates::Url url = templates::parse_url(arena_, written);
    // Vue 2 tidies the slashes of the query and the hash too, so all of it is given as the folder.
    return templates::join_url(arena_, base.origin, concat(arena_, base.path, '/', url.path, url.hash), "");
  }

  string_view module_code(string_view path) {
    if (!options_.as_imports) return concat(arena_, "require(\"", path, "\")");
    const uint32_t number = context_.asset_imports.size();
    string_view& variable = context_.asset_imports.at(arena_, js::cooked(arena_, path));
    if (variable.empty()) variable = concat(arena_, "_imports_", number);
    return variable;
  }

  string_view srcset_code(string_view srcset) {
    Buffer out(arena_);
    for (size_t begin = 0, end = 0; begin <= srcset.size(); begin = end + 1) {
      end = std::min(srcset.find(',', begin), srcset.size());
      const string_view candidate = with_plain_spaces(arena_, srcset.substr(begin, end - begin));
      const string_view url = candidate.substr(0, candidate.find(' '));
      const string_view descriptor = candidate.substr(url.size(), candidate.find(' ', url.size() + 1) - url.size());
      out.append(url_code(url));
      if (end < srcset.size()) {
        out.append(" + \"", descriptor, ", \" + ");
      } else if (!descriptor.empty()) {
        out.append(" + \"", descriptor, '"');
      }
    }
    return out.view();
  }

  Context& context_;
  Arena& arena_;
  const AssetUrlOptions& options_;
  Element& element_;
};

}  // namespace

void rewrite_asset_urls(Context& context, Element& element) { AssetRewriter(context, element).rewrite(); }

}  // namespace vueloce::vue2
