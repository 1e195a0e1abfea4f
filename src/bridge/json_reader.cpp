#include "bridge/json_reader.h"

#include <algorithm>
#include <charconv>

#include "base/buffer.h"
#include "base/nesting.h"
#include "base/scan.h"
#include "js/literals.h"

namespace vueloce::bridge {
namespace {

constexpr Json kAbsent;

class Reader {
 public:
  Reader(Arena& arena, string_view text) : arena_(arena), at_(text.data()), end_(text.data() + text.size()) {}

  Json value() {
    const NestingLevel level(depth_);
    if (level.too_deep()) at_ = end_;
    if (at_ == end_) return {};
    switch (*at_) {
      case '{': return container(Json::Kind::Object, '}');
      case '[': return container(Json::Kind::Array, ']');
      case '"': return {.kind = Json::Kind::String, .text = string()};
      case 'n': return word(Json::Kind::Null);
      case 't':
      case 'f': return word(Json::Kind::Boolean);
      default: return word(Json::Kind::Number);
    }
  }

 private:
  bool skip(char wanted) {
    if (at_ == end_ || *at_ != wanted) return false;
    ++at_;
    return true;
  }

  Json container(Json::Kind kind, char closer) {
    Json result{.kind = kind};
    ++at_;
    if (skip(closer)) return result;
    do {
      const string_view key = kind == Json::Kind::Object ? string() : string_view{};
      skip(':');
      result.items.push(arena_, value());
      result.items.back().key = key;
    } while (skip(','));
    skip(closer);
    return result;
  }

  Json word(Json::Kind kind) {
    const char* begin = std::exchange(at_, find_any<',', '}', ']'>(at_, end_));
    return {.kind = kind, .text = {begin, at_}};
  }

  string_view string() {
    skip('"');
    const char* begin = at_;
    bool escaped = false;
    while ((at_ = find_any<'"', '\\'>(at_, end_)) < end_ && *at_ == '\\') {
      escaped = true;
      at_ += std::min<ptrdiff_t>(2, end_ - at_);
    }
    const string_view raw(begin, at_);
    skip('"');
    return escaped ? js::cooked(arena_, raw) : raw;
  }

  Arena& arena_;
  const char* at_;
  const char* end_;
  uint32_t depth_ = 0;
};

}  // namespace

const Json& Json::operator[](string_view name) const {
  for (const Json& member : items) {
    if (same_text(member.key, name)) return member;
  }
  return kAbsent;
}

bool Json::is_truthy() const {
  switch (kind) {
    case Kind::Boolean: return text == "true";
    case Kind::Number: return text != "0";
    case Kind::String: return !text.empty();
    default: return !is_nullish();
  }
}

uint32_t Json::number() const {
  uint32_t value = 0;
  if (kind == Kind::Number) std::from_chars(text.data(), text.data() + text.size(), value);
  return value;
}

Json read_json(Arena& arena, string_view text) { return Reader(arena, text).value(); }

}  // namespace vueloce::bridge
