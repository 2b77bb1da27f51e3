#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>

#include "support/clock.hpp"

namespace smscale {

/// The thread that makes the tracer's CUDA calls, since CUPTI lets a callback make almost none.
/// It never ends, so its object must last as long as the process. One caller at a time.
class CudaThread {
 public:
  CudaThread();

  /// Whether the caller is such a thread.
  static bool is_current();

  /// False if the job has not ended in time; it then goes on, so it must own what it uses. The time
  /// includes waiting for such a job, and if that takes all of it, nothing is run. Rethrows what
  /// the job threw.
  [[nodiscard]] bool run(Seconds timeout, std::function<void()> job);

 private:
  [[noreturn]] void serve();
  bool wait_for_busy(bool busy, Clock::time_point deadline);
  void set_busy(bool busy);

  std::mutex mutex_;
  std::condition_variable changed_;
  std::atomic<bool> busy_ = false;  ///< the members below are the thread's while it is set
  std::function<void()> job_;
  std::exception_ptr error_;
};

}  // namespace smscale
