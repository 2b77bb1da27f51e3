#include "profile/schedule.hpp"

#include <algorithm>
#include <random>
#include <utility>

#include <boost/algorithm/string/predicate.hpp>

#include "model/point.hpp"

namespace smscale {
namespace {

using namespace std::chrono_literals;

/// A compiler may need one call to compile, one to capture a graph, and two to show the same.
constexpr std::size_t most_warm_ups = 4;

constexpr Seconds least_timeout = 100ms;
/// Over the time that a launch takes if it scales with the SMs.
constexpr double timeout_factor = 4;

/// Of the whole profile: a pass is long, and all that follow a throttled one are spaced out.
constexpr int most_throttled_retakes = 1;

constexpr Seconds added_per_launch = 30us;

}  // namespace

ProfileSettings profile_settings(const std::optional<std::string>& sms,
                                 std::optional<std::int64_t> passes) {
  constexpr int most_passes = 1000;
  ProfileSettings settings;
  if (sms && boost::icontains(*sms, "auto")) {
    throw InputError{
        R"(sms: a profile has no "auto", since each kernel would need other counts; try "8..max:8")"};
  }
  if (sms)
    settings.sms = in_context("sms", [&] {
      const Counts counts{*sms};
      static_cast<void>(counts.resolve(1));  // which refuses too many before the program starts
      return counts;
    });
  if (passes && (*passes < 1 || *passes > most_passes)) {
    throw InputError{"passes: it must be from 1 to {}", most_passes};
  }
  if (passes) settings.passes = static_cast<int>(*passes);
  return settings;
}

std::optional<PassRequest> Schedule::next() const {
  if (device_sms_ != 0 && queue_.empty()) return {};
  if (!is_warm()) return PassRequest{};
  const int sms = queue_.front();
  return PassRequest{
      .sms = sms,
      .most_load = throttling_.most_load(),
      .rest = rest_,
      .steady_clocks = throttling_.steady_clocks(),
      .timeout = least_timeout + Seconds{timeout_factor * longest_launch_s_ * device_sms_ / sms},
      .needs = needs_,
      .watch = interference_.watch()};
}

void Schedule::plan(const DeviceInfo& device) {
  device_sms_ = device.sms;
  throttling_ = ThrottleController{device.max_clock_mhz};
  throttling_.allow_retakes(most_throttled_retakes);
  counts_ = settings_.sms.resolve(device.sms);
  std::vector<int> round{device.sms};  // budgets are shares of its rate
  std::ranges::copy_if(counts_, std::back_inserter(round), [&](int n) { return n < device.sms; });

  // Round by round, so that a profile that is cut short has whole curves, and the whole GPU.
  std::mt19937_64 random{settings_.seed};
  for (int pass = 0; pass < settings_.passes; ++pass) {
    std::shuffle(round.begin() + (pass == 0 ? 1 : 0), round.end(), random);
    queue_.insert(queue_.end(), round.begin(), round.end());
  }
  planned_passes_ = queue_.size();
}

bool Schedule::accept(const Pass& pass) {
  if (device_sms_ == 0) plan(pass.device);
  const bool was_warm = is_warm();
  ++passes_of_run_;
  for (const auto& [signature, needs] : pass.needs) {
    needs_.erase(signature);
    if (needs != Needs{}) needs_[signature] = needs;
  }
  if (!was_warm) {
    accept_warm_up(pass);
    return false;
  }
  using enum InterferenceJudge::Verdict;
  const auto verdict = interference_.judge(pass.interference);
  if (verdict == disturbed) throw ProgramError{"the profile stopped: {}", used_by_another_process};
  if (verdict == measure_again) return false;

  longest_launch_s_ =
      std::max(longest_launch_s_, pass.longest_launch_s * queue_.front() / device_sms_);
  throttling_.note_rested_clock(pass.rested_clock_mhz);
  rest_ = throttling_.is_low(pass.clock_mhz) ? full_rest : Seconds{};
  // A long pass on few SMs raises the clock by itself, and would do so again.
  if (!throttling_.accept(std::min(pass.clock_mhz, throttling_.rested_mhz()))) return false;
  queue_.pop_front();
  return true;
}

void Schedule::accept_warm_up(const Pass& pass) {
  pass_time_s_ = pass.time_s();
  launches_ = pass.launches;
  // Nothing spaces out the launches of a warm-up.
  rest_ = std::min(full_rest, Seconds{6 * pass_time_s_});
  if (is_steady_) return;

  longest_launch_s_ = pass.longest_launch_s;
  std::vector<KernelId> kernels(pass.tallies.size());
  std::ranges::transform(pass.tallies, kernels.begin(), &Tally::kernel);
  std::ranges::sort(kernels);
  is_steady_ = kernels == last_kernels_ || passes_of_run_ == most_warm_ups;
  last_kernels_ = std::move(kernels);
  warm_ups_ = passes_of_run_ - 1;
}

void Schedule::note_restart() {
  is_steady_ = true;
  passes_of_last_run_ = std::max<std::size_t>(std::exchange(passes_of_run_, 0), 1);
  warm_ups_ = std::min(warm_ups_, passes_of_last_run_ - 1);
}

std::size_t Schedule::runs_left() const {
  const std::size_t measured = passes_of_last_run_ - warm_ups_;
  return (queue_.size() + measured - 1) / measured;
}

Seconds Schedule::added_time_left() const {
  Seconds time{};
  for (const int sms : queue_) {
    const double stretch =
        std::max(static_cast<double>(device_sms_) / sms, 1 / throttling_.most_load());
    time += Seconds{pass_time_s_ * (stretch - 1)} + launches_ * added_per_launch;
  }
  return time;
}

}  // namespace smscale
