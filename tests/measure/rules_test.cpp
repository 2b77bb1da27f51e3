// When sampling stops, what counts as a proof, and what a CPU has.

#include <rapidcheck.h>

#include <smscale/context.hpp>

#include "helpers/notes.hpp"
#include "helpers/testing.hpp"
#include "measure/checks.hpp"
#include "measure/cpu/cpu_info.hpp"
#include "measure/placement.hpp"
#include "measure/sampling.hpp"
#include "model/failure.hpp"
#include "support/files.hpp"

namespace smscale {
namespace {

std::vector<double> noisy(int count) {
  std::vector<double> samples_s(count);
  for (int i = 0; i < count; ++i) samples_s[i] = 1 + i;
  return samples_s;
}

TEST(Clusters, APointThatIsTooNarrowForThemIsSkippedWithTheRemedy) {
  DeviceInfo device{.sms = 32};
  for (const char* ids : {"0-15", "16-31"}) device.gpcs.push_back(parse_id_ranges(ids));
  const Point point{.setup = {.limiter = LimiterKind::hold}, .sms_requested = 8};
  const auto skip = skip_for_clusters(
      point, device, [](const Point& trial) { return trial.setup.placement.group >= 8; });
  EXPECT_THAT(skip.value_or(Measurement{}).notes, ElementsAre(is_note("skipped", "spread:8")));
  EXPECT_FALSE(skip_for_clusters(point, device, [](const Point&) { return false; }));
}

TEST(Stopping, NeedsFiveSamplesHoweverPreciseOrSlow) {
  EXPECT_FALSE(has_enough({}, Seconds{100}, {}));
  EXPECT_FALSE(has_enough(std::vector(4, 1.0), Seconds{100}, {}));
  EXPECT_TRUE(has_enough(std::vector(5, 1.0), {}, {}));
}

TEST(Stopping, GoesOnUntilTheMedianIsAsPreciseAsAsked) {
  std::vector samples_s{1.0, 1.001, 0.999, 1.0, 1.01};
  EXPECT_TRUE(has_enough(samples_s, {}, {.precision = 0.011}));
  EXPECT_FALSE(has_enough(samples_s, {}, {.precision = 0.009}));
  samples_s.resize(9, 1.0);  // enough to leave the outlier out
  EXPECT_TRUE(has_enough(samples_s, {}, {.precision = 0.009}));
}

TEST(Stopping, GivesUpOnNoiseWellBeforeTheTimeout) {
  EXPECT_FALSE(has_enough(noisy(199), Seconds{0.4}, {}));
  EXPECT_TRUE(has_enough(noisy(200), {}, {}));
  EXPECT_TRUE(has_enough(noisy(5), Seconds{0.5}, {}));
  EXPECT_TRUE(has_enough(noisy(5), Seconds{0.1}, {.timeout = Seconds{0.3}}));
}

TEST(Stopping, AFixedCountIsExact) {
  EXPECT_TRUE(rc::check([] {
    const int wanted = *rc::gen::inRange(1, 1000);
    const Seconds spent{*rc::gen::inRange(0, 100)};
    RC_ASSERT(!has_enough(std::vector(wanted - 1, 1.0), spent, {.samples = wanted}));
    RC_ASSERT(has_enough(noisy(wanted), spent, {.samples = wanted}));
  }));
}

std::string flaw_of(const std::map<int, std::uint64_t>& tiles_by_sm, std::uint64_t tiles) {
  try {
    prove_tiles(tiles_by_sm, tiles, {8, 0, 3});
  } catch (const PointFailure& failure) {
    EXPECT_EQ(failure.status(), Status::wrong);
    return failure.what();
  }
  return "none";
}

TEST(Proofs, ListWhoTookHowMany) {
  constexpr std::uint64_t many = std::uint64_t{1} << 32;
  EXPECT_EQ(prove_tiles({{8, many}, {0, 1}, {3, 2}}, many + 3, {8, 0, 3}),
            (Proof{{0, 3, 8}, {1, 2, many}, many + 3}));
}

TEST(Proofs, FailOnAStrangerALostOrRepeatedTileAndAnIdleSm) {
  EXPECT_THAT(flaw_of({{0, 4}, {3, 3}, {9, 3}}, 10), HasSubstr("id 9"));
  EXPECT_THAT(flaw_of({{0, 3}, {3, 3}, {8, 3}}, 10), HasSubstr("9 of 10"));
  EXPECT_THAT(flaw_of({{0, 4}, {3, 4}, {8, 3}}, 10), HasSubstr("11 of 10"));
  EXPECT_THAT(flaw_of({{0, 5}, {3, 5}}, 10), HasSubstr("2 of the 3"));
}

TEST(Proofs, ExcuseOnlyTheSmsForWhichThereIsNoTile) {
  EXPECT_EQ(flaw_of({{0, 1}, {8, 1}}, 2), "none");
  EXPECT_THAT(flaw_of({{0, 2}}, 2), HasSubstr("1 of the 3"));
}

TEST(ListedIds, AreTakenInTheirOrderAndMustExist) {
  EXPECT_THAT(pick_listed({2, 0, 7}, 2, {0, 1, 2, 3}), ElementsAre(2, 0));
  EXPECT_THAT(pick_listed({2, 0, 7}, 4, {0, 1, 2, 3}), ElementsAre(0, 1, 2, 3));
  EXPECT_THAT(error_of<Unsupported>([] { pick_listed({2, 0, 7}, 3, {0, 1, 2, 3}); }),
              HasSubstr("id 7"));
}

TEST(CpuInfo, CountsEachCoreAndEachLastCacheWithinReachOnce) {
  // Four cores of two threads; each pair of cores shares 32 MiB.
  const ScratchFolder cpus;
  for (int id = 0; id < 8; ++id) {
    const auto write = [&](const std::string& name, const std::string& text) {
      const std::filesystem::path path = cpus / fmt::format("cpu{}/{}", id, name);
      make_folder(path.parent_path());
      write_file(path, text + '\n');
    };
    const std::string siblings = fmt::format("{},{}", id % 4, (id % 4) + 4);
    write("topology/thread_siblings_list", siblings);
    write("cache/index0/size", "48K");
    write("cache/index0/shared_cpu_list", siblings);
    write("cache/index1/size", "32768K");
    write("cache/index1/shared_cpu_list", id % 4 < 2 ? "0-1,4-5" : "2-3,6-7");
  }
  const DeviceInfo whole = describe_cpu(cpus.path(), {0, 1, 2, 3, 4, 5, 6, 7});
  EXPECT_THAT(whole.gpcs, ElementsAre(ElementsAre(0, 1, 2, 3)));
  EXPECT_EQ(whole.cache_bytes, 64 << 20);

  const DeviceInfo part = describe_cpu(cpus.path(), {1, 4, 5});
  EXPECT_THAT(part.gpcs, ElementsAre(ElementsAre(1, 4)));
  EXPECT_EQ(part.cache_bytes, 32 << 20);

  const DeviceInfo undescribed = describe_cpu(cpus / "nothing", {0, 1});
  EXPECT_EQ(undescribed.sms, 2);
  EXPECT_EQ(undescribed.cache_bytes, 0);
}

}  // namespace
}  // namespace smscale
