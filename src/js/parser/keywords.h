#pragma once

#include <array>

#include "base/text.h"
#include "js/parser/token.h"

namespace vueloce::js {

/// A perfect hash of the keywords, on their first eight bytes.
class KeywordTable {
 public:
  constexpr KeywordTable() {
    tokens_.fill(Token::Identifier);
    for (auto index = static_cast<uint8_t>(Token::Abstract); !kSpellings[index].empty(); ++index) {
      std::array<char, ShortText::kSize> padded{};
      kSpellings[index].copy(padded.data(), padded.size());
      spellings_[index] = std::bit_cast<ShortText>(padded);
      Token& token = tokens_[slot(spellings_[index])];
      is_perfect_ = is_perfect_ && token == Token::Identifier;
      token = static_cast<Token>(index);
    }
  }

  constexpr bool is_perfect() const { return is_perfect_; }

  Token find(ShortText word) const {
    const Token token = tokens_[slot(word)];
    return word == spellings_[static_cast<uint8_t>(token)] ? token : Token::Identifier;
  }

  Token find(string_view word) const {
    return word.size() > ShortText::kSize ? Token::Identifier : find(zero_padded(word.data(), word.size()));
  }

 private:
  static constexpr uint64_t kMultiplier = 0x87BF36289E024117;
  static constexpr size_t slot(ShortText word) { return word.low * kMultiplier >> 55; }

  std::array<Token, 512> tokens_{};
  std::array<ShortText, std::size(kSpellings)> spellings_{};
  bool is_perfect_ = true;
};

inline constexpr KeywordTable kKeywords;
static_assert(kKeywords.is_perfect(), "Try random odd multipliers: about one in a thousand has no collision.");

}  // namespace vueloce::js
