#include "plan/sweep_order.hpp"

#include <algorithm>
#include <cstdlib>
#include <random>

#include <fmt/format.h>

#include "model/failure.hpp"
#include "model/statistics.hpp"
#include "support/hash.hpp"

namespace smscale {
namespace {

// Each crash costs a new worker and each stall a timeout, so a curve is given up after a few.
constexpr int most_crashes = 4;
constexpr int most_failures_without_a_success = 2;

}  // namespace

SweepOrder::SweepOrder(const PlannedCurve& curve, const DeviceInfo& device, std::uint64_t seed)
    : curve_{&curve}, device_{&device}, counts_{curve.counts} {
  std::mt19937_64 random{
      Hash{}.add(key_of(curve.work_id, curve.point(0))).add(std::to_string(seed)).value()};
  std::ranges::shuffle(counts_, random);
  for (const int wanted : {device.sms, (device.sms + 7) / 8}) {
    const auto first = counts_.begin() + static_cast<std::ptrdiff_t>(pilots_);
    if (first == counts_.end()) break;
    std::iter_swap(first, std::ranges::min_element(first, counts_.end(), {}, [&](int count) {
                     return std::abs(count - wanted);
                   }));
    ++pilots_;
  }
  if (searches()) counts_.resize(pilots_);
}

std::optional<int> SweepOrder::next() const {
  return done_ < counts_.size() ? std::optional{counts_[done_]} : std::nullopt;
}

void SweepOrder::choose(int count) {
  const auto next = counts_.begin() + static_cast<std::ptrdiff_t>(done_);
  std::iter_swap(next, std::find(next, counts_.end(), count));
}

std::vector<int> SweepOrder::remaining() const {
  if (curve_->is_auto && next())
    return std::vector(curve_->points() - done_, (device_->sms + 2) / 3);
  return {counts_.begin() + static_cast<std::ptrdiff_t>(done_), counts_.end()};
}

std::optional<Measurement> SweepOrder::known_result() const {
  const int count = counts_.at(done_);
  const std::string unit = device_->unit();
  if (count > device_->sms) {
    return without_result(Status::skipped,
                          fmt::format("the device has {} {}s", device_->sms, unit));
  }
  if (count < timed_out_at_) {
    return without_result(Status::timeout,
                          fmt::format("not tried, since more {}s timed out", unit));
  }
  if (count < too_few_for_clusters_)
    return without_result(Status::skipped, too_few_sms_for_clusters);
  return given_up_;
}

void SweepOrder::advance(const Measurement& result) {
  const int count = counts_.at(done_++);
  if (result.status == Status::ok) {
    const Seconds time{median(result.samples_s)};
    const bool is_first = successes_++ == 0;
    fastest_ = is_first ? time : std::min(fastest_, time);
    least_sm_time_ = is_first ? time * result.sms : std::min(least_sm_time_, time * result.sms);
    samples_ = is_first ? result.samples_s.size() : std::min(samples_, result.samples_s.size());
  }
  if (searches()) {
    speeds_[count] = result.status == Status::ok ? 1 / median(result.samples_s) : 0;
    const auto chosen = is_at_a_pilot()
                            ? std::nullopt
                            : next_auto_count(curve_->counts, speeds_, device_->timer_tick_s);
    if (chosen) counts_.push_back(*chosen);
  }
  if (result.metrics.gpc_sms_needed > count) {
    too_few_for_clusters_ = std::max(too_few_for_clusters_, count);
  }
  if (failed(result.status)) count_failure(count, result.status);
}

void SweepOrder::count_failure(int count, Status status) {
  // Beside a neighbour, a timeout can be that one's, which has more SMs when this has fewer.
  const bool timed_out = status == Status::timeout;
  if (timed_out && !curve_->setup.has_neighbour()) timed_out_at_ = std::max(timed_out_at_, count);
  const bool is_costly =
      status == Status::crashed || status == Status::stalled || (timed_out && curve_->setup.corun);
  if (given_up_ || !is_costly) return;

  ++(status == Status::crashed ? crashes_ : stalls_);
  if (crashes_ >= most_crashes ||
      (successes_ == 0 && crashes_ + stalls_ >= most_failures_without_a_success)) {
    given_up_ = without_result(status, fmt::format("not tried, since other points of its curve {}",
                                                   timed_out ? "timed out" : name_of(status)));
  }
}

Seconds SweepOrder::run_time(int sms) const { return std::max(fastest_, least_sm_time_ / sms); }

Seconds SweepOrder::point_time(int sms) const {
  constexpr Seconds between_runs{200e-6};
  if (successes_ == 0 || sms > device_->sms) return Seconds::zero();
  const Seconds sample = curve_->setup.load() == Load::burst
                             ? run_time(sms) + between_runs
                             : std::max(run_time(sms), sustained_window);
  // Beside the samples: on the whole device, a dry run and the check.
  return static_cast<double>(samples_) * sample + 3 * fastest_;
}

}  // namespace smscale
