#include "trace/cuda_thread.hpp"

#include <algorithm>
#include <thread>
#include <utility>

namespace smscale {
namespace {

thread_local bool is_cuda_thread = false;

}  // namespace

CudaThread::CudaThread() { std::thread{&CudaThread::serve, this}.detach(); }

bool CudaThread::is_current() { return is_cuda_thread; }

bool CudaThread::run(Seconds timeout, std::function<void()> job) {
  const Clock::time_point deadline = from_now(timeout);
  if (!wait_for_busy(false, deadline)) return false;
  job_ = std::move(job);
  error_ = nullptr;
  set_busy(true);
  if (!wait_for_busy(false, deadline)) return false;
  if (error_) std::rethrow_exception(error_);
  return true;
}

void CudaThread::serve() {
  is_cuda_thread = true;
  for (;;) {
    if (!wait_for_busy(true, from_now(std::chrono::hours{1}))) continue;
    try {
      std::exchange(job_, nullptr)();
    } catch (...) {
      error_ = std::current_exception();
    }
    set_busy(false);
  }
}

bool CudaThread::wait_for_busy(bool busy, Clock::time_point deadline) {
  // Waking a thread that sleeps takes longer than most kernels do.
  const Clock::time_point spin_end = std::min(deadline, from_now(std::chrono::milliseconds{2}));
  while (busy_ != busy && Clock::now() < spin_end) std::this_thread::yield();
  if (busy_ == busy) return true;
  std::unique_lock lock{mutex_};
  return changed_.wait_until(lock, deadline, [&] { return busy_ == busy; });
}

void CudaThread::set_busy(bool busy) {
  {
    const std::scoped_lock lock{mutex_};
    busy_ = busy;
  }
  changed_.notify_all();
}

}  // namespace smscale
