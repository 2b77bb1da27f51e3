#include "run/callable_run.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "report/export/csv.hpp"
#include "report/html/page.hpp"
#include "support/errors.hpp"

namespace smscale {
namespace {

/// The caller wrote no file, so a line and a column would mean nothing.
template <class Step>
auto without_places(Step step) try {
  return step();
} catch (const InputError& error) {
  const std::string_view message = error.what();
  throw InputError{"{}", message.substr(message.find(": ") + 2)};
}

/// A measurer that no worker process shields: a kernel that never ends cannot be killed here, and
/// freeing any memory would wait for it.
class InProcess {
 public:
  InProcess(std::unique_ptr<Device> device, const Registration& workload, Seconds timeout)
      : measurer_{std::make_unique<PointMeasurer>(std::move(device), std::vector{workload})},
        timeout_{timeout} {}
  InProcess(const InProcess&) = delete;
  InProcess& operator=(const InProcess&) = delete;
  ~InProcess() {
    if (is_stuck_ || !measurer_->wait_until_idle(from_now(timeout_)))
      std::ignore = measurer_.release();
  }

  [[nodiscard]] const DeviceInfo& info() const { return measurer_->info(); }

  void settle() {
    is_stuck_ = !measurer_->wait_until_idle(from_now(timeout_));
    if (!is_stuck_) return;
    throw MachineError{
        "the callable's work is still running after {}. Raise the timeout; or, if it never ends, "
        "end this process to free the GPU",
        format_duration(timeout_)};
  }

  Measurement measure(const Request& request) {
    settle();
    return measurer_->measure(request);
  }

 private:
  std::unique_ptr<PointMeasurer> measurer_;
  Seconds timeout_;
  bool is_stuck_ = false;
};

/// First calls compile, tune and allocate. That may take minutes, and is no part of any point.
void warm_up(const Callable& callable, InProcess& measurer) {
  for (int call = 0; call < 3; ++call) {
    callable.reset();
    callable.launch();
    measurer.settle();
  }
}

Keeps keeps_of(const CallableRun& run, const Plan& plan, const DeviceInfo& device) {
  return [&](const Record& record, const DeviceInfo& its_device) {
    const auto refusal = [&](std::string_view results, std::string_view remedies) {
      return InputError{"{} holds results {}; name another folder{}", run.folder.string(), results,
                        remedies};
    };
    const std::string& label = record.point.setup.label;
    if (record.point.setup.workload != callable_workload) {
      throw refusal("of an experiment file", "");
    }
    const bool is_own = label == plan.curves.front().setup.label;
    const bool is_a_number = record.result.status == Status::ok;
    if (is_own && (run.earlier == Earlier::replace || !is_a_number)) return false;
    if (!its_device.is_same_as(device)) throw refusal(other_origin(its_device, device), "");
    if (!is_own) return true;
    if (run.earlier == Earlier::refuse) {
      throw refusal(fmt::format("of \"{}\" already", label),
                    " or label, or pass replace=True to measure afresh, or resume=True if the "
                    "callable is the same");
    }
    if (std::ranges::count(plan.curves, record.work_id, &PlannedCurve::work_id) == 0) {
      throw refusal(fmt::format("of \"{}\" with other settings, bytes, flops or check", label),
                    " or label, or pass replace=True");
    }
    return true;
  };
}

}  // namespace

Results run_callable(const CallableRun& run) {
  const Registration workload = registration_of(run.callable);
  const Experiment experiment = without_places(
      [&] { return parse_experiment(run.experiment, "sweep", {workload.description}); });
  const Seconds timeout = experiment.settings.timeout;
  InProcess measurer{run.open_device(timeout), workload, timeout};
  const Plan plan = without_places([&] { return make_plan(experiment, measurer.info()); });
  warm_up(run.callable, measurer);

  Store store{run.folder, run_info(experiment, measurer.info(), run.command),
              keeps_of(run, plan, measurer.info())};
  measure_into(
      store, plan, [&](const Request& request) { return measurer.measure(request); }, run.progress);
  write_file(run.folder / csv_file, to_csv(store.results()));
  write_report(store.results(), run.folder);
  measurer.settle();  // or the caller's next synchronize would hang
  return store.results();
}

}  // namespace smscale
