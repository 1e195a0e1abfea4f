#include "bridge/json_reader.h"

#include <algorithm>
#include <charconv>

#include "base/buffer.h"
#include "base/nesting.h"
#include "base/scan.h"
#include "js/literals.h"

namespace vueloce::bridge {
namespace {

class Reader {
 public:
  Reader(Arena& arena, string_view text) : arena_(arena), at_(text.data()), end_(text.data() + text.size()) {}

  void read(Json& value) {
    const NestingLevel level(depth_);
    if (level.too_deep()) at_ = end_;
    if (at_ == end_) return;
    switch (*at_) {
      case '{': return read_container(value, Json::Kind::Object, '}');
      case '[': return read_container(value, Json::Kind::Array, ']');
      case '"': return set(value, Json::Kind::String, string());
      case 'n': return set(value, Json::Kind::Null, word());
      case 't':
      case 'f': return set(value, Json::Kind::Boolean, word());
      default: return set(value, Json::Kind::Number, word());
    }
  }

 private:
  bool skip(char wanted) {
    if (at_ == end_ || *at_ != wanted) return false;
    ++at_;
    return true;
  }

  static void set(Json& value, Json::Kind kind, string_view text) {
    value.kind = kind;
    value.text = text;
  }

  void read_container(Json& container, Json::Kind kind, char closer) {
    constexpr size_t kUsualSize = 8;
    container.kind = kind;
    ++at_;
    if (skip(closer)) return;
    container.items.reserve(arena_, kUsualSize);
    do {
      container.items.push(arena_, {});
      Json& item = container.items.back();
      if (kind == Json::Kind::Object) item.key = string();
      container.key_bits |= Json::key_bit(item.key);
      skip(':');
      read(item);
    } while (skip(','));
    skip(closer);
  }

  string_view word() {
    const char* begin = std::exchange(at_, find_any<',', '}', ']'>(at_, end_));
    return {begin, at_};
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

constinit const Json Json::kAbsent;

const Json& Json::find(string_view name) const {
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

Json read_json(Arena& arena, string_view text) {
  Json root;
  Reader(arena, text).read(root);
  return root;
}

}  // namespace vueloce::bridge
