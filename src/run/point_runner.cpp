#include "run/point_runner.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "measure/gpu/power_meter.hpp"
#include "support/interrupt.hpp"

namespace smscale {
namespace {

Measurement with_deadlines_of(const PlannedCurve& curve, Measurement result) {
  result.metrics.deadline_s = curve.deadline.value_or(Seconds{}).count();
  result.metrics.first_deadline_s = curve.first_deadline.value_or(Seconds{}).count();
  return result;
}

}  // namespace

const Measurement* PointRunner::stored(const PlannedCurve& curve, int count) const {
  const Record* record = store_.find(key_of(curve.work_id, curve.point(count)));
  return record != nullptr && record->result.status == Status::ok ? &record->result : nullptr;
}

bool PointRunner::has_results(const PlannedCurve& curve) const {
  return std::ranges::any_of(curve.counts,
                             [&](int count) { return stored(curve, count) != nullptr; });
}

Task PointRunner::task_for(const PlannedCurve& curve, int count) const {
  const auto deadline = curve.setup.side_index() == 0 ? curve.first_deadline : curve.deadline;
  return {
      curve.point(count), plan_.settings,
      curve.work_id,      curve.code,
      curve.command,      curve.setup.has_neighbour() ? deadline.value_or(Seconds{}).count() : 0};
}

Request PointRunner::request_for(const PlannedCurve& curve, int count) const {
  Request request{task_for(curve, count)};
  if (!curve.setup.has_neighbour()) return request;
  const std::ptrdiff_t place = &curve - plan_.curves.data();
  const PlannedCurve& other = plan_.curves.at(place + (curve.setup.side_index() == 0 ? 1 : -1));
  request.neighbour = task_for(other, device().neighbours_count(count));
  return request;
}

Measurement PointRunner::measure(const Request& request) {
  const auto start = Clock::now();
  Measurement result = measure_(request);
  if (request.point.setup.corun && !forecast_made_) {
    corun_time_ += Clock::now() - start;
    ++corun_points_;
  }
  // Two sides at once vary too much to show a drift, and a command would have to start again.
  if (!first_ && result.status == Status::ok && !request.neighbour && !request.command) {
    first_ = request;
  }
  return result;
}

Measurement PointRunner::rerun(const PlannedCurve& curve, int count) {
  throw_if_interrupted();
  const Request request = request_for(curve, count);
  Measurement result = with_deadlines_of(curve, measure(request));
  result.metrics.reruns = 1;
  store(request, result);
  return result;
}

Measurement PointRunner::step(SweepOrder& order, int count) {
  throw_if_interrupted();
  const PlannedCurve& curve = order.curve();
  const Request request = request_for(curve, count);
  const Record* earlier = store_.find(key_of(request.work_id, request.point));

  Measurement result;
  if (earlier != nullptr && earlier->result.status == Status::ok) {
    result = earlier->result;
  } else {
    if (forecast_made_) forecast_done_ += point_time(as_forecast(curve), count);
    const std::optional<Measurement> known_result = order.known_result();
    if (!known_result && !curve.command) warn_of_watchdog(order.run_time(count));
    result = known_result ? *known_result : measure(request);
  }
  result = with_deadlines_of(curve, std::move(result));
  // A reference becomes a point of the sweep when the sweep grows, and the other way round.
  const bool stands = earlier != nullptr && earlier->result.status == result.status &&
                      !failed(result.status) && earlier->point.role == request.point.role &&
                      earlier->result.metrics.deadline_s == result.metrics.deadline_s &&
                      earlier->result.metrics.first_deadline_s == result.metrics.first_deadline_s;
  if (!stands) store(request, result);
  order.advance(result);
  listener_.progressed(++done_, time_left());
  return result;
}

void PointRunner::restart(SweepOrder& order, PlannedCurve& curve, PlannedCurve changed) {
  const auto is_of_curve = [&](const Point& point) { return point.setup == curve.setup; };
  store_.discard([&](const Record& record) {
    if (record.work_id != curve.work_id || !is_of_curve(record.point)) return false;
    return stored_.erase(record.key) != 0 || record.result.status != Status::ok;
  });
  if (first_ && is_of_curve(first_->point)) first_.reset();
  done_ -= order.points_done();
  curve = std::move(changed);
  order = {curve, device(), seed()};
}

void PointRunner::finish(const SweepOrder& order) {
  const std::size_t spared = order.curve().points() - order.points_done();
  if (spared == 0) return;
  const SweepOrder& forecast = as_forecast(order.curve());
  if (const std::vector<int> typical = forecast.remaining(); !typical.empty()) {
    forecast_total_ -= static_cast<double>(spared) * point_time(forecast, typical.front());
  }
  listener_.progressed(done_ += spared, time_left());
}

std::size_t PointRunner::end_run() {
  if (!first_ || stored_.size() < 2) return stored_.size();
  Request request = *first_;
  request.point.role = Role::repeat;
  store(request, measure_(request));
  return stored_.size();
}

void PointRunner::store(const Request& request, const Measurement& result) {
  const std::string key = key_of(request.work_id, request.point);
  store_.append({.key = key, .work_id = request.work_id, .point = request.point, .result = result});
  if (request.point.role != Role::repeat) stored_.insert(key);
}

Seconds PointRunner::point_time(const SweepOrder& order, int count) const {
  if (order.curve().setup.corun) return corun_time_ / std::max(corun_points_, 1);
  const Seconds time = order.point_time(count);
  const bool meters = plan_.settings.energy && !device().is_cpu && time > Seconds::zero();
  return meters ? time + power_settling_time + sustained_window : time;
}

void PointRunner::forecast(std::span<const SweepOrder> orders) {
  as_forecast_.assign(orders.begin(), orders.end());
  std::size_t points = 0;
  Seconds longest_run{};
  for (const SweepOrder& order : orders) {
    for (const int count : order.remaining()) {
      if (stored(order.curve(), count) != nullptr) continue;
      ++points;
      forecast_total_ += point_time(order, count);
      if (!order.curve().command) longest_run = std::max(longest_run, order.run_time(count));
    }
  }
  listener_.estimated(points, forecast_total_);
  warn_of_watchdog(longest_run);
  forecast_made_ = Clock::now();
}

/// Warns once. A pilot point can be such a run too, before there is a forecast.
void PointRunner::warn_of_watchdog(Seconds run_time) {
  // A display's watchdog ends kernels after a few seconds.
  constexpr Seconds safe{1};
  if (!device().has_watchdog || run_time <= safe) return;
  if (std::exchange(warned_of_watchdog_, true)) return;
  warn(fmt::format(
      "on few SMs a run will take about {}, and this GPU's display watchdog may end it; use less "
      "work, or start the sweep at more SMs",
      format_duration(run_time)));
}

std::optional<Seconds> PointRunner::time_left() const {
  if (!forecast_made_) return {};
  constexpr Seconds trust{1};
  const double correction = (Clock::now() - *forecast_made_ + trust) / (forecast_done_ + trust);
  return std::max(Seconds::zero(), (forecast_total_ - forecast_done_) * correction);
}

}  // namespace smscale
