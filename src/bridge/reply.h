#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "base/buffer.h"
#include "base/diagnostics.h"
#include "base/lines.h"
#include "base/locator.h"
#include "base/output.h"

namespace vueloce::bridge {

/// Writes the answer to a call: one JSON object on the first line, then the attachments and the main code, which need
/// no escaping.
class Reply {
 public:
  /// Spans count from the start of `source`.
  Reply(Arena& arena, string_view source) : out_(arena, 256), source_(source), locator_(arena, source) {
    out_.append('{');
  }

  Arena& arena() const { return out_.arena(); }
  string_view source() const { return source_; }

  /// Starts a member of the current object. Names of our own have nothing to escape.
  Reply& key(const char* name) {
    separate();
    out_.append('"', string_view(name), "\":");
    return *this;
  }
  Reply& key(string_view name) {
    string(name);
    out_.append(':');
    return *this;
  }

  void string(string_view text) { scalar(Quoted{text}); }
  void number(uint32_t value) { scalar(value); }
  void boolean(bool value) { scalar(string_view(value ? "true" : "false")); }
  void null() { scalar("null"); }

  template <class WriteMembers>
  void object(WriteMembers write_members) {
    scalar('{');
    write_members();
    out_.append('}');
  }

  template <class Items, class WriteItem>
  void array(const Items& items, WriteItem write_item) {
    scalar('[');
    for (const auto& item : items) write_item(item);
    out_.append(']');
  }

  void strings(std::span<const string_view> texts);
  /// For a long text, which must outlive the reply. The JSON gets only its number among the `attachments`.
  void attachment(string_view text);
  /// Takes text that is JSON already.
  void json(string_view text) { scalar(text); }

  TextPosition locate(uint32_t offset) { return locator_.position(offset); }
  /// `{ offset, line, column }`, in UTF-16 units.
  void position(TextPosition at);
  /// `{ start, end }`, each a position.
  void location(Span span);

  /// Adds the member `mappings`: an attachment, in the encoding of a source map.
  void mappings(const Code& code);
  /// Adds the members `errors` and `warnings`, each only if it would not be empty.
  void diagnostics(const Diagnostics& diagnostics);

  string_view finish(string_view code = {});

 private:
  template <class Value>
  void scalar(const Value& value) {
    separate();
    out_.append(value);
  }

  void separate() {
    const char last = out_.view().back();
    if (last != '{' && last != '[' && last != ':') out_.append(',');
  }

  void problems(const char* name, const List<Problem>& list);

  Buffer out_;
  List<string_view> attachments_;
  string_view source_;
  Locator locator_;
  std::optional<Lines> lines_;  // Of the source, for the maps of all its blocks.
};

}  // namespace vueloce::bridge
