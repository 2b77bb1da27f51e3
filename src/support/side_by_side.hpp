#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

#include "support/affinity.hpp"

namespace smscale {

/// Calls `job` for each of `items`, a few at a time, and returns when they have ended. After one
/// has thrown, no more are started: read the results in order, and stop at the first error.
template <class Item, class Job>
auto side_by_side(const std::vector<Item>& items, Job job) {
  using Result = std::invoke_result_t<Job, const Item&>;
  std::vector<std::promise<Result>> promises(items.size());
  std::vector<std::future<Result>> results;
  results.reserve(items.size());
  for (auto& promise : promises) results.push_back(promise.get_future());

  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t i = next++; i < items.size(); i = next++) {
      try {
        promises[i].set_value(job(items[i]));
      } catch (...) {
        promises[i].set_exception(std::current_exception());
        next = items.size();
      }
    }
  };
  std::vector<std::jthread> threads(std::clamp<std::size_t>(allowed_threads().size(), 2, 8));
  for (std::jthread& thread : threads) thread = std::jthread{work};
  threads.clear();
  return results;
}

}  // namespace smscale
