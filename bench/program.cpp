// Benchmarks of the whole program, which lies beside this one.

#include <algorithm>
#include <cmath>
#include <random>

#include <sys/resource.h>

#include "analysis/curves.hpp"
#include "kernels/catalog.hpp"
#include "report/html/page.hpp"
#include "sections.hpp"
#include "store/resume.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace smscale {
namespace {

namespace fs = std::filesystem;

template <class Action>
double seconds_of(Action action) {
  const auto start = Clock::now();
  action();
  return Seconds{Clock::now() - start}.count();
}

double seconds_to_run(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), fs::read_symlink("/proc/self/exe").parent_path() / "smscale");
  return seconds_of([&] {
    const Finished finished = run_program(arguments);
    if (!finished.exit.ok()) throw MachineError{"smscale {}: {}", arguments[1], finished.output};
  });
}

/// The most that any one of the processes started so far has held.
double peak_child_mb() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

/// Records as large as a GPU's, with made-up times.
void store_made_up_results(const Plan& plan, const DeviceInfo& device, const fs::path& folder) {
  Store store{
      folder, {.devices = {device}}, stored_filter(folder, device, plan, OutdatedPolicy::refuse)};
  std::mt19937 random{1};
  std::normal_distribution<> noise{1, 0.002};
  for (const PlannedCurve& curve : plan.curves) {
    for (const int sms : curve.counts) {
      Measurement result{.sms = sms, .bytes = std::uint64_t{1} << 31, .metrics = {1980, 5e-6}};
      for (int i = 0; i < 5; ++i) {
        result.samples_s.push_back(std::round(22e6 * noise(random) / std::min(sms, 44)) / 1e9);
      }
      for (int id = 0; id < sms; ++id) {
        result.proof.sm_ids.push_back(id);
        result.proof.tiles += result.proof.tiles_per_sm.emplace_back(65536 / sms);
      }
      store.append(
          {key_of(curve.work_id, curve.point(sms)), curve.work_id, 0, curve.point(sms), result});
    }
  }
}

}  // namespace

void bench_sweep() {
  const TemporaryFolder scratch{"smscale-bench"};
  const fs::path file = scratch.path() / "sweep.toml";
  write_file(file, "[[workload]]\nname = 'copy'\nsize = '1GiB'\nblock_sizes = '32..1024:x2'\n");

  const double start_up = seconds_to_run({"device"});
  const double cuda_mb = peak_child_mb();
  std::vector<Results> runs;
  for (const char* name : {"first", "second"}) {
    const double seconds = seconds_to_run({"run", file, "-o", scratch.path() / name});
    runs.push_back(read_results(scratch.path() / name));
    show(fmt::format("copy, every count x 6 block sizes, {} run: s", name), seconds,
         fmt::format("{} records; opening the GPU takes {:.2f} s", runs.back().records.size(),
                     start_up));
  }
  show("its largest process beyond an idle worker: MB", peak_child_mb() - cuda_mb,
       fmt::format("the idle worker has {:.0f} MB", cuda_mb));

  const std::vector<Curve> first = curves_of(runs[0]);
  const std::vector<Curve> second = curves_of(runs[1]);
  std::vector<double> changes;
  for (std::size_t curve = 0; curve < first.size(); ++curve) {
    for (std::size_t point = 0; point < first[curve].points.size(); ++point) {
      changes.push_back(
          std::abs((second.at(curve).points.at(point).rate / first[curve].points[point].rate) - 1));
    }
  }
  const auto close = std::ranges::count_if(changes, [](double change) { return change <= 0.01; });
  show("share of points that repeat within 1%",
       static_cast<double>(close) / static_cast<double>(changes.size()),
       fmt::format("the median change is {:.2f}%", 100 * median(changes)));
}

void bench_scale() {
  const TemporaryFolder scratch{"smscale-bench"};
  const fs::path file = scratch.path() / "large.toml";
  write_file(file, "[[workload]]\nname = 'copy'\nblock_sizes = '1..758'\n");
  const DeviceInfo device{.name = "made-up GPU", .sms = 132};
  const Plan plan = make_plan(read_experiment(file, builtin_catalog()), device);

  show(fmt::format("plan --json of {} points: s", plan.points()),
       seconds_to_run({"plan", file, "--sm-count", "132", "--json"}));
  const fs::path folder = scratch.path() / "results";
  store_made_up_results(plan, device, folder);
  const double analyzing = seconds_to_run({"analyze", folder, "--json", "--deadline", "2ms"});
  show("analyze --json of them: s", analyzing);
  show("the largest process so far: MB", peak_child_mb(), "run this section alone to see its own");
  show("compare with themselves: s", seconds_to_run({"compare", folder, folder}));
  show("reading them back: s", seconds_of([&] { read_results(folder); }),
       fmt::format("{} MB", fs::file_size(folder / points_file) / 1'000'000));
  const double report_s = seconds_to_run({"report", folder});
  show("report: s", report_s,
       fmt::format("a page of {} kB", fs::file_size(folder / report_file) / 1000));
  show("the largest process so far: MB", peak_child_mb());
}

}  // namespace smscale
