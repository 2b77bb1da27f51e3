// A co-run. Setting up a model can take longer than measuring it, so the points of an arrangement
// share their samplers, and the two side by side come from one run.

#include <utility>

#include <fmt/format.h>

#include "kernels/callable.hpp"
#include "measure/checks.hpp"
#include "measure/point_measurer.hpp"
#include "measure/sampling.hpp"

namespace smscale {
namespace {

/// Names the side that a failure is of, where that is not the one that was asked for.
template <class Step>
void on_behalf_of(const Task& task, const Task& asked, Step step) try {
  step();
} catch (const PointFailure& failure) {
  if (task.point == asked.point) throw;
  throw PointFailure{failure.status(), fmt::format("its neighbour \"{}\": {}",
                                                   task.point.setup.label, failure.what())};
}

}  // namespace

Measurement PointMeasurer::measure_side(const Request& request,
                                        const Deadline::Listener& on_deadline) {
  load(request);
  const bool is_first = request.point.setup.side_index() == 0;
  const int sms = request.point.sms_requested;
  const std::pair which{request.point.setup.arrangement(),
                        is_first ? sms : info().neighbours_count(sms)};
  // Only a measurement that ends well leaves the split ready.
  std::optional<ReadySplit> ready = std::exchange(split_, {});
  if (ready && ready->which != which) ready.reset();
  std::optional<Measurement> result =
      ready ? std::exchange(ready->second_beside, {}) : std::nullopt;

  if (!result || is_first || !request.neighbour) {
    const std::vector<Task> tasks = request.sides();
    if (!ready) make_side_samplers(tasks);
    Deadline deadline{request.settings.timeout, on_deadline};
    if (!ready) ready = {which, try_sides(tasks, request, deadline)};
    std::vector<Measurement> results = run_loops(tasks, request, ready->metrics, deadline);
    if (is_first && request.neighbour) ready->second_beside = results.back();
    result = is_first ? results.front() : results.back();
  }
  if (slots_[0].sampler && slots_[1].sampler) split_ = std::move(ready);
  return std::move(*result);
}

void PointMeasurer::make_side_samplers(std::span<const Task> tasks) {
  drop_samplers();
  std::vector<PointWork> sides;
  for (const Task& task : tasks) sides.push_back({load(task).instance, task.point});
  for (std::size_t i = 0; auto& sampler : device_->make_sides(sides)) {
    slot_of(tasks[i++]).sampler = std::move(sampler);
  }
  for (const Task& task : tasks) slot_of(task).sampler->prepare();
}

std::array<Metrics, 2> PointMeasurer::try_sides(std::span<const Task> tasks, const Task& asked,
                                                Deadline& deadline) {
  std::array<Metrics, 2> metrics;
  // Each is tried alone, so what the other's `prepare` has launched must be over.
  if (!wait_until_idle(deadline.at())) throw PointFailure{Status::timeout, out_of_time};
  for (const Task& task : tasks) {
    Slot& slot = slot_of(task);
    on_behalf_of(task, asked, [&] {
      get_ready(slot, task.settings.timeout, deadline, metrics.at(task.point.setup.side_index()));
    });
  }
  return metrics;
}

std::vector<Measurement> PointMeasurer::run_loops(std::span<const Task> tasks, const Task& asked,
                                                  const std::array<Metrics, 2>& metrics,
                                                  Deadline& deadline) {
  std::vector<Measurement> results;
  std::vector<Loops::SamplerOnThread> sides;
  for (const Task& task : tasks) {
    const Slot& slot = slot_of(task);
    slot.instance.poison();
    results.push_back({.metrics = metrics.at(task.point.setup.side_index())});
    sides.push_back({slot.sampler.get(), thread_of(*slot.instance.workload),
                     task.point.setup.requests_per_s(),
                     (2 * task.settings.seed) + task.point.setup.side_index()});
  }
  pacer_.start_point(1, deadline);
  device_->restart_probe();
  Loops loops{sides, asked.settings.timeout};
  sample_loops(loops, tasks, pacer_.rested_clock_mhz(), deadline, results);
  loops.stop();
  if (results.front().metrics.is_clock_low()) pacer_.note_sustained_load();

  for (std::size_t i = 0; i < tasks.size(); ++i) {
    const Slot& slot = slot_of(tasks[i]);
    on_behalf_of(tasks[i], asked, [&] {
      check(slot, results[i]);
      slot.sampler->add_findings(deadline.at(), results[i]);
    });
    add_work_and_notes(slot, tasks[i].point, results[i]);
  }
  if (results.size() > 1 && traits_of(asked.point.setup.limiter).takes_count) {
    require_disjoint(results[0].proof, results[1].proof);
  }
  return results;
}

}  // namespace smscale
