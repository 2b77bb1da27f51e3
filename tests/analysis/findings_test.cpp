#include "analysis/findings.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "helpers/notes.hpp"
#include "helpers/sample_results.hpp"
#include "helpers/testing.hpp"

namespace smscale {
namespace {

using testing::Contains;

double linear(int sms) { return 10.0 * sms; }
double levels_off(int sms) { return std::min(100.0 * sms, 4050.0); }

Results results_of(const std::function<double(int)>& gb_per_s,
                   const std::vector<int>& counts = {}) {
  Results results = sample_results();
  add_curve(results, sample_setup(), gb_per_s, counts);
  return results;
}

/// `results` must outlive the findings.
Findings first_of(const Results& results, std::optional<Seconds> deadline = {}) {
  return analyze(results, deadline).envelopes.at(0);
}

/// The diagnosis after `change` was made to every point.
Diagnosis diagnosis_of(Results results, const std::function<void(Measurement&)>& change = {}) {
  if (change) {
    for (Record& record : results.records) change(record.result);
  }
  return first_of(results).diagnosis;
}

TEST(Findings, OfACurveThatLevelsOff) {
  Results results = results_of(levels_off);
  results.info.devices[0].green_counts = {8, 16, 24, 32, 40};
  const Findings found = first_of(results);
  EXPECT_DOUBLE_EQ(found.rate_per_sm.value_or(0), 100);
  EXPECT_DOUBLE_EQ(found.ceiling.value_or(0), 4050);
  EXPECT_THAT(found.budgets, ElementsAre(Budget{37, 36, 256, 40}, Budget{39, 38, 256, 40},
                                         Budget{41, 40, 256, std::nullopt}));
  EXPECT_EQ(found.halving.value_or(Halving{}).to_sms, 66);
  EXPECT_EQ(found.diagnosis.bound, Bound::memory);
  EXPECT_THAT(found.diagnosis.evidence, HasSubstr("4.05 TB/s"));
  EXPECT_THAT(found.notes, IsEmpty());
  EXPECT_FALSE(found.cheapest);
}

TEST(Findings, OfALine) {
  const Results results = results_of(linear);
  const Findings found = first_of(results);
  EXPECT_FALSE(found.ceiling);
  EXPECT_DOUBLE_EQ(found.halving.value_or(Halving{}).time_lost, 1);
  EXPECT_EQ(found.diagnosis.bound, Bound::per_sm);
  EXPECT_EQ(diagnosis_of(results, [](auto& m) { m.flops = 7 * m.bytes; }).bound, Bound::per_sm);
  EXPECT_EQ(diagnosis_of(results, [](auto& m) { m.flops = 8 * m.bytes; }).bound, Bound::compute);
}

TEST(Findings, ClaimNoMoreThanWasMeasured) {
  const Results sparse = results_of(levels_off, {1, 32, 48, 132});
  EXPECT_EQ(first_of(sparse).budgets[0].text(), "48 (32 is too few)");
  EXPECT_FALSE(first_of(sparse).halving);
  EXPECT_FALSE(first_of(sparse).model);

  const Results late = results_of(levels_off, {64, 80, 96, 112, 132});
  EXPECT_EQ(first_of(late).budgets[0].text(), "64 or fewer");
  EXPECT_FALSE(first_of(late).model);

  const Results cut_short = results_of(linear, {1, 2, 4, 8, 16, 32});
  EXPECT_EQ(first_of(cut_short).diagnosis.bound, Bound::unknown);
  EXPECT_THAT(first_of(cut_short).notes, Contains(is_note("lacks_whole_device", "32 SMs")));
  EXPECT_THAT(first_of(cut_short).budgets, IsEmpty());

  EXPECT_EQ(diagnosis_of(results_of(linear, {132})).bound, Bound::unknown);
  EXPECT_EQ(diagnosis_of(results_of(linear, {128, 132})).bound, Bound::unknown);
  EXPECT_EQ(diagnosis_of(results_of(levels_off, {1, 2, 3, 4, 132})).bound, Bound::unknown);
  EXPECT_EQ(diagnosis_of(results_of(levels_off, {1, 2, 31, 32, 132})).bound, Bound::memory);
}

TEST(Findings, BlameMemoryOnlyWhereNothingElseFits) {
  const auto doubts = [](const Diagnosis& diagnosis, const char* evidence) {
    EXPECT_EQ(diagnosis.bound, Bound::unknown) << evidence;
    EXPECT_THAT(diagnosis.evidence, HasSubstr(evidence));
  };
  const Results level = results_of(levels_off);
  doubts(diagnosis_of(level, [](auto& m) { m.metrics.clock_mhz = 2000 - (5 * m.sms); }), "clock");
  doubts(diagnosis_of(level, [](auto& m) { m.flops = 500 * m.bytes; }), "500 operations");
  doubts(diagnosis_of(level, [](auto& m) { m.bytes = 0; }), "no bytes");
  doubts(diagnosis_of(level, [](auto& m) { m.samples_s[0] *= 1.5; }), "too noisy");
  doubts(diagnosis_of(level,
                      [](auto& m) {
                        m.proof.tiles = 256;
                        m.metrics.blocks_per_sm = 8;
                      }),
         "the cause could be");
  doubts(diagnosis_of(results_of([](int) { return 100; })), "never rises");
  doubts(diagnosis_of(results_of([](int sms) { return 1000.0 * sms / (sms + 8); })), "serial");
}

TEST(Findings, ASteadyBendIsMixed) {
  const Diagnosis amdahl =
      diagnosis_of(results_of([](int sms) { return 3000.0 * sms / (sms + 66); }));
  EXPECT_EQ(amdahl.bound, Bound::mixed);
  EXPECT_THAT(amdahl.evidence, HasSubstr("67% of its time does not shrink"));
}

TEST(Findings, ALevelStretchAndThenAStepAreParallelismWhereverTheSweepStarts) {
  for (const int first : {1, 2, 16, 60, 66, 100}) {
    std::vector<int> counts(133 - first);
    std::iota(counts.begin(), counts.end(), first);
    const auto two_waves_then_one = [](int sms) {
      return sms > 124 ? 1250 : linear(std::min(sms, 66));
    };
    const Diagnosis diagnosis = diagnosis_of(results_of(two_waves_then_one, counts), [](auto& m) {
      m.proof.tiles = 0;
      m.flops = 500 * m.bytes;
    });
    EXPECT_EQ(diagnosis.bound, Bound::parallelism) << first;
    EXPECT_THAT(diagnosis.evidence, HasSubstr("124 SMs, and jumps by 89% at 125")) << first;
  }
}

TEST(Findings, ScalingNeverClaimsMoreThanAllOfTheRate) {
  const Diagnosis diagnosis =
      diagnosis_of(results_of([](int sms) { return linear(sms) * (sms == 1 ? 0.8 : 1); }));
  EXPECT_EQ(diagnosis.bound, Bound::per_sm);
  EXPECT_THAT(diagnosis.evidence, HasSubstr("at full efficiency"));
}

TEST(Findings, ARateNearTheNominalOneIsMemoryWhateverTheBend) {
  Results results = results_of([](int sms) { return 4500.0 * sms / (sms + 66); });
  results.info.devices[0].memory_bytes_per_s = 3.35e12;
  EXPECT_EQ(diagnosis_of(results).bound, Bound::memory);
  EXPECT_THAT(diagnosis_of(results).evidence, HasSubstr("90% of the memory's nominal bandwidth"));
  results.info.devices[0].memory_bytes_per_s = 4.8e12;
  EXPECT_EQ(diagnosis_of(results).bound, Bound::mixed);
}

TEST(Findings, HalfAMicrosecondOrOneTickDecidesNoBudget) {
  const auto budget = [](double us_on_one_sm, double tick_s) {
    Results results =
        results_of([&](int sms) { return 1e6 / (sms == 1 ? us_on_one_sm : 3); }, {1, 132});
    results.info.devices[0].timer_tick_s = tick_s;
    return first_of(results).budgets.back().sms;
  };
  EXPECT_EQ(budget(3.49, 32e-9), 1);
  EXPECT_EQ(budget(3.51, 32e-9), 132);
  EXPECT_EQ(budget(4.024, 1024e-9), 1);
  EXPECT_EQ(budget(5.048, 1024e-9), 132);
}

TEST(Findings, SamplesThatAllAgreeAreStillATickUncertain) {
  Results results = results_of(linear, {132});
  results.records[0].result.samples_s.assign(5, 4096e-9);
  results.info.devices[0].timer_tick_s = 1024e-9;
  const Estimate time_s = curves_of(results).at(0).points.at(0).time_s;
  EXPECT_DOUBLE_EQ(time_s.low, 3072e-9);
  EXPECT_DOUBLE_EQ(time_s.high, 5120e-9);
}

TEST(Findings, TooFewTilesLeaveSmsWithoutWork) {
  Results results = results_of([](int sms) { return linear(std::min(sms, 16)); }, {1, 8, 16, 132});
  results.records.back().result.sms = 16;
  const Diagnosis diagnosis = diagnosis_of(results, [](auto& m) { m.proof.tiles = 16; });
  EXPECT_EQ(diagnosis.bound, Bound::parallelism);
  EXPECT_EQ(diagnosis.evidence, "It has only 16 tiles for 132 SMs.");
}

TEST(Findings, NoteStepsDipsThrottlingAndTheCache) {
  Results stairs = results_of([](int sms) { return 100 / std::ceil(128.0 / sms); });
  EXPECT_THAT(first_of(stairs).notes, IsEmpty()) << "100,000 tiles make no visible waves";
  for (Record& record : stairs.records) record.result.proof.tiles = 0;
  EXPECT_THAT(first_of(stairs).notes,
              ElementsAre(is_note("wave_steps", "26, 32, 43, 64, 128 SMs")));

  Results dip = results_of([](int sms) { return levels_off(sms) * (sms > 60 ? 0.96 : 1); });
  dip.records[4].result.metrics.clock_mhz = 1500;
  for (Record& record : dip.records) record.result.metrics.working_set_bytes = 1 << 20;
  EXPECT_THAT(first_of(dip).notes, ElementsAre(AllOf(is_note("dips_after_peak", "41 SMs"),
                                                     is_note("dips_after_peak", "4.0%")),
                                               is_note("throttled", " 5 SMs"), is_note("cached")));
}

TEST(Findings, OneStrayPointIsNoStep) {
  for (const double stray : {0.7, 1.3}) {
    Results results = results_of([&](int sms) { return linear(sms) * (sms == 70 ? stray : 1); });
    for (Record& record : results.records) record.result.proof.tiles = 0;
    EXPECT_THAT(first_of(results).notes, IsEmpty());
  }
}

TEST(Findings, TheEnvelopeTakesTheBestBlockSizeAtEachCount) {
  Results results = sample_results();
  add_curve(results, sample_setup("copy", 64),
            [](int sms) { return std::min(50.0 * sms, 4200.0); });
  add_curve(results, sample_setup("copy", 256), levels_off);
  add_curve(results, sample_setup("copy", 512),
            [](int sms) { return levels_off(sms) * (sms % 2 == 0 ? 1.001 : 0.98); });
  const Analysis analysis = analyze(results);
  ASSERT_EQ(analysis.envelopes.size(), 1);
  EXPECT_EQ(analysis.envelopes[0].caption, "copy");
  EXPECT_EQ(analysis.envelopes[0].budgets[0].sms, 38);
  EXPECT_THAT(analysis.envelopes[0].block_choices,
              ElementsAre(BlockChoice{1, 81, 256}, BlockChoice{82, 132, 64}));
  EXPECT_EQ(analysis.by_block_size().at(0).caption, "copy, 64 threads");
  EXPECT_EQ(analysis.by_block_size()[0].budgets[0].sms, 76);
}

TEST(Findings, EnvelopesKeepDevicesApartAndFillGaps) {
  Results results = sample_results();
  results.info.devices.push_back(sample_gpu(48));
  for (const int device : {0, 1}) {
    for (const int threads : {64, 256}) {
      for (const int sms : {1, 2, 3, 4, 5}) {
        Record& record =
            results.records.emplace_back(sample_record(sample_setup("copy", threads), sms, sms));
        record.device = device;
        if (sms == 4 || (sms == 2 && threads == 64)) record.result = {.status = Status::skipped};
      }
    }
  }
  const std::vector<Curve> envelopes = envelopes_of(curves_of(results));
  ASSERT_EQ(envelopes.size(), 2);
  std::vector<int> after_gaps;
  for (const CurvePoint& point : envelopes[1].points) {
    if (point.after_gap) after_gaps.push_back(point.sms);
  }
  EXPECT_THAT(after_gaps, ElementsAre(5));
}

TEST(Findings, ADeadlineGoesByThe99thPercentile) {
  Results results = results_of(linear, {1, 2, 3, 132});
  const auto set_samples = [&](std::size_t point, std::size_t late) {
    std::vector<double>& samples = results.records[point].result.samples_s;
    samples.assign(300, 0.001);
    std::fill_n(samples.begin(), late, 0.005);
  };
  set_samples(1, 4);
  set_samples(2, 3);
  const Findings found = first_of(results, Seconds{0.0015});
  const DeadlineBudget met = found.deadline.value_or(DeadlineBudget{});
  EXPECT_EQ(met.budget, (Budget{3, 2, 256}));
  EXPECT_EQ(met.p99_s, 0.001);
  EXPECT_EQ(met.max_s, 0.005);
  EXPECT_THAT(found.notes, Not(Contains(is_note("few_samples"))));

  const Findings missed = first_of(results, Seconds{1e-6});
  EXPECT_FALSE(missed.deadline.value_or(met).budget);
  EXPECT_DOUBLE_EQ(missed.deadline.value_or(met).p99_s, 1.002 / 1320);
  EXPECT_THAT(missed.notes, Contains(is_note("few_samples", "samples = 1000")));
}

TEST(Findings, TheCheapestCountHasTheFewestJoules) {
  Results results = results_of(levels_off, {1, 20, 40, 132});
  const std::array joules{0.0, 0.4, 0.3, 0.5};
  for (std::size_t i = 0; i < joules.size(); ++i) {
    results.records[i].result.metrics.joules = joules.at(i);
  }
  const Cheapest cheapest = first_of(results).cheapest.value_or(Cheapest{});
  EXPECT_EQ(cheapest.sms, 40);
  EXPECT_DOUBLE_EQ(cheapest.saving, 0.4);
}

}  // namespace
}  // namespace smscale
