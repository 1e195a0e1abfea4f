#pragma once

#include <array>

#include "base/text.h"
#include "js/parser/token.h"

// A perfect hash of the keywords, on their first eight bytes.
namespace vueloce::js {

/// The first eight bytes of `text` as a little-endian number, with zeros for those that it lacks.
constexpr uint64_t leading_bytes(string_view text) {
  if (!std::is_constant_evaluated() && text.size() >= 8) return load<uint64_t>(text.data());
  if (!std::is_constant_evaluated() && text.size() >= 4) {
    const size_t last = text.size() - 4;
    return load<uint32_t>(text.data()) | uint64_t{load<uint32_t>(text.data() + last)} << 8 * last;
  }
  uint64_t bytes = 0;
  for (size_t i = text.size(); i-- > 0;) bytes = bytes << 8 | static_cast<uint8_t>(text[i]);
  return bytes;
}

class KeywordTable {
 public:
  constexpr KeywordTable() {
    tokens_.fill(Token::Identifier);
    for (auto index = static_cast<uint8_t>(Token::Abstract); !kSpellings[index].empty(); ++index) {
      leading_[index] = leading_bytes(kSpellings[index]);
      Token& token = tokens_[slot(leading_[index])];
      is_perfect_ = is_perfect_ && token == Token::Identifier;
      token = static_cast<Token>(index);
    }
  }

  constexpr bool is_perfect() const { return is_perfect_; }

  /// For a word of fewer than eight bytes, given as its `leading_bytes`.
  Token find_short(uint64_t bytes) const {
    const Token token = tokens_[slot(bytes)];
    return leading_[static_cast<uint8_t>(token)] == bytes ? token : Token::Identifier;
  }

  Token find(string_view word) const {
    const Token token = find_short(leading_bytes(word));
    return token != Token::Identifier && same_text(word, spelling(token)) ? token : Token::Identifier;
  }

 private:
  static constexpr uint64_t kMultiplier = 0x87BF36289E024117;
  static constexpr size_t slot(uint64_t bytes) { return bytes * kMultiplier >> 55; }

  std::array<Token, 512> tokens_{};
  std::array<uint64_t, std::size(kSpellings)> leading_{};
  bool is_perfect_ = true;
};

inline constexpr KeywordTable kKeywords;
static_assert(kKeywords.is_perfect(), "Try random odd multipliers: about one in a thousand has no collision.");

}  // namespace vueloce::js
