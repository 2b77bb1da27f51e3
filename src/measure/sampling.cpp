#include "measure/sampling.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <vector>

#include "model/statistics.hpp"

namespace smscale {
namespace {

constexpr int least_samples = 5;
// A point that is still imprecise by then is kept, and its interval shows it.
constexpr Seconds most_time{0.5};
constexpr int most_samples = 200;
/// A load that has not settled by then is kept, and its interval shows it.
constexpr std::size_t most_windows = 6;

/// No timer resolves less, and the files stay short.
double to_whole_nanoseconds(double seconds) { return std::round(seconds * 1e9) / 1e9; }

double to_sample(double seconds) { return std::max(to_whole_nanoseconds(seconds), 1e-9); }

double mean(std::span<const double> values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

struct Runs {
  std::vector<double> times_s;
  std::vector<double> enqueues_s;
  std::vector<double> clocks_mhz;

  void add(const Sample& run) {
    times_s.push_back(to_sample(run.time.count()));
    enqueues_s.push_back(run.enqueue.count());
    clocks_mhz.push_back(run.clock_mhz);
  }
};

double mean_time_s(const Window& window) {
  Seconds total{};
  for (const Sample& run : window.runs) total += run.time;
  return total.count() / static_cast<double>(window.runs.size());
}

/// Takes windows until the load has settled, and returns those that show it.
std::vector<Window> settle(const std::function<Window()>& next, double precision) {
  std::vector<Window> windows{next()};
  while (windows.size() < most_windows) {
    const double before_s = mean_time_s(windows.back());
    const double now_s = mean_time_s(windows.emplace_back(next()));
    if (std::abs(now_s - before_s) <= precision * (now_s + before_s)) {
      return {windows.end() - 2, windows.end()};
    }
  }
  return {windows.begin() + 1, windows.end()};  // the first began as a burst
}

}  // namespace

bool has_enough(std::span<const double> samples_s, Seconds spent, const MeasureSettings& settings) {
  const auto count = std::ssize(samples_s);
  if (settings.samples) return count >= *settings.samples;
  if (count < least_samples) return false;
  return count >= most_samples || spent >= std::min(most_time, settings.timeout / 4) ||
         estimate(samples_s).uncertainty() <= settings.precision;
}

void sample_burst(Sampler& sampler, Pacer& pacer, std::optional<Sample> first,
                  const MeasureSettings& settings, Deadline& deadline, Measurement& result) {
  Runs runs;
  if (first) runs.add(*first);
  const auto start = Clock::now();
  const Seconds rested_before = pacer.time_rested();
  const auto spent = [&] { return Clock::now() - start - (pacer.time_rested() - rested_before); };
  while (!has_enough(runs.times_s, spent(), settings)) runs.add(pacer.sample(sampler, deadline));

  result.samples_s = runs.times_s;
  result.metrics.enqueue_s = to_whole_nanoseconds(median(runs.enqueues_s));
  result.metrics.clock_mhz = std::round(median(runs.clocks_mhz));
  result.metrics.rested_clock_mhz = std::round(pacer.rested_clock_mhz());
}

void sample_sustained(Sampler& sampler, const MeasureSettings& settings, Deadline& deadline,
                      Measurement& result) {
  const auto next = [&] {
    deadline.postpone(sustained_window);
    return sampler.sustain(sustained_window, deadline.at());
  };
  Runs runs;
  std::vector<double> watts;
  const auto keep = [&](const Window& window) {
    for (const Sample& run : window.runs) runs.add(run);
    result.samples_s.push_back(to_sample(mean_time_s(window)));
    if (window.watts > 0) watts.push_back(window.watts);
  };
  for (const Window& window : settle(next, settings.precision)) keep(window);
  while (std::ssize(runs.times_s) < settings.samples.value_or(0)) keep(next());

  const Latency latency = latency_of(runs.times_s);
  result.metrics.p99_s = latency.p99_s;
  result.metrics.max_s = latency.max_s;
  result.metrics.timed_runs = latency.runs;
  result.metrics.enqueue_s = to_whole_nanoseconds(median(runs.enqueues_s));
  result.metrics.clock_mhz = std::round(mean(runs.clocks_mhz));
  if (!watts.empty()) result.metrics.watts = mean(watts);
}

}  // namespace smscale
