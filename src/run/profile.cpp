#include "run/profile.hpp"

#include <algorithm>
#include <cmath>
#include <iostream>

#include <unistd.h>

#include "model/statistics.hpp"
#include "profile/recorder.hpp"
#include "report/text/progress_bar.hpp"
#include "support/errors.hpp"
#include "support/interrupt.hpp"

namespace smscale {
namespace {

using namespace std::chrono_literals;

/// Takes passes from a source, in the order of a schedule, and keeps the user informed.
class Profiler {
 public:
  Profiler(PassSource& source, const ProfileOptions& options)
      : source_{source}, progress_{options.progress}, schedule_{options.settings} {}

  /// Goes on until a pass counts. False when the profile is complete.
  bool measure_pass() {
    if (!device_) started_ = Clock::now();
    while (const std::optional<PassRequest> request = schedule_.next()) {
      const std::optional<Pass> pass = source_.run(*request);
      if (!pass) {
        restart();
        continue;
      }
      check_device(pass->device);
      has_foreign_launches_ |= pass->foreign_launches > 0;
      if (!schedule_.accept(*pass)) continue;
      traced_ = Clock::now() - started_;
      show_progress();
      return true;
    }
    return false;
  }

  /// Every pass changes nearly all records.
  void store(Store& store) {
    const auto start = Clock::now();
    auto [records, info] = profile_of(schedule_);
    info.traced_s = to_whole_nanoseconds(traced_.count());
    info.wall_clock = wall_clock_.records;
    store.restate(std::move(records), std::move(info), notes());
    constexpr int most_of_the_time = 20;
    next_store_ = from_now(most_of_the_time * (Clock::now() - start));
  }
  [[nodiscard]] bool is_due_to_store() const { return Clock::now() > next_store_; }

  [[nodiscard]] const DeviceInfo& device() const { return schedule_.history().device(); }

  void set(WallClock wall_clock) { wall_clock_ = std::move(wall_clock); }

  void add_untraced_pass(Store& store) {
    try {
      const std::optional<Seconds> time = source_.time_untraced_pass();
      if (!time) return;
      const int sms = store.device().sms;
      const Setup setup{.workload = std::string{command_workload},
                        .params = implied_params,
                        .limiter = LimiterKind::none};
      wall_clock_.records = {
          {.point = {setup, sms},
           .result = {.sms = sms, .samples_s = {time->count()}, .metrics = {.sampled = "run"}}}};
    } catch (const ProgramError& error) {
      wall_clock_.notes = {no_wall_clock_note(error.what())};
    }
    this->store(store);
  }

  [[nodiscard]] std::size_t planned_passes() const { return schedule_.planned_passes(); }

  void finish() {
    bar_.reset();
    source_.let_go();
  }

 private:
  void check_device(const DeviceInfo& device) {
    if (device_ && !device_->is_same_as(device)) {
      throw ProgramError{
          "the program chose another GPU this time; set CUDA_VISIBLE_DEVICES to one"};
    }
    if (std::exchange(device_, device) || progress_ == Progress::hidden) return;
    bar_.emplace(std::cerr, isatty(STDERR_FILENO) != 0, planned_passes(), "passes");
    bar_->say(fmt::format("{}, {} SMs", device.name, device.sms));
  }

  void restart() {
    schedule_.note_end_of_run();
    const std::size_t runs = schedule_.runs_left();
    if (runs == 0 || std::exchange(has_restarted_, true) || !bar_) return;
    const Seconds time = runs * (Clock::now() - started_);
    bar_->say(fmt::format(
        "warning: the command will be traced about {} more, for {} or longer, and repeats whatever "
        "it writes or sends. Many NVTX ranges in one run, named with --range, take fewer runs.",
        counted(runs, "time"), format_duration(Seconds{std::ceil(time.count())})));
  }

  void show_progress() {
    if (!bar_) return;
    const std::size_t done = schedule_.history().passes();
    std::optional<Seconds> left;
    if (done > 3) left = traced_ * schedule_.passes_left() / done;
    bar_->expect(planned_passes());
    bar_->update(done, left);
  }

  [[nodiscard]] std::vector<Note> notes() const {
    std::vector<Note> all = source_.notes();
    all.insert(all.end(), wall_clock_.notes.begin(), wall_clock_.notes.end());
    if (has_foreign_launches_) {
      all.push_back(
          {"other_contexts", Severity::warning,
           "The program also launched on another GPU, or in another context. That work ran "
           "untouched, and is left out."});
    }
    if (device_ && schedule_.counts().back() > device_->sms) {
      all.push_back({"counts_left_out", Severity::info,
                     fmt::format("Counts past this GPU's {} SMs were left out.", device_->sms)});
    }
    return all;
  }

  PassSource& source_;
  Progress progress_;
  Schedule schedule_;
  WallClock wall_clock_;
  std::optional<DeviceInfo> device_;
  std::optional<ProgressBar> bar_;
  Clock::time_point started_;
  Seconds traced_{};
  Clock::time_point next_store_;
  bool has_restarted_ = false;
  bool has_foreign_launches_ = false;
};

/// The passes that have ended are stored however this ends.
void measure_into(Store& store, Profiler& profiler) {
  try {
    do {
      if (profiler.is_due_to_store()) profiler.store(store);
    } while (profiler.measure_pass());
  } catch (const std::exception&) {
    profiler.store(store);
    throw;
  }
  profiler.store(store);
}

void refuse_stored_results(const ProfileOptions& options) {
  if (!is_present(options.folder / run_file)) return;
  const Results stored = read_results(options.folder);
  require_kind(RunKind::profile, stored, options.folder);
  if (stored.records.empty() || options.replaces) return;
  throw InputError{"{} holds a profile already; name another folder, or {} to replace it",
                   options.folder.string(), options.way_to_replace};
}

}  // namespace

FinishedProfile run_profile(PassSource& source, const ProfileOptions& options) {
  Profiler profiler{source, options};
  // The device is known only now, and an earlier profile stays until there is something new.
  {
    const Descriptor claim = claim_folder(options.folder);
    refuse_stored_results(options);
    if (options.time_untraced) profiler.set(options.time_untraced());
    profiler.measure_pass();
  }

  std::exception_ptr failure;
  const auto fill = [&](Store& store) {
    try {
      measure_into(store, profiler);
      if (!options.time_untraced) profiler.add_untraced_pass(store);
    } catch (const ProgramError&) {
      failure = std::current_exception();
    } catch (const Interrupted&) {
      if (options.on_interrupted) options.on_interrupted(store.folder());
      throw;
    }
    profiler.finish();
    if (!failure) store.finish(store.results().outer_labels());
  };
  RunInfo info{.kind = RunKind::profile,
               .title = options.title,
               .devices = {profiler.device()},
               .command = options.command,
               .profile = {.planned_passes = profiler.planned_passes()}};
  const auto keeps_nothing = [](const Record&, const DeviceInfo&) { return false; };
  FinishedRun run = run_source({options.folder, started_now(std::move(info)), keeps_nothing}, fill,
                               options.on_stored);
  return {std::move(run), failure};
}

}  // namespace smscale
