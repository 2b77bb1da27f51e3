#include "measure/worker/call_timer.hpp"

#include <algorithm>
#include <tuple>

#include "measure/placement.hpp"
#include "measure/worker/in_process.hpp"
#include "model/per_run.hpp"
#include "model/statistics.hpp"
#include "support/units.hpp"

namespace smscale {

CallTimer::~CallTimer() {
  // Freeing any memory would wait for the kernel.
  if (is_stuck_) std::ignore = device_.release();
}

Seconds CallTimer::time_call(const PartitionPart& part, Until until, const Around& around) {
  const auto wait = [&](Until end) {
    is_stuck_ = !device_->wait_for(part.stream, from_now(timeout_));
    if (is_stuck_) throw_still_running(timeout_);
    if (end == Until::device_is_idle) device_->synchronize();
  };
  Seconds time{};
  const auto call = [&] {
    const auto start = Clock::now();
    callable_.launch(part.stream, part.sms.size());
    wait(until);
    time = Clock::now() - start;
  };
  callable_.reset(part.stream);
  wait(Until::device_is_idle);
  around ? around(call) : call();
  return time;
}

CallTimer::Count& CallTimer::move_to(const Point& point) {
  const std::pair key{point.setup.limiter, point.sms_requested};
  const bool is_new = !counts_.contains(key);
  if (is_new) {
    counts_[key] = point.sms_requested == info().sms
                       ? Count{{stream_, 0, topology_of(info()).all()}, true}
                       : Count{device_->part_for(point)};
  }
  Count& count = counts_.at(key);
  const PartitionPart& part = count.part;
  const bool is_first = current_ == nullptr;
  const bool prepares = std::exchange(current_, &count) != &count && callable_.prepare;
  if (prepares) callable_.prepare(part.stream, part.sms.size());

  // First calls compile and tune; and in each new stream, a framework allocates anew.
  constexpr int first_calls = 3;
  for (int call = 0; call < (is_first ? first_calls : int{is_new || prepares}); ++call)
    time_call(part);
  if (!is_new || !callable_.check) return count;
  callable_.poison();
  time_call(part);
  if (const Fault fault = callable_.check()) throw PointFailure{Status::wrong, *fault};
  return count;
}

/// Work that stays inside takes as long whether all the other SMs are held, or just one of them.
bool CallTimer::is_slowed_by(const Trial& trial, const PartitionPart& part, Seconds usual) {
  const SmSet all = topology_of(info()).all();
  const SmSet all_but_one = all.without(SmSet{{all.without(part.sms).ids().back()}});
  const auto time_on = [&](const SmSet& open) {
    return time_call(part, trial.until, [&](const auto& call) {
      device_->hold_around(open, trial.holds, trial.length, call);
    });
  };
  // The end of a hold varies by a nap of its blocks.
  const Seconds least_delay = std::max(usual / 10, Seconds{30e-6});
  // The host can slow some of the calls, but not the first of two time after time.
  int misses = 0;
  for (int hits = 0; hits < trial.hits;) {
    const Seconds held = time_on(part.sms) - least_delay;
    if (held > usual && held > time_on(all_but_one)) {
      ++hits;
    } else if (++misses > trial.misses) {
      return false;
    }
  }
  return true;
}

void CallTimer::prove(const PartitionPart& part, Seconds usual) {
  // Brief holds hardly delay a wait for the whole device, wherever in the call that comes.
  std::vector<Trial> trials{{.holds = 12, .length = usual / 4}};
  // The few kernels of a short call can slip between those. One hold that outlasts it slows the
  // work that its stream waits for; and one that ends with it, the work that it leaves behind.
  constexpr Seconds short_call{0.005};
  if (usual < short_call) {
    trials.push_back({.length = (4 * usual) + Seconds{0.002},
                      .until = Until::stream_is_idle,
                      .hits = 11,
                      .misses = 3});
    trials.push_back({.length = usual + Seconds{25e-6}, .hits = 11, .misses = 3});
  }
  if (std::ranges::any_of(trials,
                          [&](const Trial& one) { return is_slowed_by(one, part, usual); })) {
    throw PointFailure{Status::wrong,
                       "work escapes the green context, as JAX's does, and that of a stream or a "
                       "graph that was made outside it; capture a graph in `prepare(sms)`, or run "
                       "the program under `smscale budget`"};
  }
}

Measurement CallTimer::visit(const Point& point) {
  Count& count = move_to(point);
  const auto& [things, amount] = callable_.per_run;
  Measurement result{.sms = count.part.sms.size(),
                     .bytes = callable_.bytes,
                     .flops = callable_.flops,
                     .proof = {count.part.sms.ids()},
                     .metrics = {.sampled = "call"},
                     .check = callable_.check ? Check::expected : Check::none};
  if (!things.empty()) result.metrics.per_run = checked_per_run(things, amount);

  constexpr Seconds least_length{0.02};
  constexpr std::size_t most_calls = 20;
  for (Seconds spent{}; spent < least_length && result.samples_s.size() < most_calls;) {
    const Seconds time = time_call(count.part);
    spent += time;
    result.samples_s.push_back(to_sample(time.count()));
  }

  // Only a count that may be enough can mislead.
  constexpr double clearly_slower = 1.25;
  const Seconds usual{median(result.samples_s)};
  if (result.sms == info().sms) on_all_sms_ = usual;
  if (!count.is_proven && usual < clearly_slower * on_all_sms_) {
    prove(count.part, usual);
    count.is_proven = true;
  }
  return result;
}

Measurement CallTimer::measure(const Request& request) try {
  timeout_ = request.settings.timeout;
  return interference_.undisturbed([&] { return visit(request.point); },
                                   [&](const IdleWatch& watch) {
                                     device_->restart_probe();
                                     return device_->interference(watch);
                                   });
} catch (const PointFailure& failure) {
  return without_result(failure.status(), failure.what());
}

}  // namespace smscale
