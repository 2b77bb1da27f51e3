#pragma once

#include <chrono>

namespace smscale {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

inline Clock::time_point from_now(Seconds duration, Clock::time_point now = Clock::now()) {
  return now + std::chrono::duration_cast<Clock::duration>(duration);
}

}  // namespace smscale
