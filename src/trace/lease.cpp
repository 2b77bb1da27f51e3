#include "trace/lease.hpp"

#include <utility>

namespace smscale {

void Lease::start(ProgramGpu& holder, Seconds duration) {
  const std::scoped_lock lock{mutex_};
  holder_ = &holder;
  end_ = from_now(duration);
  started_.notify_one();
}

bool Lease::renew(Seconds duration) {
  const std::scoped_lock lock{mutex_};
  end_ = from_now(duration);
  return holder_ != nullptr && holder_->has_lasted();
}

void Lease::end() {
  const std::scoped_lock lock{mutex_};
  if (holder_ != nullptr) std::exchange(holder_, nullptr)->let_go();
}

void Lease::watch(const std::stop_token& stop) {
  // It polls, since waking it for each renewal would cost every launch some microseconds.
  constexpr std::chrono::microseconds period{250};
  std::unique_lock lock{mutex_};
  while (started_.wait(lock, stop, [&] { return holder_ != nullptr; }) && !stop.stop_requested()) {
    if (Clock::now() > end_) std::exchange(holder_, nullptr)->let_go();
    lock.unlock();
    std::this_thread::sleep_for(period);
    lock.lock();
  }
}

}  // namespace smscale
