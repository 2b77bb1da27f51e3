#include "run/run.hpp"

#include <cmath>
#include <ctime>
#include <iostream>
#include <map>
#include <ranges>
#include <utility>

#include <fmt/chrono.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include "report/export/export.hpp"
#include "report/text/progress_bar.hpp"
#include "run/budget_runner.hpp"
#include "run/plan_runner.hpp"
#include "store/completeness.hpp"
#include "store/ownership.hpp"
#include "store/shard_info.hpp"
#include "support/interrupt.hpp"

namespace smscale {
namespace {

namespace fs = std::filesystem;

/// Returns whether it stored a point.
bool measure_sweeps(Plan plan, Executor& executor, Progress progress, Store& store) {
  if (plan.curves.empty()) return false;
  const auto measure = [&](const Request& request) { return executor.measure(request); };
  if (progress == Progress::hidden) {
    const auto warn = [](const std::string& text) { std::cerr << "warning: " << text << '\n'; };
    return run_plan(std::move(plan), store, measure, {.warned = warn}) > 0;
  }

  ProgressBar bar{std::cerr, isatty(STDERR_FILENO) != 0, plan.points()};
  const RunListener listener{
      .estimated =
          [&](std::size_t points, Seconds time) {
            if (time < std::chrono::seconds{3}) return;
            bar.say(fmt::format("{} more points will take about {}", points,
                                format_duration(Seconds{std::ceil(time.count())})));
          },
      .progressed = [&](std::size_t done, std::optional<Seconds> left) { bar.update(done, left); },
      .warned = [&](const std::string& warning) { bar.say("warning: " + warning); }};
  return run_plan(std::move(plan), store, measure, listener) > 0;
}

/// Likewise.
bool measure_program(const PlannedCurve& curve, const MeasureSettings& settings, Executor& executor,
                     Progress progress, Store& store) {
  // A search need not come by a failed point again.
  store.discard([&](const Record& record) {
    const LimiterKind limiter = record.point.setup.limiter;
    return record.work_id == curve.work_id && failed(record.result.status) &&
           (limiter == curve.setup.limiter || limiter == curve.settled_by);
  });
  const auto keep = [&](Record record) { store.append(std::move(record)); };
  if (!run_budget(curve, settings, executor, store.results().records, keep, progress)) return false;
  store.compact();
  return true;
}

/// Returns why the programs of some labels had to be given up.
std::map<std::string, std::string> measure_plan(Plan plan, Executor& executor, Progress progress,
                                                Store& store) {
  if (plan.curves.empty()) {
    std::cerr << "this shard has nothing to measure; fewer shards would do\n";
    return {};
  }
  const DeviceInfo& device = executor.info();
  if (progress == Progress::shown) {
    std::cerr << fmt::format("{}, {} {}s\n", device.name, device.sms, device.unit());
  }

  const std::vector<PlannedCurve> programs = take_programs(plan);
  const MeasureSettings settings = plan.settings;
  bool has_stored = measure_sweeps(std::move(plan), executor, progress, store);
  std::map<std::string, std::string> failures;
  for (const PlannedCurve& curve : programs) {
    try {
      has_stored |= measure_program(curve, settings, executor, progress, store);
    } catch (const ProgramError& error) {
      failures.emplace(curve.setup.label, error.what());
    }
  }
  if (!has_stored && failures.empty() && progress == Progress::shown) {
    std::cerr << "every point was stored already\n";
  }
  return failures;
}

/// Returns its text.
std::string write_csv(const Results& results, const fs::path& folder) {
  refuse_foreign_exports(folder);
  refuse_to_export_fewer_points(results, folder);
  std::string csv = to_csv(results);
  write_file(folder / csv_file, csv);
  return csv;
}

/// After a failure, whose message matters more than one from here.
void try_to(const std::function<void()>& write) try {
  write();
} catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the earlier exports stay
}

void tell_of_replacement(const Store& store) {
  if (!store.is_replacement()) return;
  std::cerr << fmt::format(
      "warning: {} keeps its old results, since the new ones cannot take their place yet. Those "
      "are in {}.\n",
      store.folder().parent_path().string(), store.folder().string());
}

/// If the run has changed the results, what `plot` drew of them is out of date.
void write_csv_of_run(const Store& store) {
  const fs::path csv = store.folder() / csv_file;
  std::string before;
  try_to([&] { before = fs::is_regular_file(csv) ? read_file(csv) : ""; });
  if (write_csv(store.results(), store.folder()) == before) return;
  try_to([&] {
    if (remove_plotted_figures(store.folder() / figures_folder) > 0)
      std::cerr << "What `smscale plot` drew of the old results was removed; run it again.\n";
  });
}

ReportOutcome write_exports_of_run(const Store& store, const OnStored& on_stored) {
  write_csv_of_run(store);
  if (on_stored) on_stored(store.folder(), store.results());
  return write_report(store.results(), store.folder());
}

}  // namespace

ReportOutcome write_exports(const Results& results, const fs::path& folder,
                            const OnStored& on_stored) {
  write_csv(results, folder);
  if (on_stored) on_stored(folder, results);
  return write_report(results, folder);
}

RunInfo started_now(RunInfo info) {
  info.version = SMSCALE_VERSION;
  info.started = fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr)));
  return info;
}

FinishedRun run_source(Store store, const RecordSource& source, const OnStored& on_stored) {
  try {
    source(store);
  } catch (const Interrupted&) {
    // The figures take a while, and the user wants it to end.
    try_to([&] { write_csv_of_run(store); });
    tell_of_replacement(store);
    throw;
  } catch (const std::exception&) {
    try_to([&] { write_exports_of_run(store, {}); });
    tell_of_replacement(store);
    throw;
  }
  ReportOutcome report = write_exports_of_run(store, on_stored);
  tell_of_replacement(store);
  const fs::path folder = store.folder();
  return {folder, std::move(store).take_results(), std::move(report)};
}

FinishedRun run_experiment(const Experiment& experiment, Executor& executor,
                           const RunOptions& options) {
  const fs::path& folder = options.folder;
  const DeviceInfo& device = executor.info();
  const Plan plan = make_compiled_plan(experiment, device, options.compiler);
  executor.warm_up(plan);

  RunInfo info{.title = experiment.title,
               .experiment_text = experiment.text,
               .axes = experiment.axes,
               .devices = {device},
               .command = options.command,
               .seed = experiment.settings.seed};
  for (const WorkloadEntry& entry : experiment.entries) info.labels.push_back(entry.label);
  if (std::holds_alternative<SameLabelPolicy>(options.stored_points)) {
    info.calls = {{plan.curves.front().setup.outer_label(), experiment.text}};
  }
  // With the whole plan: the points of another shard are not outdated.
  const auto open = [&](auto rule) {
    return Store{folder, started_now(info), stored_filter(folder, device, plan, rule),
                 may_continue(rule) ? replacement_filter(device, plan) : RecordFilter{}};
  };
  const auto source = [&](Store& store) {
    mark_shard(store.folder(), options.shard, plan, ShardState::running);
    Plan share = share_of(plan, options.shard.value_or(Shard{}));
    std::set<std::string> labels;
    for (const PlannedCurve& curve : share.curves) labels.insert(curve.setup.outer_label());
    const auto failures = measure_plan(std::move(share), executor, options.progress, store);
    for (const auto& [label, cause] : failures) labels.erase(label);
    // A replacement that lacks those labels must not take the place of the old results.
    if (failures.empty() || !store.is_replacement()) store.finish(labels);
    if (!failures.empty()) {
      throw ProgramError{"{}\nThe finished points are stored; the same command goes on from them.",
                         fmt::join(std::views::values(failures), "\n")};
    }
    mark_shard(store.folder(), options.shard, plan, ShardState::finished);
    executor.release_device();
  };
  return run_source(std::visit(open, options.stored_points), source, options.on_stored);
}

}  // namespace smscale
