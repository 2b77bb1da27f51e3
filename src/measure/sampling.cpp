#include "measure/sampling.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>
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

struct Runs {
  std::vector<double> times_s;
  std::vector<double> enqueues_s;
  std::vector<double> clocks_mhz;

  void add(const Sample& run) {
    times_s.push_back(to_sample(run.latency.value_or(run.time).count()));
    enqueues_s.push_back(run.enqueue.count());
    clocks_mhz.push_back(run.clock_mhz);
  }
};

double mean_time_s(const Window& window) {
  Seconds total{};
  for (const Sample& run : window.runs) total += run.time;
  return total.count() / static_cast<double>(window.runs.size());
}

/// One stretch of time, with a window for each workload that ran in it.
using Windows = std::vector<Window>;

bool agree(const Windows& before, const Windows& now, double precision) {
  return std::ranges::equal(
      before, now,
      [&](double before_s, double now_s) {
        return std::abs(now_s - before_s) <= precision * (now_s + before_s);
      },
      mean_time_s, mean_time_s);
}

/// Takes windows until the load has settled, and returns those that show it.
std::vector<Windows> settle(const std::function<Windows()>& next, double precision) {
  std::vector<Windows> all{next()};
  while (all.size() < most_windows) {
    all.push_back(next());
    if (agree(all[all.size() - 2], all.back(), precision)) return {all.end() - 2, all.end()};
  }
  return {all.begin() + 1, all.end()};  // the first began as a burst
}

std::size_t runs_of(const std::vector<Windows>& kept, std::size_t workload) {
  std::size_t runs = 0;
  for (const Windows& windows : kept) runs += windows[workload].runs.size();
  return runs;
}

void summarize(const std::vector<Windows>& kept, std::span<Measurement> results) {
  for (std::size_t i = 0; Measurement & result : results) {
    Runs runs;
    std::vector<double> watts;
    for (const Windows& windows : kept) {
      for (const Sample& run : windows[i].runs) runs.add(run);
      result.samples_s.push_back(to_sample(mean_time_s(windows[i])));
      if (windows[i].watts > 0) watts.push_back(windows[i].watts);
    }
    set_latency(result.metrics, runs.times_s);
    if (kept.front()[i].runs.front().latency) result.metrics.p50_s = median(runs.times_s);
    result.metrics.enqueue_s = to_whole_nanoseconds(median(runs.enqueues_s));
    result.metrics.clock_mhz = std::round(mean(runs.clocks_mhz));
    if (!watts.empty()) result.metrics.watts = mean(watts);
    ++i;
  }
}

bool keeps_clock(const Windows& windows, double rested_clock_mhz) {
  return std::ranges::all_of(windows, [&](const Window& window) {
    Runs runs;
    for (const Sample& run : window.runs) runs.add(run);
    constexpr double most_fall = 0.01;
    return mean(runs.clocks_mhz) >= (1 - most_fall) * rested_clock_mhz;
  });
}

/// The least that the sides of a co-run need for their rates.
std::vector<Windows> windows_for(std::span<const Task> tasks,
                                 const std::function<Windows(Seconds)>& window_of,
                                 double rested_clock_mhz) {
  constexpr Seconds half = sustained_window / 2;
  std::vector<Windows> kept{window_of(half)};
  // Under random requests no two windows agree. So each arrangement gets one, of the same requests.
  Seconds length{};
  for (const Task& task : tasks) {
    if (task.point.setup.requests_per_s() == 0) continue;
    const Seconds enough{Latency::least_runs / task.point.setup.requests_per_s()};
    length = std::max({length, 1.2 * enough, std::clamp(3 * enough, Seconds{2}, Seconds{5})});
  }
  if (length > Seconds::zero()) return {window_of(tasks.size() > 1 ? length : sustained_window)};

  const double precision = tasks.front().settings.precision;
  const auto is_cool = [&] { return keeps_clock(kept.back(), rested_clock_mhz); };
  if (is_cool()) kept.push_back(window_of(half));
  if (is_cool() && agree(kept.front(), kept.back(), precision)) return kept;
  // A side alone on its part decides nothing, so one swing of the clock will do.
  if (tasks.size() == 1 && traits_of(tasks[0].point.setup.limiter).takes_count) {
    return {window_of(half), window_of(half)};
  }
  return settle([&] { return window_of(sustained_window); }, precision);
}

}  // namespace

bool needs_latency(const Task& side) {
  const Setup& setup = side.point.setup;
  return side.deadline_s > 0 || (setup.side_index() == 1 && setup.has_neighbour());
}

bool lacks_runs_for_p99(const Task& side, std::size_t runs, double usual_s, Seconds spent) {
  if (!needs_latency(side)) return false;
  if (side.settings.samples) return std::cmp_less(runs, *side.settings.samples);
  constexpr Seconds time_for_more{3};
  constexpr Seconds time_for_enough{10};
  const bool decides = usual_s < side.deadline_s;
  if (runs < Latency::least_runs) return decides || spent < time_for_enough;
  return runs < 3 * Latency::least_runs && spent < time_for_more;
}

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
    return Windows{sampler.sustain(sustained_window, deadline.at())};
  };
  std::vector<Windows> kept = settle(next, settings.precision);
  while (std::cmp_less(runs_of(kept, 0), settings.samples.value_or(0))) kept.push_back(next());
  summarize(kept, {&result, 1});
}

void sample_loops(Loops& loops, std::span<const Task> tasks, double rested_clock_mhz,
                  Deadline& deadline, std::span<Measurement> results) {
  const auto began = Clock::now();
  const auto window_of = [&](Seconds length) {
    deadline.postpone(length);
    const auto start = Clock::now();
    Windows windows = loops.next_window(length);
    deadline.postpone(Clock::now() - start - length);  // a window ends with a whole run
    return windows;
  };

  std::vector<Windows> kept = windows_for(tasks, window_of, rested_clock_mhz);
  for (std::size_t i = 0; i < tasks.size(); ++i) {
    while (lacks_runs_for_p99(tasks[i], runs_of(kept, i), mean_time_s(kept.back()[i]),
                              Clock::now() - began)) {
      kept.push_back(window_of(sustained_window));
    }
  }
  summarize(kept, results);

  for (std::size_t i = 0; const double share : loops.starved_shares()) {
    Measurement& result = results[i++];
    result.metrics.rested_clock_mhz = std::round(rested_clock_mhz);
    result.metrics.starved_share = std::round(1e3 * share) / 1e3;
    if (result.metrics.is_starved()) {
      result.notes.push_back({"host_limited", Severity::warning,
                              "limited by the host: its SMs waited for launches, and its time "
                              "includes that; a CUDA graph would spare the host"});
    }
  }
}

}  // namespace smscale
