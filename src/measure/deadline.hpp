#pragma once

#include <functional>
#include <utility>

#include "support/clock.hpp"

namespace smscale {

/// When a point times out. Time that smscale spends by its own choice, as on letting the GPU cool,
/// moves it back.
class Deadline {
 public:
  /// Is called with the time left, whenever that is set.
  using Listener = std::function<void(Seconds)>;

  Deadline(Seconds timeout, Listener listener) : listener_{std::move(listener)} {
    postpone(timeout);
  }

  [[nodiscard]] Clock::time_point at() const { return at_; }

  void postpone(Seconds by) {
    at_ += std::chrono::duration_cast<Clock::duration>(by);
    listener_(at_ - Clock::now());
  }

 private:
  Clock::time_point at_ = Clock::now();
  Listener listener_;
};

}  // namespace smscale
