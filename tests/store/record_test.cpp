#include <algorithm>
#include <locale>
#include <random>
#include <set>

#include <nlohmann/json.hpp>
#include <rapidcheck.h>

#include "helpers/sample_results.hpp"
#include "helpers/testing.hpp"
#include "model/statistics.hpp"
#include "store/json.hpp"

namespace smscale {
namespace {

namespace gen = rc::gen;

template <class T>
T round_trip(const T& value) {
  return Json::parse(dump(value)).template get<T>();
}

std::string any_text() {
  std::string text;
  for (int letters = *gen::inRange(0, 12); letters > 0; --letters) {
    text += *gen::element<std::string>("a", "1", " ", "\"", "\\", "\n", ",", "é", "複", "🙂");
  }
  return text;
}

std::vector<int> any_ids() {
  const auto ids = *gen::container<std::vector<int>>(gen::inRange(0, 140));
  const std::set ascending(ids.begin(), ids.end());
  return {ascending.begin(), ascending.end()};
}

template <class Enum>
Enum any_of() {
  return static_cast<Enum>(*gen::inRange<std::size_t>(0, enum_names<Enum>.size()));
}

Record any_record() {
  const auto count = gen::positive<int>();
  const auto wide = gen::arbitrary<std::uint64_t>();
  const auto real = [&] { return static_cast<double>(*count) / *count; };

  Record record{.key = any_text(), .work_id = any_text(), .device = *gen::inRange(0, 8)};
  record.point = {{.label = any_text(),
                   .workload = any_text(),
                   .params = {{"flag", *gen::arbitrary<bool>()},
                              {"load", std::string{name_of(any_of<Load>())}},
                              {"pressure", std::string{name_of(any_of<PressureKind>())}},
                              {"count", *gen::arbitrary<std::int64_t>()},
                              {"whole number", static_cast<double>(*count)},
                              {"number", real()},
                              {any_text(), any_text()}},
                   .limiter = any_of<LimiterKind>(),
                   .placement = PlacementChoice::parse(*gen::element<std::string>(
                       "spread", "spread:8", "packed", "ids 7", "ids 1000 0 3")),
                   .block_size = *gen::inRange(0, 1025)},
                  *count,
                  any_of<Role>()};
  if (*gen::arbitrary<bool>()) {
    record.point.setup.corun = {any_text(), any_of<NeighbourState>(), any_of<CorunSide>()};
  }
  record.result = without_result(any_of<Status>(), any_text());
  if (record.result.status == Status::skipped) return record;

  Measurement& result = record.result;
  result.sms = *count;
  result.bytes = *wide;
  result.flops = *wide;
  result.samples_s = {real(), real() * 1e-9};
  result.proof = {.sm_ids = any_ids(), .tiles = *wide};
  result.proof.tiles_per_sm.assign(result.proof.sm_ids.size(), *wide);
  result.metrics = {real(), real(), *wide, *count, *count};
  result.metrics.rested_clock_mhz = real();
  result.metrics.pressure_bytes_per_s = real();
  result.metrics.starved_share = real();
  result.metrics.p99_s = real();
  result.metrics.max_s = real();
  result.metrics.timed_runs = *wide;
  result.metrics.gpc_sms_needed = *count;
  return record;
}

TEST(Json, AnyRecordIsOneLineThatReadsBackExactly) {
  EXPECT_TRUE(rc::check([] {
    const Record record = any_record();
    RC_ASSERT(dump(record).find('\n') == std::string::npos);
    RC_ASSERT(round_trip(record) == record);
  }));
}

TEST(Json, ARecordWithoutALoadOrAPressureIsAQuietBurst) {
  const Record record = sample_record(sample_setup(), 4, 100);
  Json json = record;
  ASSERT_EQ(json["params"].erase("load") + json["params"].erase("pressure"), 2);
  EXPECT_EQ(json.get<Record>(), record);
}

TEST(Json, ARunAndItsSettingsReadBackExactly) {
  EXPECT_TRUE(rc::check([] {
    DeviceInfo gpu = sample_gpu();
    gpu.gpcs = {any_ids(), any_ids()};
    gpu.has_watchdog = *gen::arbitrary<bool>();
    gpu.timer_tick_s = 32e-9;
    gpu.memory_bytes_per_s = 3.35e12;
    gpu.built_for = any_text();
    gpu.architectures = {any_text(), any_text()};
    gpu.shared_bytes_per_sm = 64 << 10;
    gpu.shares_host_memory = *gen::arbitrary<bool>();
    gpu.uses_mps = *gen::arbitrary<bool>();
    gpu.environment = {{any_text(), any_text()}};
    const RunInfo info{
        .kind = any_of<RunKind>(),
        .title = any_text(),
        .experiment_text = any_text(),
        .labels = {any_text(), any_text()},
        .axes = {any_text(), {{any_text(), any_of<Unit>(), *gen::arbitrary<bool>()}}},
        .devices = {gpu, {.is_cpu = true}},
        .command = {any_text(), any_text()},
        .seed = *gen::arbitrary<std::uint64_t>(),
        .version = any_text(),
        .started = any_text(),
        .notes = {{any_text(), any_of<Severity>(), any_text()}}};
    RC_ASSERT(round_trip(info) == info);
  }));

  const MeasureSettings settings = round_trip(MeasureSettings{0.01, 7, Seconds{0.25}, 9, true});
  EXPECT_THAT(settings, testing::FieldsAre(0.01, 7, Seconds{0.25}, 9, true));
  EXPECT_EQ(round_trip(MeasureSettings{}).samples, std::nullopt);
}

struct DecimalComma : std::numpunct<char> {
  [[nodiscard]] char do_decimal_point() const override { return ','; }
  [[nodiscard]] char do_thousands_sep() const override { return ' '; }
  [[nodiscard]] std::string do_grouping() const override { return "\3"; }
};

// Users' scripts read these names.
TEST(Json, ALineOfFormatOneIsTheSameInEveryLocale) {
  const std::string line =
      R"({"key":"k","series":"s","device":0,"role":"reference","label":"a","workload":"copy",)"
      R"("params":{"load":"burst","pressure":"none","scale":0.5,"size":4096},"limiter":"queue",)"
      R"("placement":"ids 1 0 200",)"
      R"("block_size":1024,"sms_requested":3,"sms":2,"status":"ok","reason":"","check":"none","bytes":8192,)"
      R"("flops":0,"samples_s":[0.25],"metrics":{"clock_mhz":1980.5},)"
      R"("proof":{"sm_ids":"0-1","tiles":3,"tiles_per_sm":[2,1]}})";
  const std::locale before = std::locale::global({std::locale::classic(), new DecimalComma});
  EXPECT_EQ(dump(Json::parse(line).get<Record>()), line);
  std::locale::global(before);
}

TEST(Json, APathThatIsNoUtf8DoesNotStopARun) {
  const RunInfo info{.devices = {sample_gpu()}, .command = {"caf\xE9.toml"}};
  EXPECT_THAT(round_trip(info).command, ElementsAre("caf\uFFFD.toml"));
}

TEST(IdRanges, AreShortAndReadBack) {
  EXPECT_EQ(format_id_ranges({0, 1, 2, 5, 7, 8}), "0-2,5,7-8");
  EXPECT_TRUE(rc::check([] {
    const std::vector<int> ids = any_ids();
    RC_ASSERT(parse_id_ranges(format_id_ranges(ids)) == ids);
  }));
}

TEST(IdRanges, AnythingElseIsRefused) {
  for (const char* text : {"-1", "1-", "1-,3", "1,", ",1", "3-1", "1,1", "0-4,2", "1 2", "x",
                           "0-2000000000", "1-99999999999"}) {
    EXPECT_THAT(error_of([&] { parse_id_ranges(text); }), HasSubstr("no list of SM ids")) << text;
  }
}

TEST(Median, IsTheMiddleOfTheSamples) {
  EXPECT_THAT(estimate(std::vector{2.0}), testing::FieldsAre(2, 2, 2));
  EXPECT_THAT(estimate(std::vector{9.0, 1.0, 3.0, 5.0}), testing::FieldsAre(4, 1, 9));
  EXPECT_EQ(estimate(std::vector{9.0, 1.0, 3.0, 5.0}).uncertainty(), 1.25);
  EXPECT_TRUE(rc::check([] {
    const auto drawn = *gen::nonEmpty(gen::container<std::vector<int>>(gen::inRange(1, 50)));
    const std::vector<double> samples(drawn.begin(), drawn.end());
    const Estimate found = estimate(samples);
    const auto below = std::ranges::count_if(samples, [&](double s) { return s < found.median; });
    const auto above = std::ranges::count_if(samples, [&](double s) { return s > found.median; });
    RC_ASSERT(2 * std::max(below, above) <= std::ssize(samples));
    RC_ASSERT(found.low <= found.median && found.median <= found.high);
  }));
}

TEST(Median, ItsIntervalIsTheNarrowestThatTheBinomialSumsAllow) {
  std::vector<double> chance{1};  // of each count of samples below the true median
  std::vector<double> ranks;
  while (ranks.size() < 2000) {
    ranks.push_back(static_cast<double>(ranks.size()));
    chance.push_back(0);
    for (std::size_t k = chance.size() - 1; k > 0; --k) chance[k] = (chance[k] + chance[k - 1]) / 2;
    chance[0] /= 2;

    std::size_t left_out = 0;
    for (double missed = chance[0] + chance[1]; 2 * missed <= 0.07;)
      missed += chance[++left_out + 1];
    const Estimate found = estimate(ranks);
    ASSERT_EQ(found.low, ranks[left_out]) << ranks.size();
    ASSERT_EQ(found.high, ranks[ranks.size() - 1 - left_out]) << ranks.size();
  }
}

TEST(Median, ItsIntervalHoldsTheTrueMedianOfSkewedTimes) {
  constexpr int trials = 4000;
  std::mt19937_64 random{1};
  std::lognormal_distribution time{0.0, 2.0};  // whose median is 1
  for (const int size : {5, 6, 9, 30, 200}) {
    int held = 0;
    std::vector<double> samples(size);
    for (int trial = 0; trial < trials; ++trial) {
      std::ranges::generate(samples, [&] { return time(random); });
      const Estimate found = estimate(samples);
      held += found.low <= 1 && 1 <= found.high ? 1 : 0;
    }
    EXPECT_GT(held, 0.92 * trials) << size;
    EXPECT_LT(held, 0.98 * trials) << size;
  }
}

}  // namespace
}  // namespace smscale
