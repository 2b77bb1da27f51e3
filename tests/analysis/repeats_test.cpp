#include "analysis/repeats.hpp"

#include <algorithm>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace smscale {
namespace {

/// A letter is a kernel, and a capital one is long.
std::optional<Repeat> repeat_in(std::string_view letters) {
  std::vector<Calls> sequence;
  std::vector<double> weights;
  for (const char letter : letters) {
    sequence.push_back({static_cast<std::size_t>(letter)});
    weights.push_back(letter < 'a' ? 100 : 1);
  }
  return heaviest_repeat(sequence, weights);
}

TEST(Repeats, AreTheShortestUnitOfTheHeaviestStretch) {
  EXPECT_EQ(repeat_in("xabcabcabcabcy"), (Repeat{1, 3, 4}));
  EXPECT_EQ(repeat_in("ababababCDCD"), (Repeat{8, 2, 2}));
  EXPECT_EQ(repeat_in("abcab"), std::nullopt);
  EXPECT_EQ(repeat_in(""), std::nullopt);
}

RC_GTEST_PROP(Repeats, AreThereAndNoLighterThanOneThatWasPutIn, ()) {
  const auto letters = rc::gen::container<std::string>(rc::gen::elementOf(std::string{"abc"}));
  const std::string unit = *rc::gen::nonEmpty(letters);
  const std::string all = *letters + unit + unit + unit + *letters;
  const auto [start, length, times] = repeat_in(all).value_or(Repeat{});
  RC_ASSERT(times >= 2U);
  RC_ASSERT((times - 1) * length >= 2 * unit.size());
  for (std::size_t i = 1; i < times; ++i)
    RC_ASSERT(all.substr(start + (i * length), length) == all.substr(start, length));
}

}  // namespace
}  // namespace smscale
