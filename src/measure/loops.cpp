#include "measure/loops.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include "model/failure.hpp"

namespace smscale {

Loops::Loops(std::span<const SamplerOnThread> sides, Seconds timeout) : timeout_{timeout} {
  for (const SamplerOnThread& side : sides) loops_.push_back({side.sampler});
  for (std::size_t i = 0; i < sides.size(); ++i) {
    const auto job = [this, i] { run(loops_[i]); };
    LentThread* const thread = sides[i].thread;
    loops_[i].done = thread != nullptr ? thread->post(job) : std::async(std::launch::async, job);
  }
}

Loops::~Loops() {
  is_stopping_ = true;
  for (const Loop& loop : loops_) {
    if (loop.done.valid()) loop.done.wait();
  }
}

void Loops::run(Loop& loop) try {
  const auto goes_on = [&](Seconds /*run_time*/) {
    const std::scoped_lock lock{mutex_};
    loop.has_begun = true;
    return !is_stopping_;
  };
  const auto keep = [&](const Sample& run) {
    const std::scoped_lock lock{mutex_};
    if (std::ranges::all_of(loops_, &Loop::has_begun)) loop.runs.push_back(run);
  };
  loop.sampler->loop({.longest = timeout_,
                      .deadline = [&] { return from_now(timeout_); },
                      .goes_on = goes_on,
                      .on_timed = keep});
} catch (...) {
  is_stopping_ = true;
  throw;
}

void Loops::wait_for_all(bool (*is_there)(const Loop&), const std::function<void()>& meanwhile) {
  const auto all_are_there = [&] {
    const std::scoped_lock lock{mutex_};
    return std::ranges::all_of(loops_, is_there);
  };
  for (const auto deadline = from_now(timeout_); !all_are_there(); meanwhile()) {
    if (Clock::now() > deadline) throw PointFailure{Status::timeout, out_of_time};
  }
}

void Loops::nap() {
  if (is_stopping_) stop();  // which throws the cause
  std::this_thread::sleep_for(std::chrono::milliseconds{1});
}

void Loops::poll() {
  nap();
  ++polls_;
  for (Loop& loop : loops_) loop.starved_polls += loop.sampler->is_starved() ? 1 : 0;
}

std::vector<Window> Loops::next_window(Seconds length) {
  wait_for_all([](const Loop& loop) { return loop.has_begun; }, [&] { nap(); });
  const double watts = loops_.front().sampler->watts_during([&] {
    for (const auto end = from_now(length); Clock::now() < end;) poll();
    wait_for_all([](const Loop& loop) { return !loop.runs.empty(); }, [&] { poll(); });
  });
  const std::scoped_lock lock{mutex_};
  std::vector<Window> windows;
  windows.reserve(loops_.size());
  for (Loop& loop : loops_) windows.push_back({std::exchange(loop.runs, {}), watts});
  return windows;
}

std::vector<double> Loops::starved_shares() const {
  std::vector<double> shares;
  shares.reserve(loops_.size());
  for (const Loop& loop : loops_) shares.push_back(1.0 * loop.starved_polls / std::max(polls_, 1));
  return shares;
}

void Loops::stop() {
  is_stopping_ = true;
  for (Loop& loop : loops_) loop.done.get();
}

}  // namespace smscale
