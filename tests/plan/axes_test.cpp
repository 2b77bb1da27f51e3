#include "plan/sample_plan.hpp"

namespace smscale {
namespace {

Axes axes_with(std::vector<Parameter> parameters, const std::string& others = "") {
  Catalog catalog = sample_catalog();
  catalog.push_back({.name = "own", .parameters = std::move(parameters)});
  return parse_experiment(workload("own") + others, "x.toml", catalog).axes;
}

TEST(Axes, HaveTheUnitThatIsDeclaredWhateverTheirName) {
  const Axes axes = axes_with({parameter::bytes("chunk", 1, ""), parameter::count("size", 1, ""),
                               parameter::count("nbytes", 1, "")});
  EXPECT_EQ(axes.named("chunk").text(1024), "1 KiB");
  EXPECT_EQ(axes.named("size").text(1024), "1024");
  EXPECT_EQ(axes.named("nbytes").text(1024), "1024");
  EXPECT_FALSE(axes.named("size").follows_device);
  EXPECT_TRUE(axes_with({parameter::array_size()}).named("size").follows_device);
}

TEST(Axes, HaveNoUnitWhereTwoWorkloadsDisagree) {
  EXPECT_EQ(axes_with({parameter::count("size", 1, "")}, workload("copy")).named("size").unit,
            Unit::none);
  EXPECT_EQ(axes_with({}, workload("copy", "shared_bytes = 8")).named("shared_bytes").unit,
            Unit::bytes);
}

TEST(Axes, SharedMemoryCanBeAShareOfAnSms) {
  const auto bytes_on = [](std::uint64_t kib, const std::string& share = "53%") {
    const DeviceInfo device{.sms = 8, .shared_bytes_per_sm = kib << 10};
    const Plan plan = plan_of(workload("copy", "shared_bytes = '" + share + "'"), {}, device);
    return plan.curves.at(0).setup.count(shared_bytes_axis);
  };
  EXPECT_EQ(bytes_on(228), 120 << 10);
  EXPECT_EQ(bytes_on(64), 33 << 10);
  EXPECT_EQ(bytes_on(100, "29%"), 29 << 10);
  EXPECT_THAT(refusal_of(workload("copy", "shared_bytes = '101%'")), HasSubstr("100%"));
}

TEST(Axes, OfAnUnmodifiedKernelAreBytesWhereTheyAreWrittenSo) {
  const Axes axes = parse_experiment(R"([[workload]]
source = "saxpy.cu"
kernel = "k"
params = { n = [4096, "1MiB"], size = 1024 }
grid = "n / size"
check = false)",
                                     SOURCE_DIR "/experiments/x.toml", {})
                        .axes;
  EXPECT_EQ(axes.named("n").unit, Unit::bytes);
  EXPECT_EQ(axes.named("size").unit, Unit::none);
}

}  // namespace
}  // namespace smscale
