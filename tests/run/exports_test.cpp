// The CSV and the report, while a run goes on and after it has failed.

#include "helpers/sample_results.hpp"
#include "helpers/testing.hpp"
#include "report/figures/draw.hpp"
#include "report/figures/figure_set.hpp"
#include "run/run.hpp"
#include "support/interrupt.hpp"

namespace smscale {
namespace {

class Exports : public testing::Test {
 protected:
  Exports() {
    run([](Store& store) { add("old-kernel", store); });
  }

  void run(const RecordSource& source, bool keeps = true) const {
    const auto rule = [=](const Record&, const DeviceInfo&) { return keeps; };
    run_source({folder_.path(), sample_results().info, rule}, [&](Store& store) {
      source(store);
      store.finish(store.results().outer_labels());
    });
  }

  static void add(const std::string& label, Store& store) {
    store.append(sample_record(sample_setup(label), 8, 100));
  }

  [[nodiscard]] std::vector<std::string> exports() const {
    return {read_file(folder_ / csv_file), read_file(folder_ / report_file)};
  }

  ScratchFolder folder_;
};

TEST_F(Exports, StayWhileARunGoesOn) {
  const std::vector<std::string> before = exports();
  run([&](Store&) { EXPECT_TRUE(exports() == before); });
}

TEST_F(Exports, ThatOnlyPlotDrawsGoWhenTheResultsChangeUnlessTheyWereEdited) {
  const std::filesystem::path figures = folder_ / figures_folder;
  for (const auto& target : {figures, figures / paper_folder})
    draw_figures(figures_of(read_results(folder_.path())), target, ImageFormat::pdf);
  write_file(figures / "paper/old-kernel-time.pdf", "edited");
  const auto present = [&] {
    return std::vector{
        is_present(figures / "overview.pdf"), is_present(figures / "paper/overview.pdf"),
        is_present(figures / "paper/old-kernel-time.pdf"), is_present(figures / "overview.svg")};
  };
  run([](Store&) {});
  EXPECT_THAT(present(), ElementsAre(true, true, true, true));
  run([](Store& store) { add("new-kernel", store); });
  EXPECT_THAT(present(), ElementsAre(false, false, true, true));
}

TEST_F(Exports, HaveTheFinishedPointsAfterAFailure) {
  const auto source = [](Store& store) {
    add("new-kernel", store);
    throw MachineError{"the GPU is gone"};
  };
  EXPECT_EQ(error_of<MachineError>([&] { run(source); }), "the GPU is gone");
  EXPECT_THAT(exports(), testing::Each(AllOf(HasSubstr("old-kernel"), HasSubstr("new-kernel"))));
}

TEST_F(Exports, StayAfterAnInterrupt) {
  EXPECT_THROW(run([](Store&) { throw Interrupted{}; }), Interrupted);
  EXPECT_THAT(exports(), testing::Each(HasSubstr("old-kernel")));
}

TEST_F(Exports, StayUntilTheirPointsAreReplaced) {
  const std::vector<std::string> before = exports();
  const auto source = [&](Store& store) {
    add("new-kernel", store);
    EXPECT_TRUE(exports() == before);
  };
  run(source, false);
  EXPECT_THAT(exports(),
              testing::Each(AllOf(Not(HasSubstr("old-kernel")), HasSubstr("new-kernel"))));
}

}  // namespace
}  // namespace smscale
