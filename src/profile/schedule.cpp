#include "profile/schedule.hpp"

#include <algorithm>
#include <utility>

#include <boost/algorithm/string/predicate.hpp>

#include "trace/ranges.hpp"

namespace smscale {
namespace {

using namespace std::chrono_literals;

/// A compiler may need one call to compile, one to capture a graph, and two to show the same.
constexpr std::size_t most_warm_ups = 4;

constexpr Seconds least_patience = 2s;
/// Launches that follow each other closely make the power limit lower the clock, and a kernel that
/// is called once a pass would be timed at whatever the others have left.
constexpr double usual_load = 0.5;

/// Of the whole profile: a pass is long, and all that follow a throttled one are spaced out.
constexpr int most_throttled_retakes = 1;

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
  if (passes) settings.samples = static_cast<int>(*passes);
  return settings;
}

std::optional<PassRequest> Schedule::next() const {
  if (passes_left_ == 0) return {};
  if (!is_warm()) return PassRequest{.facts = facts_};
  return PassRequest{.deal = dealer_.deal(groups_),
                     .most_load = std::min(usual_load, throttling_.most_load()),
                     .rest = rest_,
                     .steady_clocks = throttling_.steady_clocks(),
                     .patience = std::max(least_patience, 2 * warm_up_time_),
                     .facts = facts_,
                     .watch = interference_.watch()};
}

void Schedule::plan(const DeviceInfo& device) {
  throttling_ = ThrottleController{device.max_clock_mhz};
  throttling_.allow_retakes(most_throttled_retakes);
  counts_ = settings_.sms.resolve(device.sms);
  std::vector<int> held = counts_;
  std::erase_if(held, [&](int sms) { return sms >= device.sms; });
  dealer_ = Dealer{std::move(held), settings_.samples};
}

bool Schedule::accept(const Pass& pass) {
  if (counts_.empty()) plan(pass.device);
  const bool was_warm = is_warm();
  ++passes_of_run_;
  for (const auto& [signature, facts] : pass.facts) facts_[signature] = facts;
  if (!was_warm) {
    accept_warm_up(pass);
  } else if (!accept_dealt(pass)) {
    return false;
  }
  groups_ = like_calls_of(history_);
  passes_left_ = dealer_.passes_left(groups_, history_.passes(), Dealer::Cost::a_pass);
  return was_warm;
}

bool Schedule::accept_dealt(const Pass& pass) {
  using enum InterferenceJudge::Verdict;
  const auto verdict = interference_.judge(pass.interference);
  if (verdict == disturbed) throw ProgramError{"the profile stopped: {}", used_by_another_process};
  if (verdict == measure_again) return false;

  throttling_.note_rested_clock(pass.rested_clock_mhz);
  rest_ = throttling_.is_low(pass.clock_mhz) ? full_rest : Seconds{};
  // A long pass on few SMs raises the clock by itself, and would do so again.
  if (!throttling_.accept(std::min(pass.clock_mhz, throttling_.rested_mhz()))) return false;
  history_.add(pass);
  return true;
}

void Schedule::accept_warm_up(const Pass& pass) {
  history_.add_warm_up(pass);
  warm_up_time_ = Seconds{pass.elapsed_s};
  // Nothing spaces out the launches of a warm-up.
  rest_ = std::min(full_rest, Seconds{6 * pass.time_s()});
  if (is_steady_) return;

  std::vector<KernelId> kernels(pass.kernels.size());
  std::ranges::transform(pass.kernels, kernels.begin(), &TracedKernel::id);
  for (KernelId& kernel : kernels) kernel.range = without_numbers(kernel.range);
  std::ranges::sort(kernels);
  is_steady_ = kernels == last_kernels_ || passes_of_run_ == most_warm_ups;
  last_kernels_ = std::move(kernels);
  warm_ups_ = passes_of_run_ - 1;
}

void Schedule::note_end_of_run() {
  is_steady_ = true;
  passes_of_last_run_ = std::max<std::size_t>(std::exchange(passes_of_run_, 0), 1);
  warm_ups_ = std::min(warm_ups_, passes_of_last_run_ - 1);
  using enum Dealer::Cost;
  passes_left_ =
      dealer_.passes_left(groups_, history_.passes(), is_a_pass_a_run() ? a_run_for_itself : a_run);
}

std::size_t Schedule::runs_left() const {
  const std::size_t dealt = passes_of_last_run_ - warm_ups_;
  return (passes_left_ + dealt - 1) / dealt;
}

}  // namespace smscale
