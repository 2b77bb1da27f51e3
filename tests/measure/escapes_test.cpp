// The test by which work is found outside the timer, or outside a green context.

#include <random>

#include "helpers/testing.hpp"
#include "measure/checks.hpp"

namespace smscale {
namespace {

class Escapes : public testing::Test {
 protected:
  /// Of a thousand tests, where the suspect takes `factor` times as long but for the noise.
  int alarms(double factor, const std::function<double()>& noise) {
    const auto timing = [&](double time_s) {
      return [&, time_s] {
        ++timings_;
        return Seconds{time_s * noise()};
      };
    };
    int count = 0;
    for (int test = 0; test < 1000; ++test) {
      count +=
          takes_longer(timing(factor * 0.1), timing(0.1), [] { return false; }) == true ? 1 : 0;
    }
    return count;
  }

  std::mt19937_64 random_{1};
  int timings_ = 0;
};

TEST_F(Escapes, OfFivePercentAreFoundAndHonestWorkTakesOnePair) {
  const auto steady = [&] { return std::normal_distribution{1.0, 0.003}(random_); };
  EXPECT_EQ(alarms(1, steady), 0);
  EXPECT_EQ(timings_, 2000);
  EXPECT_EQ(alarms(1 / 0.95, steady), 1000);
  EXPECT_GT(alarms(1 / 0.95, [&] { return std::normal_distribution{1.0, 0.01}(random_); }), 900);
}

TEST_F(Escapes, AreNotFoundInAHostThatIsSlowInStreaks) {
  bool is_slow = false;
  const auto streaky = [&] {
    is_slow ^= std::bernoulli_distribution{0.2}(random_);
    return (is_slow ? 1.7 : 1) * std::uniform_real_distribution{1.0, 1.3}(random_);
  };
  EXPECT_EQ(alarms(1, streaky), 0);
  EXPECT_EQ(alarms(8, streaky), 1000);
}

}  // namespace
}  // namespace smscale
