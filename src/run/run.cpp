#include "run/run.hpp"

#include <cmath>
#include <ctime>
#include <iostream>
#include <utility>

#include <fmt/chrono.h>
#include <unistd.h>

#include "report/export/csv.hpp"
#include "report/html/page.hpp"
#include "report/text/progress_bar.hpp"
#include "support/interrupt.hpp"

namespace smscale {
namespace {

namespace fs = std::filesystem;

void run_with_progress(Store& store, const Plan& plan, const Measure& measure) {
  ProgressBar bar{std::cerr, isatty(STDERR_FILENO) != 0, plan.points()};
  const DeviceInfo& device = store.results().info.devices.front();
  bar.say(fmt::format("{}, {} {}s", device.name, device.sms, device.unit()));
  const RunListener listener{
      .estimated =
          [&](std::size_t points, Seconds time) {
            if (time < std::chrono::seconds{3}) return;
            bar.say(fmt::format("{} more points will take about {}", points,
                                format_duration(Seconds{std::ceil(time.count())})));
          },
      .progressed = [&](std::size_t done, std::optional<Seconds> left) { bar.update(done, left); },
      .warned = [&](const std::string& warning) { bar.say("warning: " + warning); }};
  if (run_plan(plan, store, measure, listener) == 0) bar.say("every point was stored already");
}

}  // namespace

RunInfo run_info(const Experiment& experiment, const DeviceInfo& device,
                 std::vector<std::string> command) {
  RunInfo info{.title = experiment.title,
               .experiment_text = experiment.text,
               .axes = experiment.axes,
               .devices = {device},
               .command = std::move(command),
               .seed = experiment.settings.seed,
               .version = SMSCALE_VERSION,
               .started = fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr)))};
  for (const WorkloadEntry& entry : experiment.entries) info.labels.push_back(entry.label);
  return info;
}

void measure_into(Store& store, const Plan& plan, const Measure& measure, Progress progress) {
  const fs::path& folder = store.folder();
  fs::remove(folder / csv_file);
  fs::remove(folder / report_file);
  if (store.has_discarded() && fs::exists(folder / figures_folder)) {
    write_report(store.results(), folder);
  }
  if (plan.curves.empty()) return;
  try {
    if (progress == Progress::shown) {
      run_with_progress(store, plan, measure);
    } else {
      const auto warn = [](const std::string& text) { std::cerr << "warning: " << text << '\n'; };
      run_plan(plan, store, measure, {.warned = warn});
    }
  } catch (const Interrupted&) {
    write_file(folder / csv_file, to_csv(store.results()));
    throw;
  }
}

}  // namespace smscale
