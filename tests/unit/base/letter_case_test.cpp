#include "base/letter_case.h"

#include <gtest/gtest.h>

#include "base/text.h"

namespace vueloce {
namespace {

TEST(LetterCase, ChangesAnyScript) {
  Arena arena;
  EXPECT_EQ(in_case(arena, "aéāĀÿ клик ßﬃ 𐐨 漢\xFF", LetterCase::Upper), "AÉĀĀŸ КЛИК SSFFI 𐐀 漢\xFF");
  EXPECT_EQ(lowercase(arena, "AÉ İ ΣΟΦΟΣ Σ"), "aé i\u0307 σοφος σ");
}

TEST(LetterCase, CapitalizesTheFirstUtf16Unit) {
  Arena arena;
  EXPECT_EQ(capitalize(arena, "éditeur"), "Éditeur");
  EXPECT_EQ(capitalize(arena, "ßa"), "SSa");
  EXPECT_EQ(capitalize(arena, "𐐨a"), "𐐨a");
  EXPECT_EQ(capitalize(arena, ""), "");
}

}  // namespace
}  // namespace vueloce
