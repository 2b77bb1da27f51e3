// Generated curves whose answers are known.

#include <algorithm>
#include <cmath>
#include <random>

#include <rapidcheck.h>

#include "analysis/findings.hpp"
#include "helpers/sample_results.hpp"
#include "helpers/testing.hpp"

namespace smscale {
namespace {

enum class Shape : std::uint8_t { linear, hard_knee, soft_knee, dip, stairs, flat };
constexpr std::array shapes{Shape::linear, Shape::hard_knee, Shape::soft_knee,
                            Shape::dip,    Shape::stairs,    Shape::flat};

struct Truth {
  std::function<double(int)> gb_per_s;
  Bound bound;
  std::uint64_t blocks = 100'000;
  std::uint64_t flops_per_byte = 0;
};

class Generator {
 public:
  explicit Generator(std::uint32_t seed) : random_{seed} {}

  double between(double low, double high) {
    return std::uniform_real_distribution{low, high}(random_);
  }
  bool toss() { return between(0, 1) < 0.5; }

  Truth truth(Shape shape) {
    const double slope = between(20, 100);
    const double knee = between(0.1, 0.7) * sms;
    switch (shape) {
      case Shape::linear: {
        const bool computes = toss();
        return {[=](int n) { return slope * n; }, computes ? Bound::compute : Bound::per_sm,
                100'000, computes ? 64U : 1U};
      }
      case Shape::hard_knee:
        return {[=](int n) { return slope * std::min<double>(n, knee); }, Bound::memory};
      case Shape::soft_knee:
        return {[=, power = between(2.5, 8)](int n) {
                  return slope * n / std::pow(1 + std::pow(n / (0.7 * knee), power), 1 / power);
                },
                Bound::memory};
      case Shape::dip:
        return {[=, fall = between(0.02, 0.1), all = sms](int n) {
                  return slope * (n < knee ? n : knee * (1 - (fall * (n - knee) / (all - knee))));
                },
                Bound::memory};
      case Shape::stairs: {
        // The top stair has one wave or two, and starts well short of the whole device.
        const double blocks = std::round(toss() ? knee : between(1.05, 1.5) * sms);
        return {[=](int n) { return slope * blocks / std::ceil(blocks / n); }, Bound::parallelism,
                static_cast<std::uint64_t>(blocks), toss() ? 64U : 1U};
      }
      case Shape::flat:
        break;
    }
    return {[rate = 1 / between(3e-6, 10e-6)](int) { return rate; }, Bound::overhead};
  }

  /// Every count; doubling; scattered; or a start and the reference point.
  std::vector<int> counts() {
    const double kind = between(0, 4);
    std::vector<int> chosen;
    for (int n = 1; n < sms; ++n) {
      const bool doubles = (n & (n - 1)) == 0;
      if (kind < 1 || (kind < 2 && doubles) || (kind >= 2 && kind < 3 && between(0, sms) < 16) ||
          (kind >= 3 && n <= 32)) {
        chosen.push_back(n);
      }
    }
    chosen.push_back(sms);
    return chosen;
  }

  /// Half of the curves do not tell their blocks, as those of a library do not.
  Results measure(const Truth& truth, const std::vector<int>& at = {}) {
    Results results = sample_results(sample_gpu(sms));
    add_curve(
        results, sample_setup(),
        [&](int n) { return truth.gb_per_s(n) * between(1 - noise, 1 + noise); }, at);
    const bool tells_blocks = toss();
    for (Record& record : results.records) {
      record.result.proof = {};
      record.result.flops = truth.flops_per_byte * record.result.bytes;
      record.result.metrics.blocks = tells_blocks ? truth.blocks : 0;
      record.result.metrics.blocks_per_sm = tells_blocks ? 1 : 0;
    }
    return results;
  }

 private:
  std::mt19937 random_;

 public:
  const int sms = static_cast<int>(between(40, 160));
  const double noise = between(0, 0.015);  ///< the most by which a point is off
};

TEST(GeneratedCurves, BudgetsAreRightWithinTheNoise) {
  EXPECT_TRUE(rc::check([](std::uint32_t seed) {
    Generator generator{seed};
    const Truth truth = generator.truth(*rc::gen::elementOf(shapes));
    const std::vector<int> counts = generator.counts();
    const Results results = generator.measure(truth, counts);
    const Findings found = analyze(results).by_block_size().at(0);

    const double best = truth.gb_per_s(std::ranges::max(counts, {}, truth.gb_per_s));
    const auto fewest = [&](double share) {
      const auto enough = std::ranges::find_if(
          counts, [&](int sms) { return truth.gb_per_s(sms) >= share * best; });
      return enough == counts.end() ? generator.sms : *enough;
    };
    const double slack = (1 + generator.noise) / (1 - generator.noise);
    for (std::size_t i = 0; i < budget_percents.size(); ++i) {
      const double share = budget_percents.at(i) / 100.0;
      RC_ASSERT(found.budgets.at(i).sms >= fewest(share / slack));
      RC_ASSERT(found.budgets.at(i).sms <= fewest(share * slack));
    }
  }));
}

/// The share of the curves whose bound is named. It must never be a wrong one.
double share_named(Shape shape, bool sparse) {
  constexpr std::uint32_t curves = 300;
  double named = 0;
  for (std::uint32_t seed = 0; seed < curves; ++seed) {
    Generator generator{seed};
    const Truth truth = generator.truth(shape);
    const Results results =
        generator.measure(truth, sparse ? generator.counts() : std::vector<int>{});
    const Diagnosis diagnosis = analyze(results).envelopes.at(0).diagnosis;
    if (diagnosis.bound == Bound::unknown) continue;
    const double late_gain = truth.gb_per_s(generator.sms) / truth.gb_per_s(generator.sms * 4 / 5);
    if (shape == Shape::soft_knee && late_gain > 1.02 && diagnosis.bound == Bound::mixed) continue;
    EXPECT_EQ(name_of(diagnosis.bound), name_of(truth.bound))
        << "seed " << seed << ": " << diagnosis.evidence;
    ++named;
  }
  return named / curves;
}

TEST(GeneratedCurves, NineInTenFullSweepsGetTheirBoundAndNoneAWrongOne) {
  for (const Shape shape : shapes)
    EXPECT_GE(share_named(shape, false), 0.9) << static_cast<int>(shape);
}

TEST(GeneratedCurves, SparseSweepsNeverGetAWrongBound) {
  for (const Shape shape : shapes)
    EXPECT_GE(share_named(shape, true), 0.5) << static_cast<int>(shape);
}

TEST(GeneratedCurves, AModelOfTwelvePointsPredictsTheOthers) {
  EXPECT_TRUE(rc::check([](std::uint32_t seed) {
    Generator generator{seed};
    Truth truth =
        generator.truth(*rc::gen::element(Shape::linear, Shape::hard_knee, Shape::soft_knee));
    truth.flops_per_byte = 0;  // so that the rate is in GB/s
    std::vector<int> counts(12);
    for (int i = 0; i < 12; ++i) counts[i] = 1 + (i * (generator.sms - 1) / 11);
    const Results results = generator.measure(truth, counts);
    const Model model = fit_model(curves_of(results).at(0).points).value_or(Model{});
    int close = 0;
    for (int sms = 1; sms <= generator.sms; ++sms) {
      if (std::abs((model.rate_at(sms) / truth.gb_per_s(sms)) - 1) <= 0.05) ++close;
    }
    RC_ASSERT(10 * close >= 9 * generator.sms);
    RC_ASSERT(model.error < 0.05);
  }));
}

TEST(GeneratedCurves, TheModelFindsItsOwnParametersAgain) {
  const Model truth{.rate_per_sm = 97, .ceiling = 4150, .sharpness = 4};
  Results results = sample_results();
  add_curve(results, sample_setup(), [&](int sms) { return truth.rate_at(sms); });
  EXPECT_NEAR(truth.rate_at(4150.0 / 97), 4150 / std::pow(2, 0.25), 1e-6);
  const Model model = fit_model(curves_of(results).at(0).points).value_or(Model{});
  EXPECT_NEAR(model.rate_per_sm, 97, 0.1);
  EXPECT_NEAR(model.ceiling.value_or(0), 4150, 5);
  EXPECT_NEAR(model.sharpness, 4, 0.05);
}

}  // namespace
}  // namespace smscale
