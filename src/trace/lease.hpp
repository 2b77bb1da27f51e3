#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "support/clock.hpp"
#include "trace/trace_api.hpp"

namespace smscale {

/// Ends a hold at a time that can be moved. It watches from a thread that makes no CUDA call, so it
/// also acts while every other thread is stuck in the driver.
class Lease {
 public:
  /// `holder` has taken a hold, and must live until the lease has ended.
  void start(ProgramGpu& holder, Seconds duration);

  /// Moves the end. False if the hold has ended already, in whatever way.
  [[nodiscard]] bool renew(Seconds duration);

  /// Ends the hold now, without waiting for its blocks.
  void end();

 private:
  void watch(const std::stop_token& stop);

  std::mutex mutex_;
  std::condition_variable_any started_;
  ProgramGpu* holder_ = nullptr;  ///< null once it has ended
  Clock::time_point end_;
  std::jthread watcher_{[this](const std::stop_token& stop) { watch(stop); }};
};

}  // namespace smscale
