#include "run/profile.hpp"

#include <algorithm>
#include <cmath>
#include <iostream>

#include <unistd.h>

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
  struct Measured {
    Pass pass;
    int sms;
  };

  Profiler(PassSource& source, const ProfileOptions& options)
      : source_{source}, progress_{options.progress}, schedule_{options.settings} {}

  /// The next pass that counts. Nothing when the profile is complete.
  std::optional<Measured> next() {
    while (const std::optional<PassRequest> request = schedule_.next()) {
      std::optional<Pass> pass = source_.run(*request);
      if (!pass) {
        restart();
        continue;
      }
      const bool counts = schedule_.accept(*pass);
      check_device(pass->device);
      has_foreign_launches_ |= pass->foreign_launches > 0;
      if (!counts) continue;
      show_progress();
      return Measured{std::move(*pass), request->sms};
    }
    return {};
  }

  void store(const Measured& measured, Store& store) {
    const bool is_asked_for = std::ranges::binary_search(schedule_.counts(), measured.sms);
    std::vector<Record> records =
        recorder_.add(measured.pass, measured.sms, is_asked_for ? Role::sweep : Role::reference);
    for (Record& record : records) store.append(std::move(record));
    describe(store);  // last, since it counts the pass as stored
  }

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
    describe(store);
  }

  [[nodiscard]] std::size_t planned_passes() const { return schedule_.planned_passes(); }

  void finish() {
    bar_.reset();
    source_.let_go();
  }

 private:
  void describe(Store& store) const {
    ProfileInfo info = recorder_.info();
    info.planned_passes = schedule_.planned_passes();
    info.wall_clock = wall_clock_.records;
    store.describe(std::move(info), notes());
  }

  void check_device(const DeviceInfo& device) {
    if (device_ && !device_->is_same_as(device)) {
      throw ProgramError{
          "the program chose another GPU this time; set CUDA_VISIBLE_DEVICES to one"};
    }
    if (std::exchange(device_, device) || progress_ == Progress::hidden) return;
    bar_.emplace(std::cerr, isatty(STDERR_FILENO) != 0, schedule_.planned_passes(), "passes");
    bar_->say(fmt::format("{}, {} SMs", device.name, device.sms));
  }

  void restart() {
    schedule_.note_restart();
    if (std::exchange(has_restarted_, true) || !bar_) return;
    const std::size_t runs = schedule_.runs_left();
    const Seconds time = (runs * (Clock::now() - started_)) + schedule_.added_time_left();
    bar_->say(fmt::format(
        "warning: the command will run {} more, for about {}, and repeats whatever it writes or "
        "sends. Many NVTX ranges in one run, named with --range, take fewer runs.",
        counted(runs, "time"), format_duration(Seconds{std::ceil(time.count())})));
  }

  void show_progress() {
    if (!bar_) return;
    const std::size_t done = schedule_.planned_passes() - schedule_.passes_left();
    if (done == 1) first_done_ = Clock::now();
    std::optional<Seconds> left;
    // The counts are shuffled, so those that are left take as long as the others did.
    if (done > 3) left = Seconds{Clock::now() - first_done_} * schedule_.passes_left() / (done - 1);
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
  Recorder recorder_;
  WallClock wall_clock_;
  std::optional<DeviceInfo> device_;
  std::optional<ProgressBar> bar_;
  Clock::time_point started_ = Clock::now();
  Clock::time_point first_done_;
  bool has_restarted_ = false;
  bool has_foreign_launches_ = false;
};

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
  std::optional<Profiler::Measured> measured = [&] {
    const Descriptor claim = claim_folder(options.folder);
    refuse_stored_results(options);
    if (options.time_untraced) profiler.set(options.time_untraced());
    return profiler.next();
  }();

  std::exception_ptr failure;
  const auto fill = [&](Store& store) {
    try {
      for (; measured; measured = profiler.next()) profiler.store(*measured, store);
      if (!options.time_untraced) profiler.add_untraced_pass(store);
    } catch (const ProgramError&) {
      failure = std::current_exception();
    } catch (const Interrupted&) {
      if (options.on_interrupted) options.on_interrupted(store.folder());
      throw;
    }
    profiler.finish();
    store.compact();
    if (!failure) store.finish(store.results().outer_labels());
  };
  RunInfo info{.kind = RunKind::profile,
               .title = options.title,
               // NOLINTNEXTLINE(bugprone-unchecked-optional-access): every schedule has a pass.
               .devices = {measured->pass.device},
               .command = options.command,
               .seed = options.settings.seed,
               .profile = {.planned_passes = profiler.planned_passes()}};
  const auto keeps_nothing = [](const Record&, const DeviceInfo&) { return false; };
  FinishedRun run = run_source({options.folder, started_now(std::move(info)), keeps_nothing}, fill,
                               options.on_stored);
  return {std::move(run), failure};
}

}  // namespace smscale
