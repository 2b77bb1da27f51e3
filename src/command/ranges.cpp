#include <climits>
#include <cmath>
#include <iterator>
#include <sstream>

#include <fmt/format.h>

#include "command/command_sampler.hpp"
#include "model/failure.hpp"
#include "model/statistics.hpp"
#include "profile/command.hpp"
#include "support/interrupt.hpp"
#include "support/units.hpp"
#include "trace/range_protocol.hpp"

namespace smscale {
namespace {

/// Of a sample. After each wait for the GPU, the host needs a moment to get ahead of it again.
constexpr Seconds sample_length{0.25};
/// Of one of a program whose host never gets ahead. That is the kind whose speed drifts, and the
/// closer its samples lie to their pairs, the more of that cancels.
constexpr Seconds brief_sample_length{0.03};
constexpr std::size_t samples_for_a_start = 6;
constexpr int most_takes_for_a_start = 8;
/// A program that ends by itself should give so many samples in a run, however short.
constexpr int samples_in_a_run = 32;

/// Of a range's time.
constexpr double little = 0.05;

/// The program has come to its end, as it may.
struct ProgramEnded {};

/// Some ranges in a row.
struct TimedStretch {
  Seconds time;
  Seconds lead;  ///< of the host over the GPU, at the end
  std::vector<double> host_times_s;
};

class TimedRanges final : public CommandSampler {
 public:
  using CommandSampler::CommandSampler;

  void visit(const Point& point, Measurement& result) override {
    result.metrics.sampled = "range";
    constexpr int most_tries = 3;
    for (int tries = 0; result.samples_s.empty(); ++tries) {
      if (tries == most_tries)
        throw PointFailure{Status::crashed, "it ends before each sample does"};
      try {
        if (!job_ || sms_ != sms_at_start(point, device_)) start(point);
        if (traits_of(point.setup.limiter).acts_at_start) {
          sample_a_start(point, result);
        } else {
          sample(point, result);
          live_samples_s_[point.sms_requested].push_back(result.samples_s.back());
        }
      } catch (const ProgramEnded&) {
        end_run();
      }
    }
  }

  std::string recover() override {
    job_.reset();
    return {};
  }

 private:
  void start(const Point& point) {
    job_.reset();
    timer_.reset();
    forget_proof();
    ranges_ = 0;
    gap_.reset();
    is_holding_ = false;
    sms_ = sms_at_start(point, device_);
    const Listener listener;
    job_ = confinement_.start(
        {.words = command_.words,
         .variables = {"NVTX_INJECTION64_PATH=" + find_tracer().string(),
                       fmt::format("{}={}", range_protocol::socket_variable, listener.name()),
                       fmt::format("{}={}", range_variable, command_.range)}},
        point);
    meet_timer(listener, timeout_for(point, {}));
    warm_up(timeout_for(point, {}));
  }

  /// That of the first process to start the range. The others run untouched.
  void meet_timer(const Listener& listener, Seconds timeout) {
    using namespace std::chrono_literals;
    WaitNotice notice{fmt::format("an NVTX range \"{}\"", command_.range)};
    std::string others;
    for (const auto deadline = from_now(timeout); Clock::now() < deadline; notice.update()) {
      throw_if_interrupted();
      const bool has_ended = job_->has_ended();
      std::optional<Channel> process = listener.accept(has_ended ? 0ms : 10ms);
      if (!process && has_ended) break;
      const std::string line = process ? process->receive(from_now(5s)).value_or("") : "";
      if (line.starts_with(range_protocol::had)) others = line.substr(range_protocol::had.size());
      if (!process || !line.starts_with(range_protocol::waits)) continue;
      timer_ = std::make_unique<Channel>(std::move(*process));
      gap_ = Seconds{};
      look_at(*job_);
      return;
    }
    const std::string& name = command_.words.front();
    const bool has_ended = job_->has_ended();
    if (has_ended && !job_->end().ok()) fail_by_exit(*job_, name);
    throw PointFailure{
        has_ended ? Status::crashed : Status::timeout,
        fmt::format("{} started no NVTX range \"{}\"{}{}{}", name, command_.range,
                    has_ended ? "" : " in " + format_duration(timeout),
                    others.empty() ? ", or escapes smscale's variables, as under `env -i`"
                                   : ", but " + others,
                    job_->ending())};
  }

  /// The first ranges compile, tune and capture. The later ones tell how long one takes.
  void warm_up(Seconds timeout) {
    const int most = ranges_in_a_run_ ? (*ranges_in_a_run_ + 2) / 4 : INT_MAX;
    std::vector<double> times_s;
    std::vector<double> gaps_s;
    std::vector<double> leads_s;
    const auto take_medians = [&] {
      if (times_s.empty() || (sms_ != device_.sms && usual_)) return;
      usual_ = Seconds{median(times_s)};
      usual_gap_ = Seconds{median(gaps_s)};
      host_gets_ahead_ = median(leads_s) > little * median(times_s);
    };
    try {
      for (Seconds spent{}; ranges_ < most && spent < Seconds{ranges_ < 3 ? 5 : 0.5};) {
        const Seconds gap = wait_for_range(timeout);
        const auto [time, lead, host_times_s] = time_ranges(1, timeout);
        if (ranges_ == 1) continue;
        spent += gap + time;
        times_s.push_back(time.count());
        gaps_s.push_back(gap.count());
        leads_s.push_back(lead.count());
      }
    } catch (const ProgramEnded&) {
      take_medians();
      throw;
    }
    take_medians();
  }

  /// A slow streak of the host can outlast these samples, and would then refute a sound budget. So
  /// while they are slower than the live program was at that count, others are taken in their
  /// place.
  void sample_a_start(const Point& point, Measurement& result) {
    const std::vector<double>& live_s = live_samples_s_[point.sms_requested];
    std::vector<double>& kept_s = result.samples_s;
    while (kept_s.size() < samples_for_a_start) sample(point, result);
    for (int takes = 1; takes < most_takes_for_a_start; ++takes) {
      if (live_s.empty() || median(kept_s) <= (1 + little) * median(live_s)) return;
      Measurement again = result;
      again.samples_s.clear();
      while (again.samples_s.size() < samples_for_a_start) sample(point, again);
      if (median(again.samples_s) > median(kept_s)) again.samples_s = kept_s;
      result = std::move(again);
    }
  }

  void sample(const Point& point, Measurement& result) {
    const int count = point.sms_requested;
    const Seconds expected = times_.contains(count)
                                 ? times_.at(count)
                                 : usual_.value_or(sample_length) * device_.sms / count;
    const bool is_brief = !host_gets_ahead_ && !traits_of(point.setup.limiter).acts_at_start;
    const Seconds length = is_brief ? brief_sample_length : sample_length;
    int ranges = static_cast<int>(std::ceil(length / (expected + usual_gap_)));
    if (ranges_in_a_run_) ranges = std::clamp(*ranges_in_a_run_ / samples_in_a_run, 1, ranges);
    // What lies between ranges is timed with them, so they are timed singly unless that is little.
    const int together = usual_gap_ < little * usual_.value_or(Seconds{}) ? ranges : 1;
    const Seconds timeout =
        timeout_for(point, usual_ ? std::optional{together * *usual_} : std::nullopt);

    wait_for_range(timeout_for(point, {}));
    is_holding_ = needs_hold(point);
    if (is_holding_) confinement_.hold(point, 2 * ranges * timeout, job_.get());
    // After the pause, the first of many short ranges would be slow.
    constexpr int lead_in = 2;
    if (is_brief && ranges > 2 * lead_in) time_ranges(lead_in, timeout);

    Seconds total{};
    std::vector<double>& singly_s = single_times_s_[{point.setup.limiter, count}];
    for (int timed = 0; timed < ranges; timed += together) {
      wait_for_range(timeout_for(point, {}));
      const TimedStretch stretch = time_ranges(together, timeout);
      total += stretch.time;
      // The host's clock tells nothing of single ranges if the GPU lags behind it.
      const Seconds mean = stretch.time / together;
      for (const double time_s : stretch.host_times_s) {
        singly_s.push_back(stretch.lead > little * mean ? mean.count() : time_s);
      }
    }
    if (std::exchange(is_holding_, false)) confinement_.release(*job_);
    require_proof(*job_, command_.words.front());

    times_[count] = total / ranges;
    result.samples_s.push_back(to_sample(times_[count].count()));
    const Latency latency = latency_of(singly_s);
    result.metrics.p99_s = latency.p99_s;
    result.metrics.max_s = latency.max_s;
    result.metrics.timed_runs = latency.runs;
    result.metrics.p2_s = second_percentile(singly_s);
  }

  /// Until the program waits at the start of one. Gives the time since the last.
  Seconds wait_for_range(Seconds timeout) {
    if (!gap_) gap_ = Seconds{receive(range_protocol::waits, timeout).at(0)};
    return *gap_;
  }

  TimedStretch time_ranges(int count, Seconds timeout) {
    gap_.reset();
    timer_->send(std::to_string(count));
    const std::vector<double> times_s = receive(range_protocol::took, timeout);
    ranges_ += count;
    return {Seconds{times_s.at(0)}, Seconds{times_s.at(1)}, {times_s.begin() + 2, times_s.end()}};
  }

  /// The times that follow `word`.
  std::vector<double> receive(std::string_view word, Seconds timeout) {
    for (const auto deadline = from_now(timeout); Clock::now() < deadline; look_at(*job_)) {
      // The end is read first, so that what was sent before it is not missed.
      const bool has_ended = job_->has_ended();
      const std::optional<std::string> line = timer_->receive(from_now(Seconds{0.01}));
      if (line && line->starts_with(word)) {
        std::istringstream numbers{line->substr(word.size())};
        return {std::istream_iterator<double>{numbers}, {}};
      }
      if (timer_->closed() || has_ended) throw ProgramEnded{};
    }
    const std::string waited = format_duration(timeout);
    if (is_holding_ && !device_.is_cpu) {
      throw Stall{fmt::format(
          "a range had not ended after {}. It may wait for the held SMs, as a cooperative launch "
          R"(or a large cluster does; the limiter "mps" runs those)",
          waited)};
    }
    throw PointFailure{Status::timeout,
                       fmt::format("{} reached no start or end of its range in {}{}",
                                   command_.words.front(), waited, job_->ending())};
  }

  void end_run() {
    const std::string& name = command_.words.front();
    if (std::exchange(is_holding_, false)) confinement_.release(*job_);
    timer_.reset();
    if (job_->wait(timeout_for({}, {})) && !job_->end().ok()) fail_by_exit(*job_, name);
    if (ranges_ == 0) {
      throw PointFailure{Status::crashed, fmt::format("{} never ended its range \"{}\"{}", name,
                                                      command_.range, job_->ending())};
    }
    job_.reset();
    ranges_in_a_run_ = std::max(ranges_, ranges_in_a_run_.value_or(0));
  }

  // What its runs have shown.
  std::optional<Seconds> usual_;  ///< a range on the whole device
  Seconds usual_gap_{};
  bool host_gets_ahead_ = true;
  std::map<int, Seconds> times_;
  std::map<int, std::vector<double>> live_samples_s_;
  std::map<std::pair<LimiterKind, int>, std::vector<double>> single_times_s_;
  std::optional<int> ranges_in_a_run_;

  // Of this run.
  std::unique_ptr<Channel> timer_;
  std::unique_ptr<Job> job_;  // after the timer, so that it does not run on as it is ended
  int sms_ = 0;
  int ranges_ = 0;
  std::optional<Seconds> gap_;  ///< while it waits at the start of a range
  bool is_holding_ = false;
};

}  // namespace

std::unique_ptr<CommandSampler> timed_ranges(CommandSampler::Stage stage) {
  return std::make_unique<TimedRanges>(std::move(stage));
}

}  // namespace smscale
